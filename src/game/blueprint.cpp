#include "game/blueprint.h"

#include "game/describe.h"
#include "game/ruling.h"
#include "game/stored_file.h"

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

void describeTileState(Archive& archive, TileState& tile, std::size_t items) {
  const auto describeItems = [&](std::vector<ItemId>& list) {
    archive.list(list, [&](ItemId& item) { describeItem(archive, item, items); });
  };
  describeTile(archive, tile.at);
  archive.number(tile.ground, Ground::Floor, Ground::Outtake);
  archive.require(tile.ground != Ground::Rack && tile.ground != Ground::Prop, "it holds a rack or a prop");
  describeItem(archive, tile.deposit, items);
  if (tile.ground == Ground::Outtake) describeItems(tile.outtake.accepts);
  if (tile.ground == Ground::Intake) {
    describeItems(tile.intake.items);
    archive.number(tile.intake.every, 1, longestTime);
    archive.optional(tile.intake.count, [&](std::int64_t& count) { archive.count(count); });
  }
  tile = tile.movedTo(tile.at);
}

/// Items are numbered by the list of ids that is stored with them.
void describeBlueprint(Archive& archive, Blueprint& blueprint, std::vector<std::string>& itemIds) {
  archive.list(itemIds, [&](std::string& id) { archive.text(id); });
  archive.number(blueprint.width, 1, largestFloorSide);
  archive.number(blueprint.height, 1, largestFloorSide);
  describeMachines(archive, blueprint.machines, itemIds.size());
  archive.list(blueprint.tiles, [&](TileState& tile) { describeTileState(archive, tile, itemIds.size()); });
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

void writeBlueprint(const Blueprint& blueprint, const Catalog& catalog, const std::filesystem::path& file) {
  Blueprint stored = blueprint;
  std::vector<std::string> itemIds;
  for (const Item& item : catalog.items()) itemIds.push_back(item.id);
  Archive archive;
  describeBlueprint(archive, stored, itemIds);
  writeStored(file, StoredKind::Blueprint, archive.takeBytes());
}

Blueprint readBlueprint(const std::filesystem::path& file, const Catalog& catalog) {
  Blueprint blueprint;
  std::vector<std::string> itemIds;
  readStored(file, StoredKind::Blueprint,
             [&](Archive& archive) { describeBlueprint(archive, blueprint, itemIds); });
  const auto renumber = [&](ItemId& item) {
    item = item == noItem ? noItem : catalog.findItem(itemIds[item]);
  };
  const auto renumberAll = [&](std::vector<ItemId>& items) {
    std::for_each(items.begin(), items.end(), renumber);
    std::erase(items, noItem);
  };
  for (Placement& machine : blueprint.machines) renumber(machine.item);
  for (TileState& tile : blueprint.tiles) {
    renumber(tile.deposit);
    renumberAll(tile.intake.items);
    renumberAll(tile.outtake.accepts);
    if (tile.ground == Ground::Intake && tile.intake.items.empty())
      tile = {tile.at, Ground::Floor, tile.deposit};
  }
  std::erase_if(blueprint.tiles, std::mem_fn(&TileState::isBare));
  return blueprint;
}

} // namespace rush
