#include "game/building/blueprint.h"

#include "game/building/siting.h"

namespace rush {
namespace {

template <class MoveTile, class TurnFacing>
Blueprint transformed(Blueprint blueprint, MoveTile moveTile, TurnFacing turnFacing) {
  for (Placement& machine : blueprint.machines) {
    machine.at = moveTile(machine.at);
    if (hasFacing(machine.kind)) machine.facing = turnFacing(machine.facing);
  }
  for (TileState& tile : blueprint.tiles) tile = tile.movedTo(moveTile(tile.at));
  return blueprint;
}

} // namespace

Blueprint copyArea(const Factory& factory, TileRect area) {
  area = area.clippedTo(factory.bounds());
  if (area.last.x < area.first.x || area.last.y < area.first.y) return {};
  Blueprint blueprint{area.last.x - area.first.x + 1, area.last.y - area.first.y + 1};
  for (const Placement& machine : factory.machinesIn(area)) {
    bool inside = machine.kind != MachineKind::Worker;
    machine.forEachTile([&](TilePos tile) { inside = inside && area.contains(tile); });
    if (inside) blueprint.machines.push_back(tidied(machine));
  }
  area.forEach([&](TilePos at) {
    TileState tile = TileState::of(factory, at);
    if (!tile.isBare() && !tile.isFurniture()) blueprint.tiles.push_back(std::move(tile));
  });
  return movedTo(std::move(blueprint), {-area.first.x, -area.first.y});
}

Blueprint cropped(Blueprint blueprint) {
  if (blueprint.empty()) return {};
  TileRect used{{blueprint.width, blueprint.height}, {0, 0}};
  const auto use = [&](TilePos at) {
    used = {TileRect::between(used.first, at).first, TileRect::between(used.last, at).last};
  };
  for (const Placement& machine : blueprint.machines) machine.forEachTile(use);
  for (const TileState& tile : blueprint.tiles) use(tile.at);
  blueprint.width = used.last.x - used.first.x + 1;
  blueprint.height = used.last.y - used.first.y + 1;
  return movedTo(std::move(blueprint), {-used.first.x, -used.first.y});
}

Blueprint rotated(Blueprint blueprint) {
  std::swap(blueprint.width, blueprint.height);
  const int east = blueprint.width - 1;
  return transformed(
      std::move(blueprint),
      [east](TilePos at) {
        return TilePos{east - at.y, at.x};
      },
      rightOf);
}

Blueprint mirrored(Blueprint blueprint) {
  const int east = blueprint.width - 1;
  for (Placement& machine : blueprint.machines)
    if (Way& way = machine.tuning.way; way == Way::Left || way == Way::Right)
      way = way == Way::Left ? Way::Right : Way::Left;
  const auto flip = [](Facing facing) { return turned(Facing::North, -static_cast<int>(facing)); };
  return transformed(
      std::move(blueprint),
      [east](TilePos at) {
        return TilePos{east - at.x, at.y};
      },
      flip);
}

Blueprint movedTo(Blueprint blueprint, TilePos corner) {
  const auto shift = [corner](TilePos at) { return TilePos{at.x + corner.x, at.y + corner.y}; };
  return transformed(std::move(blueprint), shift, std::identity{});
}

} // namespace rush
