#include "game/building/stock.h"

#include "game/describe.h"

namespace rush {
namespace {

constexpr int largestCount = std::numeric_limits<int>::max();

/// A level may stock a rack with the largest number there is.
void addTo(int& count, int more) {
  count = static_cast<int>(std::min<std::int64_t>(std::int64_t{count} + more, largestCount));
}

int slotSize(const Rack& rack) { return isBelt(rack.machine) ? largestCount : rack.stack; }

} // namespace

Stock::Stock(std::vector<Rack> racks, bool unlimited) : racks_(std::move(racks)), unlimited_(unlimited) {}

const Rack* Stock::rackAt(TilePos at) const {
  const auto found = std::ranges::find(racks_, at, &Rack::at);
  return found == racks_.end() ? nullptr : &*found;
}

const Rack* Stock::homeOf(const Slot& slot) const { return slot.home ? &racks_[*slot.home] : nullptr; }

bool Stock::holds(const Slot& slot, const Placement& machine) const {
  if (slot.empty() || slot.kind != machine.kind) return false;
  if (slot.home) return supplies(racks_[*slot.home], machine);
  return unlimited_ || machine.kind != MachineKind::Node || slot.item == machine.item;
}

bool Stock::nodesCanBeSet() const {
  return unlimited_ || std::ranges::any_of(racks_, [](const Rack& rack) {
           return rack.machine == MachineKind::Node && rack.item == noItem;
         });
}

bool Stock::full(const Slot& slot) const {
  if (slot.empty() || isBelt(slot.kind)) return false;
  return !slot.home || slot.count >= racks_[*slot.home].stack;
}

bool Stock::stacksWith(const Slot& slot, const Placement& machine) const {
  return holds(slot, machine) && !full(slot);
}

std::optional<std::size_t> Stock::rackFor(const Placement& machine) const {
  const std::size_t last = lastRackUsed_[static_cast<std::size_t>(machine.kind)];
  for (std::size_t tried = 0; tried < racks_.size(); ++tried) {
    const std::size_t index = (last + tried) % racks_.size();
    if (supplies(racks_[index], machine)) return index;
  }
  return std::nullopt;
}

const Rack& Stock::bring(TilePos rack, int count) {
  Rack& stocked = *std::ranges::find(racks_, rack, &Rack::at);
  addTo(stocked.count, count);
  return stocked;
}

void Stock::take(Slot& slot, TilePos rackTile) {
  const auto index = static_cast<std::size_t>(rackAt(rackTile) - racks_.data());
  Rack& rack = racks_[index];
  if (unlimited_) return choose(slot, rack.machine, rack.item);
  putBack(slot);
  slot.kind = rack.machine;
  slot.item = rack.item;
  slot.tuning = {};
  slot.count = std::min(rack.count, slotSize(rack));
  rack.count -= slot.count;
  slot.home = lastRackUsed_[static_cast<std::size_t>(rack.machine)] = index;
}

void Stock::putBack(Slot& slot) {
  if (slot.home) addTo(racks_[*slot.home].count, slot.count);
  slot.count = 0;
  slot.tunnelEntrance.reset();
  slot.home.reset();
}

void Stock::spend(Slot& slot) const {
  slot.tunnelEntrance.reset();
  if (!unlimited_ && --slot.count == 0) slot.home.reset();
}

void Stock::receive(Slot& slot, const Placement& machine) {
  if (!stacksWith(slot, machine)) {
    putBack(slot);
    if (!unlimited_) slot.home = rackFor(machine);
    if (slot.home && isBelt(machine.kind)) take(slot, racks_[*slot.home].at);
    slot.kind = machine.kind;
  }
  addTo(slot.count, 1);
  if (unlimited_) slot.count = 1;
  slot.item = machine.item;
  slot.tuning = machine.tuning;
  if (hasFacing(machine.kind)) slot.facing = machine.facing;
}

void Stock::restock(Slot& slot, const Placement& machine) {
  if (unlimited_) return;
  if (holds(slot, machine))
    addTo(slot.count, 1);
  else if (const std::optional<std::size_t> rack = rackFor(machine))
    addTo(racks_[*rack].count, 1);
}

const Rack* Stock::stockedRack(const Placement& machine) const {
  const auto found = std::ranges::find_if(
      racks_, [&](const Rack& rack) { return rack.count > 0 && supplies(rack, machine); });
  return found == racks_.end() ? nullptr : &*found;
}

bool Stock::canWithdraw(const Slot& slot, const Placement& machine) const {
  return holds(slot, machine) || stockedRack(machine) != nullptr || !rackFor(machine);
}

void Stock::withdraw(Slot& slot, const Placement& machine) {
  if (holds(slot, machine))
    spend(slot);
  else if (const Rack* rack = stockedRack(machine))
    --racks_[rack - racks_.data()].count;
}

void Stock::describeCounts(Archive& archive) {
  for (Rack& rack : racks_) archive.number(rack.count, 0, largestCount);
}

void Stock::describeLastUsed(Archive& archive) {
  const std::size_t lastRack = std::max<std::size_t>(racks_.size(), 1) - 1;
  std::vector<std::size_t> lastUsed(lastRackUsed_.begin(), lastRackUsed_.end());
  archive.list(lastUsed, [&](std::size_t& rack) { archive.number(rack, 0, lastRack); });
  std::copy_n(lastUsed.begin(), std::min(lastUsed.size(), machineKindCount), lastRackUsed_.begin());
}

void Stock::describeSlot(Archive& archive, Slot& slot, const Catalog& catalog) const {
  describeKind(archive, slot.kind);
  archive.number(slot.count, 0, largestCount);
  describeFacing(archive, slot.facing);
  describeItem(archive, slot.item, catalog.items().size());
  describeTuning(archive, slot.tuning);
  archive.optional(slot.tunnelEntrance, [&](TilePos& at) { describeTile(archive, at); });
  archive.optional(slot.home, [&](std::size_t& rack) { archive.number(rack, 0, racks_.size()); });
  if (archive.format() >= 2) describeItem(archive, slot.cargo, catalog.items().size());
  archive.require(slot.empty() || !slot.holdsItem(), "the slot holds a machine and an item");
  archive.require(!slot.home || *slot.home < racks_.size(), "the slot's rack does not exist");
  archive.require(slot.kind != MachineKind::Worker, "the slot holds a worker");
}

} // namespace rush
