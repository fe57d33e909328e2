#pragma once

#include "plan/solve/board.h"

namespace rush::solve {

/// The parts that the router has in mind between a hole and where it is now, laid over the board.
class Trail {
public:
  explicit Trail(const Board& board) : board_(board), indices_(board.hall().area(), -1) {}

  void clear() {
    for (const Placement& machine : machines_)
      machine.forEachTile([&](TilePos at) { indices_.edit(at) = -1; });
    machines_.clear();
    used_ = {};
  }
  void add(const Placement& machine) {
    machine.forEachTile([&](TilePos at) { indices_.edit(at) = static_cast<int>(machines_.size()); });
    machines_.push_back(machine);
    if (board_.settledAt(machine.at) == nullptr) ++used_[machine.kind];
  }

  bool covers(TilePos at) const { return indices_[at] >= 0; }
  bool isInTheWayOf(const Placement& machine) const {
    bool covered = false;
    machine.forEachTile([&](TilePos at) { covered = covered || covers(at); });
    return covered;
  }
  const Placement* settledAt(TilePos at) const {
    return covers(at) ? &machines_[indices_[at]] : board_.settledAt(at);
  }
  /// Whether it has taken the last of a kind that the board still has to spare.
  bool usesUp(MachineKind kind) const { return board_.spare(kind) > 0 && used_[kind] >= board_.spare(kind); }

private:
  const Board& board_;
  Grid<int> indices_;
  std::vector<Placement> machines_;
  ByKind<int> used_;
};

} // namespace rush::solve
