#include "view/hall/outer_wall.h"

namespace rush::view {
namespace {

bool runsEast(Facing side) { return side == Facing::North || side == Facing::South; }

bool hasWallOn(const Factory& factory, TilePos at, Facing side) {
  return factory.isIndoors(at) && !factory.isIndoors(step(at, side));
}

/// The way along a wall that leads away from the viewer.
Facing awayAlong(const Eye& eye, Facing side) {
  return faces(eye, leftOf(side)) ? rightOf(side) : leftOf(side);
}

/// Whether no floor lies behind a full wall on that side of the tile.
bool hasRoomToBeTall(const Moment& moment, TilePos at, Facing side) {
  if (!hasWallOn(moment.factory, at, side) || faces(moment.eye, side)) return false;
  constexpr int tilesHidden = 4;
  const Facing away = awayAlong(moment.eye, side);
  for (int out = 1; out <= tilesHidden; ++out)
    for (int aside = std::max(out - 2, 0); aside <= std::min(out, tilesHidden - 1); ++aside)
      if (moment.factory.isIndoors(step(step(at, side, out), away, aside))) return false;
  return true;
}

/// One tile of it by itself would be a tower, and no wall.
bool isTallAt(const Moment& moment, TilePos at, Facing side) {
  if (!moment.shaped) return !faces(moment.eye, side);
  return hasRoomToBeTall(moment, at, side) && (hasRoomToBeTall(moment, step(at, leftOf(side)), side) ||
                                               hasRoomToBeTall(moment, step(at, rightOf(side)), side));
}

} // namespace

std::optional<Facing> doorSide(const Factory& factory, TilePos at) {
  const Ground ground = factory.groundAt(at);
  if (ground != Ground::Intake && ground != Ground::Outtake) return std::nullopt;
  for (const Facing side : {Facing::West, Facing::East, Facing::North, Facing::South})
    if (!factory.isIndoors(step(at, side))) return side;
  return std::nullopt;
}

Color doorColor(const Moment& moment, TilePos at) {
  if (moment.factory.groundAt(at) == Ground::Intake) return palette::blue;
  return moment.signals.good;
}

OuterWall::OuterWall(const Moment& moment, Facing side)
    : factory(moment.factory), side(side), along(runsEast(side) ? Vec3::UNIT_X : Vec3::UNIT_Z),
      outward(wayOf(side)), last((runsEast(side) ? factory.width() : factory.height()) - 1),
      tall(!faces(moment.eye, side)) {
  if (side == Facing::South) line_ = factory.height() - 1;
  if (side == Facing::East) line_ = factory.width() - 1;
}

OuterWall::OuterWall(const Moment& moment, Facing side, TilePos foot) : OuterWall(moment, side) {
  if (!moment.shaped) return;
  line_ = runsEast(side) ? foot.y : foot.x;
  tall = isTallAt(moment, foot, side);
  const auto goesOn = [&](int index) {
    return hasWallOn(factory, tile(index), side) && isTallAt(moment, tile(index), side) == tall;
  };
  first = last = runsEast(side) ? foot.x : foot.y;
  while (goesOn(first - 1)) --first;
  while (goesOn(last + 1)) ++last;
}

std::vector<OuterWall> outerWallsIn(const Moment& moment, const TileRect& area) {
  std::vector<OuterWall> walls;
  for (const Facing side : allFacings) {
    if (!moment.shaped) {
      const OuterWall wall(moment, side);
      if (const auto [first, last] = wall.spanIn(area); first <= last) walls.push_back(wall);
      continue;
    }
    area.forEach([&](TilePos at) {
      if (!hasWallOn(moment.factory, at, side)) return;
      const TilePos before = step(at, runsEast(side) ? Facing::West : Facing::North);
      if (!area.contains(before) || !hasWallOn(moment.factory, before, side) ||
          isTallAt(moment, before, side) != isTallAt(moment, at, side))
        walls.emplace_back(moment, side, at);
    });
  }
  return walls;
}

TilePos OuterWall::tile(int index) const {
  return runsEast(side) ? TilePos{index, line_} : TilePos{line_, index};
}

std::pair<int, int> OuterWall::spanIn(const TileRect& area) const {
  const int start = runsEast(side) ? area.first.x : area.first.y;
  if (!area.contains(tile(start))) return {0, -1};
  return {std::max(start, first), std::min(runsEast(side) ? area.last.x : area.last.y, last)};
}

OuterWall::End OuterWall::endToward(int way) const {
  const TilePos beyond = tile(way < 0 ? first - 1 : last + 1);
  if (!factory.isIndoors(beyond)) return End::OuterCorner;
  return factory.isIndoors(step(beyond, side)) ? End::InnerCorner : End::OtherHeight;
}

bool OuterWall::hasDoor(int index) const { return doorSide(factory, tile(index)) == side; }

bool OuterWall::hasDoorIn(int from, int to) const {
  for (int index = from; index <= to; ++index)
    if (hasDoor(index)) return true;
  return false;
}

Vec3 OuterWall::at(float place, float out, float height) const {
  return spotOf(tile(0), height) + along * place + outward * (0.5F + out);
}

Bounds OuterWall::box(float from, float to, float out0, float out1, float bottom, float top) const {
  Bounds box;
  box.add(at(from, out0, bottom));
  box.add(at(to, out1, top));
  return box;
}

} // namespace rush::view
