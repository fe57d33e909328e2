#pragma once

#include "sim/machine.h"

#include <deque>
#include <unordered_map>

namespace rush::sim {

/// Owns the machines and doors, and finds them by tile.
class MachineStore {
public:
  explicit MachineStore(const TileGrid& grid) : grid_(grid) {}

  /// Null on a conveyor.
  Machine* at(TilePos at) const {
    const Tile& tile = grid_[at];
    return tile.hasMachine() ? machines_[tile.occupant].get() : nullptr;
  }
  Machine* doorAt(TilePos at) const;
  /// In no particular order, and without the doors.
  template <class Visit>
  void forEach(Visit visit) const {
    for (const std::unique_ptr<Machine>& machine : machines_)
      if (machine) visit(*machine);
  }

  /// Returns the index for its tiles.
  std::uint32_t add(std::unique_ptr<Machine> machine);
  void addDoor(std::unique_ptr<Machine> door);
  void remove(std::uint32_t index, Tick now);
  void removeDoor(TilePos at, Tick now);

private:
  /// Keeps it for as long as the scheduler may point at it.
  void retire(std::unique_ptr<Machine> machine, Tick now);

  const TileGrid& grid_;
  std::vector<std::unique_ptr<Machine>> machines_;
  std::vector<std::uint32_t> freeIndices_;
  std::unordered_map<std::int32_t, std::unique_ptr<Machine>> doors_;
  std::deque<std::pair<Tick, std::unique_ptr<Machine>>> retired_;
};

} // namespace rush::sim
