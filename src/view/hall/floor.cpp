#include "view/hall/hall.h"

namespace rush::view {
namespace {

constexpr Color chequer = Color::hex(0x4a4468).withAlpha(0.04F);

void paintDeposit(const StillLife& still, TilePos at, ItemId item) {
  const Color ore = Color::hex(still.moment.factory.catalog().item(item).color);
  const Surface patch{still.drawing, Pass::Paint, spotOf(at)};
  patch.rectangle(-0.5F, -0.5F, 0.5F, 0.5F, ore.withAlpha(0.42F));
  for (const Facing side : allFacings)
    if (still.moment.factory.depositAt(step(at, side)) != item)
      Surface::level(still.drawing, Pass::Paint, spotOf(at), wayOf(side))
          .rectangle(-0.5F, 0.45F, 0.5F, 0.5F, (ore * 0.75F).withAlpha(0.8F));
  if (!still.moment.detailed || still.moment.factory.machineAt(at)) return;
  const std::string own = "hall/deposit-" + still.moment.factory.catalog().item(item).model;
  still.drawing.add(still.moment.models.get(still.moment.models.has(own) ? own : "hall/deposit"),
                    placed(spotOf(at), allFacings[static_cast<std::size_t>(scatter(at.x, at.y) * 4)]),
                    {.tint = ore, .ink = 0.75F});
}

/// The safety line, the dust that gathers by a wall, and the dusk at its foot.
void paintEdge(const StillLife& still, const OuterWall& wall) {
  const HallStyle& style = still.moment.style;
  const Surface ground = wall.ground(still.drawing, Pass::Paint);
  const auto [first, last] = wall.spanIn(still.area);
  constexpr float lineFrom = 0.2F;
  constexpr float lineTo = 0.27F;
  // It stops short of an outer corner, and runs on to meet the next line at an inner one.
  const auto overrun = [&](int way, int index) {
    if (index != (way < 0 ? wall.first : wall.last)) return 0.0F;
    const OuterWall::End end = wall.endToward(way);
    return end == OuterWall::End::OuterCorner ? -lineFrom : end == OuterWall::End::InnerCorner ? lineTo : 0;
  };
  for (int index = first; index <= last; ++index) {
    const auto place = static_cast<float>(index);
    if (!wall.hasDoor(index))
      ground.rectangle(place - 0.5F - overrun(-1, index), -lineTo, place + 0.5F + overrun(1, index),
                       -lineFrom, style.floorLine);
    if (wall.tall)
      ground.fade(place - 0.5F, 0, place + 0.5F, -1.1F, palette::shadow.withAlpha(0.17F),
                  palette::shadow.withAlpha(0));
    const int seed = index * 4 + static_cast<int>(wall.side);
    if (!still.moment.detailed || scatter(seed) > 0.4F) continue;
    for (int speck = 0; speck < 9; ++speck)
      Surface{still.drawing, Pass::Paint,
              wall.at(place - 0.4F + 0.8F * scatter(seed, speck, 1),
                      -0.1F - 0.7F * std::pow(scatter(seed, speck, 2), 2.0F))}
          .ring(0, 0.018F + 0.03F * scatter(seed, speck, 3), style.litter, 5);
  }
}

/// All of its tiles are indoors.
void paintBoards(const StillLife& still, const TileRect& area) {
  const Moment& moment = still.moment;
  const Vec3 corner(-0.5F, 0, -0.5F);
  const Vec3 from = spotOf(area.first);
  const Vec3 to = spotOf(area.last) + Vec3(1, 0, 1);
  Surface{still.drawing, Pass::Solid, corner}.rectangle(from.x, from.z, to.x, to.z, moment.style.floor);
  const Surface paint{still.drawing, Pass::Paint, corner};
  if (moment.detailed) paint.tile(from.x, from.z, to.x, to.z, moment.style.floorTiling);
  area.forEach([&](TilePos at) {
    const Vec3 spot = spotOf(at);
    if ((at.x + at.y) % 2 != 0) paint.rectangle(spot.x, spot.z, spot.x + 1, spot.z + 1, chequer);
    if (const ItemId ore = moment.factory.depositAt(at); ore != noItem) paintDeposit(still, at, ore);
  });
}

void paintRowsIndoors(const StillLife& still) {
  const auto isOwn = [&](TilePos at) {
    return still.area.contains(at) && still.moment.factory.isIndoors(at);
  };
  TilePos start;
  still.area.forEach([&](TilePos at) {
    if (!isOwn(at)) return;
    if (!isOwn(step(at, Facing::West))) start = at;
    if (!isOwn(step(at, Facing::East))) paintBoards(still, {start, at});
  });
}

} // namespace

void paintFloor(const StillLife& still) {
  if (still.moment.shaped)
    paintRowsIndoors(still);
  else
    paintBoards(still, still.area);
  for (const OuterWall& wall : outerWallsIn(still.moment, still.area)) paintEdge(still, wall);
}

} // namespace rush::view
