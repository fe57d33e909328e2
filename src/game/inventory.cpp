#include "game/inventory.h"

#include "game/describe.h"

namespace rush {
namespace {

constexpr int largestCount = std::numeric_limits<int>::max();

/// A level may stock a rack with the largest number there is.
int sum(int count, int more) {
  return static_cast<int>(std::min<std::int64_t>(std::int64_t{count} + more, largestCount));
}

int slotSize(const Rack& rack) { return isBelt(rack.machine) ? largestCount : rack.stack; }

} // namespace

Inventory::Inventory(std::vector<Rack> racks, bool unlimited)
    : racks_(std::move(racks)), unlimited_(unlimited) {}

const Rack* Inventory::rackAt(TilePos at) const {
  const auto found =
      std::find_if(racks_.begin(), racks_.end(), [&](const Rack& rack) { return rack.at == at; });
  return found == racks_.end() ? nullptr : &*found;
}

const Rack* Inventory::homeRack() const { return home_ ? &racks_[*home_] : nullptr; }

bool Inventory::holds(const Placement& machine) const {
  if (slot_.empty() || slot_.kind != machine.kind) return false;
  if (home_) return supplies(racks_[*home_], machine);
  return unlimited_ || machine.kind != MachineKind::Node || slot_.item == machine.item;
}

bool Inventory::supplies(const Rack& rack, const Placement& machine) const {
  // A rack that names an item holds nodes that give only that.
  return rack.machine == machine.kind && (rack.item == noItem || rack.item == machine.item);
}

bool Inventory::nodesCanBeSet() const {
  return unlimited_ || std::any_of(racks_.begin(), racks_.end(), [](const Rack& rack) {
           return rack.machine == MachineKind::Node && rack.item == noItem;
         });
}

bool Inventory::full() const {
  if (slot_.empty() || isBelt(slot_.kind)) return false;
  return !home_ || slot_.count >= racks_[*home_].stack;
}

bool Inventory::stacksWith(const Placement& machine) const { return holds(machine) && !full(); }

std::optional<std::size_t> Inventory::rackFor(const Placement& machine) const {
  const std::size_t last = lastRackUsed_[static_cast<std::size_t>(machine.kind)];
  for (std::size_t tried = 0; tried < racks_.size(); ++tried) {
    const std::size_t index = (last + tried) % racks_.size();
    if (supplies(racks_[index], machine)) return index;
  }
  return std::nullopt;
}

void Inventory::take(TilePos rackTile) {
  const auto index = static_cast<std::size_t>(rackAt(rackTile) - racks_.data());
  Rack& rack = racks_[index];
  if (unlimited_) return choose(rack.machine, rack.item);
  putBack();
  slot_.kind = rack.machine;
  slot_.item = rack.item;
  slot_.count = std::min(rack.count, slotSize(rack));
  rack.count -= slot_.count;
  home_ = lastRackUsed_[static_cast<std::size_t>(rack.machine)] = index;
}

void Inventory::putBack() {
  if (home_) racks_[*home_].count = sum(racks_[*home_].count, slot_.count);
  slot_.count = 0;
  slot_.tunnelEntrance.reset();
  home_.reset();
}

void Inventory::choose(MachineKind kind, ItemId item) {
  slot_ = {.kind = kind, .count = 1, .facing = slot_.facing, .item = item};
}

void Inventory::spend() {
  slot_.tunnelEntrance.reset();
  if (!unlimited_ && --slot_.count == 0) home_.reset();
}

void Inventory::receive(const Placement& machine) {
  if (!stacksWith(machine)) {
    putBack();
    if (!unlimited_) home_ = rackFor(machine);
    if (home_ && isBelt(machine.kind)) take(racks_[*home_].at);
    slot_.kind = machine.kind;
  }
  slot_.count = unlimited_ ? 1 : sum(slot_.count, 1);
  slot_.item = machine.item;
  if (hasFacing(machine.kind)) slot_.facing = machine.facing;
}

void Inventory::restock(const Placement& machine) {
  if (unlimited_) return;
  if (holds(machine))
    slot_.count = sum(slot_.count, 1);
  else if (const std::optional<std::size_t> rack = rackFor(machine))
    racks_[*rack].count = sum(racks_[*rack].count, 1);
}

const Rack* Inventory::stockedRack(const Placement& machine) const {
  const auto found = std::find_if(racks_.begin(), racks_.end(), [&](const Rack& rack) {
    return rack.count > 0 && supplies(rack, machine);
  });
  return found == racks_.end() ? nullptr : &*found;
}

bool Inventory::canWithdraw(const Placement& machine) const {
  return holds(machine) || stockedRack(machine) != nullptr || !rackFor(machine);
}

void Inventory::withdraw(const Placement& machine) {
  if (holds(machine))
    spend();
  else if (const Rack* rack = stockedRack(machine))
    --racks_[rack - racks_.data()].count;
}

void Inventory::describe(Archive& archive, const Catalog& catalog) {
  const std::size_t lastRack = std::max<std::size_t>(racks_.size(), 1) - 1;
  for (Rack& rack : racks_) archive.number(rack.count, 0, largestCount);
  describeKind(archive, slot_.kind);
  archive.number(slot_.count, 0, largestCount);
  describeFacing(archive, slot_.facing);
  describeItem(archive, slot_.item, catalog.items().size());
  archive.optional(slot_.tunnelEntrance, [&](TilePos& at) { describeTile(archive, at); });
  archive.optional(home_, [&](std::size_t& rack) { archive.number(rack, 0, lastRack); });
  archive.require(!home_ || !racks_.empty(), "the slot's rack does not exist");
  archive.require(slot_.kind != MachineKind::Worker, "the slot holds a worker");
  std::vector<std::size_t> lastUsed(lastRackUsed_.begin(), lastRackUsed_.end());
  archive.list(lastUsed, [&](std::size_t& rack) { archive.number(rack, 0, lastRack); });
  std::copy_n(lastUsed.begin(), std::min(lastUsed.size(), machineKindCount), lastRackUsed_.begin());
}

} // namespace rush
