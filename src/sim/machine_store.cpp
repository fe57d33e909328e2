#include "sim/machine_store.h"

namespace rush::sim {

Machine* MachineStore::doorAt(TilePos at) const {
  const Ground ground = grid_[at].ground;
  return ground == Ground::Intake || ground == Ground::Outtake ? doors_.at(rankOf(at)).get() : nullptr;
}

std::uint32_t MachineStore::add(std::unique_ptr<Machine> machine) {
  if (freeIndices_.empty()) {
    freeIndices_.push_back(static_cast<std::uint32_t>(machines_.size()));
    machines_.emplace_back();
  }
  const std::uint32_t index = freeIndices_.back();
  freeIndices_.pop_back();
  machines_[index] = std::move(machine);
  return index;
}

void MachineStore::addDoor(std::unique_ptr<Machine> door) {
  const std::int32_t rank = door->rank;
  doors_[rank] = std::move(door);
}

void MachineStore::remove(std::uint32_t index, Tick now) {
  retire(std::move(machines_[index]), now);
  freeIndices_.push_back(index);
}

void MachineStore::removeDoor(TilePos at, Tick now) {
  retire(std::move(doors_.extract(rankOf(at)).mapped()), now);
}

void MachineStore::retire(std::unique_ptr<Machine> machine, Tick now) {
  while (!retired_.empty() && now - retired_.front().first > Scheduler::horizon) retired_.pop_front();
  retired_.emplace_back(now, std::move(machine));
}

} // namespace rush::sim
