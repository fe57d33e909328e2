#include "view/hall/outer_wall.h"

namespace rush::view {
namespace {

bool runsEast(Facing side) { return side == Facing::North || side == Facing::South; }

} // namespace

std::optional<Facing> doorSide(const Factory& factory, TilePos at) {
  const Ground ground = factory.groundAt(at);
  if (ground != Ground::Intake && ground != Ground::Outtake) return std::nullopt;
  for (const Facing side : {Facing::West, Facing::East, Facing::North, Facing::South})
    if (!factory.bounds().contains(step(at, side))) return side;
  return std::nullopt;
}

Color doorColor(const Moment& moment, TilePos at) {
  if (moment.factory.groundAt(at) == Ground::Intake) return palette::blue;
  return moment.signals.good;
}

OuterWall::OuterWall(const Moment& moment, Facing side)
    : factory(moment.factory), side(side), along(runsEast(side) ? Vec3::UNIT_X : Vec3::UNIT_Z),
      outward(wayOf(side)), length(runsEast(side) ? factory.width() : factory.height()),
      tall(!faces(moment.eye, side)) {}

TilePos OuterWall::tile(int index) const {
  if (runsEast(side)) return {index, side == Facing::North ? 0 : factory.height() - 1};
  return {side == Facing::West ? 0 : factory.width() - 1, index};
}

std::pair<int, int> OuterWall::spanIn(const TileRect& area) const {
  const int first = runsEast(side) ? area.first.x : area.first.y;
  if (!area.contains(tile(first))) return {0, -1};
  return {first, runsEast(side) ? area.last.x : area.last.y};
}

bool OuterWall::hasDoor(int index) const { return doorSide(factory, tile(index)) == side; }

bool OuterWall::hasDoorIn(int first, int last) const {
  for (int index = first; index <= last; ++index)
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
