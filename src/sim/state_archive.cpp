#include "sim/state_archive.h"

namespace rush::sim {

void describeTuning(Archive& archive, Tuning& tuning) {
  archive.number(tuning.way, Way::None, Way::Right);
  archive.number(tuning.limit, 0, largestStorageLimit);
}

StateArchive::StateArchive(Archive& archive, const Catalog& catalog, Purpose purpose)
    : archive(archive), catalog(catalog) {
  if (purpose == Purpose::Save) return;
  itemHashes_.push_back(0);
  for (const Item& each : catalog.items())
    itemHashes_.push_back(static_cast<std::int64_t>(hashBytes(each.id) >> 32));
}

void StateArchive::itemOrNone(ItemId& id) {
  std::int64_t stored = id == noItem ? 0 : id + 1;
  if (!keepsLooks()) stored = itemHashes_[stored];
  archive.number(stored, 0, static_cast<std::int64_t>(catalog.items().size()));
  if (reading()) id = stored == 0 ? noItem : static_cast<ItemId>(stored - 1);
}

void StateArchive::item(ItemId& id) {
  itemOrNone(id);
  archive.require(id != noItem, "an item is missing");
}

void StateArchive::itemCounts(std::vector<ItemCount>& counts) {
  archive.list(counts, [&](ItemCount& each) {
    item(each.item);
    archive.count(each.count);
  });
}

void StateArchive::deadline(Tick& tick) {
  Tick wait = std::max(tick - ticksRun, 0);
  archive.number(wait, 0, longestTime);
  if (reading()) tick = ticksRun + wait;
}

void StateArchive::settings(Placement& machine) {
  archive.number(machine.kind, MachineKind{}, static_cast<MachineKind>(machineKindCount - 1));
  archive.flag(machine.fixed);
  if (hasFacing(machine.kind)) archive.number(machine.facing, Facing::North, Facing::West);
  if (machine.kind == MachineKind::Tunnel) archive.number(machine.span, 1, 255);
  if (machine.kind == MachineKind::Worker)
    archive.number(machine.job, MachineKind::Slicer, MachineKind::Refiner);
  if (hasItemSetting(machine.kind)) itemOrNone(machine.item);
  if (hasTuning(machine.kind) && holdsAddition(2, machine.tuning != Tuning{}))
    describeTuning(archive, machine.tuning);
}

} // namespace rush::sim
