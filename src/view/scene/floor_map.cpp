#include "view/scene/floor_map.h"

#include "view/map_color.h"
#include "view/measures.h"
#include "view/scene/shapes.h"

namespace rush::view {
namespace {

constexpr int side = Factory::chunkSide;
constexpr int chunksPerFrame = 400;

} // namespace

FloorMap::FloorMap(Materials& materials, const Factory& factory)
    : materials_(materials), bounds_(factory.bounds()), columns_(bounds_.last.x / side + 1),
      revisions_(static_cast<std::size_t>(columns_) * (bounds_.last.y / side + 1)) {}

void FloorMap::draw(const Moment& moment, Drawing& drawing, const TileRect& visible) {
  const int width = moment.factory.width();
  const int height = moment.factory.height();
  if (!texture_)
    texture_ = makeTexture(
        {width, height, std::vector(static_cast<std::size_t>(width) * height, moment.style.floor.packed())},
        false);
  materials_.showOnMap(texture_);

  const MapColors colors{moment.style.floor, moment.style.pillar, moment.signals.good};
  int budget = chunksPerFrame;
  Picture piece;
  TileRect{{visible.first.x / side, visible.first.y / side}, {visible.last.x / side, visible.last.y / side}}
      .forEach([&](TilePos key) {
        std::optional<std::uint32_t>& drawn = revisions_[key.y * columns_ + key.x];
        const std::uint32_t revision = moment.factory.chunkRevision(key.x, key.y);
        if (drawn == revision || budget-- <= 0) return;
        drawn = revision;
        const TilePos first{key.x * side, key.y * side};
        const TileRect area = TileRect{first, {first.x + side - 1, first.y + side - 1}}.clippedTo(bounds_);
        piece.width = area.last.x - first.x + 1;
        piece.height = area.last.y - first.y + 1;
        piece.pixels.clear();
        area.forEach(
            [&](TilePos at) { piece.pixels.push_back(mapColorOf(moment.factory, at, colors).packed()); });
        paintTexture(*texture_, first.x, first.y, piece);
      });

  const Surface floor{drawing, Pass::Solid, Vec3(-0.5F, 0, -0.5F)};
  const auto right = static_cast<float>(width);
  const auto bottom = static_cast<float>(height);
  drawing.mapQuad({floor.at(0, 0), floor.at(right, 0), floor.at(right, bottom), floor.at(0, bottom)});
  const float border = std::max(wallThickness, 4 / moment.eye.scale);
  floor.frame(-border, -border, right + border, bottom + border, border, moment.style.cap);
  floor.frame(-1.6F * border, -1.6F * border, right + 1.6F * border, bottom + 1.6F * border, 0.6F * border,
              palette::ink);

  const CharacterPose pose = moment.shift.poseOf();
  const Surface dot = Surface::upright(drawing, Pass::Over, {pose.x, 0, pose.y}, 1 / moment.eye.scale);
  dot.ring(0, 8, palette::ink);
  dot.ring(0, 5.5F, palette::yellow);
}

} // namespace rush::view
