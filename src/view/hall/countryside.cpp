#include "view/hall/hall.h"

namespace rush::view {
namespace {

/// The land is a grid of plots this many tiles a side, with at most one thing on each.
constexpr int plot = 2;
constexpr float nearest = 3.6F;

/// A spot outside the hall, as the walls see it.
struct Whereabouts {
  float distance = 0;
  float headroom = 0;  ///< anything taller would hide some of the floor
  float fromRoad = 99; ///< to the middle of the nearest
};

Whereabouts locate(const Moment& moment, const Vec3& at) {
  Whereabouts where;
  for (const Facing side : allFacings) {
    const OuterWall wall(moment, side);
    const float out = (at - wall.at(0)).dotProduct(wall.outward);
    if (out <= 0) continue;
    where.distance = std::hypot(where.distance, out);
    where.headroom = std::max(where.headroom, wall.tall ? 99 : out - 2.2F);
    const float place = at.dotProduct(wall.along);
    for (int index = static_cast<int>(place) - 3; index <= static_cast<int>(place) + 3; ++index)
      if (hasRoadIn(wall, index, index))
        where.fromRoad = std::min(where.fromRoad, std::abs(place - static_cast<float>(index)));
  }
  return where;
}

void paintPlot(const StillLife& still, TilePos corner) {
  const Moment& moment = still.moment;
  const HallStyle& style = moment.style;
  const int seed = corner.x * 4099 + corner.y;
  const Vec3 at =
      spotOf(corner, -plinthDepth) + Vec3(scatter(seed, 1) - 0.5F, 0, scatter(seed, 2) - 0.5F) * 1.1F;
  const Whereabouts where = locate(moment, at);
  if (where.distance < nearest - 0.3F || where.distance > yardReach - 1 || where.fromRoad < 1.9F) return;
  if (moment.detailed) paintLitter(still, at, where.distance, seed);
  // Things stand in groves, with clearings between.
  const float grove = std::sin(at.x * 0.53F + 2 * std::sin(at.z * 0.31F)) * std::sin(at.z * 0.47F + 1);
  if (where.distance < nearest || scatter(seed, 3) > style.crowding + 0.3F * grove) return;

  plantScenery(still, at, where.distance, std::min(where.headroom, where.fromRoad * 1.2F), seed);
}

} // namespace

void paintLitter(const StillLife& still, const Vec3& at, float distance, int seed) {
  const HallStyle& style = still.moment.style;
  const float strength = 1 - duskAt(distance + 1);
  if (scatter(seed, 5) < 0.45F && distance > nearest + 0.4F) {
    const Vec3 way = wayOf(scatter(seed, 6) * pi);
    Surface{still.drawing, Pass::Paint, at, way * 1.25F, way.crossProduct(Vec3::UNIT_Y) * 0.85F}.ring(
        0, 0.6F + 0.6F * scatter(seed, 7), style.yardPatch.withAlpha(0.3F * strength), 9);
  }
  for (int speck = 0; speck < 3; ++speck) {
    const Vec3 spot = at + wayOf(2 * pi * scatter(seed, speck, 8)) * (0.4F + 0.5F * scatter(seed, speck, 9));
    const Color color = (style.yard * 1.4F).withAlpha(0.6F * strength);
    const Surface tuft =
        Surface::upright(still.drawing, Pass::Paint, spot, 0.7F + scatter(seed, speck, 10) / 2);
    if (style.grassy)
      for (const float lean : {-0.09F, 0.0F, 0.09F})
        tuft.bar(lean / 3, 0, lean, 0.16F - std::abs(lean) / 2, 0.03F, color);
    else
      Surface{still.drawing, Pass::Paint, spot}.ring(0, 0.04F + 0.06F * scatter(seed, speck, 10), color, 5);
  }
}

void plantScenery(const StillLife& still, const Vec3& at, float distance, float headroom, int seed) {
  const HallStyle& style = still.moment.style;
  const float size = 0.8F + 0.35F * scatter(seed, 4);
  // What does not fit gives way to the next in the list, which ends with low things.
  for (auto choice = static_cast<std::size_t>(scatter(seed) * static_cast<float>(style.scenery.size()));
       choice < style.scenery.size(); ++choice) {
    const Model& model = still.moment.models.get("scenery/" + std::string(style.scenery[choice]));
    if (model.bounds.most.y * size > headroom) continue;
    return addOutside(still, model, placed(at, allFacings[seed >> 1 & 3], size), distance);
  }
}

void paintCountryside(const StillLife& still) {
  // A plot belongs to the chunk with the nearest tile.
  const TileRect floor = still.moment.factory.bounds();
  const auto reach = static_cast<int>(yardReach);
  const TileRect& area = still.area;
  const auto beyond = [](int own, int edge, int by) { return own == edge ? own + by : own; };
  TileRect{{beyond(area.first.x, 0, -reach), beyond(area.first.y, 0, -reach)},
           {beyond(area.last.x, floor.last.x, reach), beyond(area.last.y, floor.last.y, reach)}}
      .forEach([&](TilePos at) {
        if (at.x % plot == 0 && at.y % plot == 0 && !floor.contains(at)) paintPlot(still, at);
      });
}

} // namespace rush::view
