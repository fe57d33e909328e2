#include "store/blueprint_file.h"

#include "game/describe.h"
#include "store/stored_file.h"

namespace rush {
namespace {

/// Items are numbered by the list of ids that is stored with them.
void describeWithItems(Archive& archive, Blueprint& blueprint, std::vector<std::string>& itemIds) {
  archive.list(itemIds, [&](std::string& id) { archive.text(id); });
  describeBlueprint(archive, blueprint, itemIds.size());
}

} // namespace

void writeBlueprint(const Blueprint& blueprint, const Catalog& catalog, const std::filesystem::path& file) {
  Blueprint stored = blueprint;
  std::vector<std::string> itemIds;
  for (const Item& item : catalog.items()) itemIds.push_back(item.id);
  Archive archive;
  describeWithItems(archive, stored, itemIds);
  writeStored(file, StoredKind::Blueprint, archive.takeBytes());
}

Blueprint readBlueprint(const std::filesystem::path& file, const Catalog& catalog) {
  Blueprint blueprint;
  std::vector<std::string> itemIds;
  readStored(file, StoredKind::Blueprint,
             [&](Archive& archive) { describeWithItems(archive, blueprint, itemIds); });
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
