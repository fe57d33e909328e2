#pragma once

#include "plan/solve/estimates.h"
#include "plan/solve/trail.h"

namespace rush::solve {

/// One part that meets a need, and what that part needs in turn.
struct Move {
  enum class Then : std::uint8_t {
    Follow,   ///< `next`
    Stop,     ///< it is a source
    Tie,      ///< it stands for the loose end on its tile
    Branches, ///< each ingredient of its recipe
  };

  Part part;
  Then then = Then::Follow;
  Need next;
  Cost price = 0;
  Cost estimate = 0;    ///< for all that is still needed
  bool swapped = false; ///< a combiner takes its first ingredient from the right
};

/// The rules of the machines, read backwards: every way to meet a need.
class Moves {
public:
  Moves(const Board& board, const Cookbook& cookbook, Estimates& estimates, const Trail& trail)
      : board_(board), hall_(board.hall()), cookbook_(cookbook), estimates_(estimates), trail_(trail) {}

  /// The consumer is null for a delivery or for fuel. The list lasts until the next call.
  const std::vector<Move>& toMeet(const Need& need, const Part* consumer);

private:
  void deliver();
  void burnFuel();
  void feed(const Part& consumer);
  void feedAsABeltWould(TilePos from, Facing way);
  void feedBelt(const Placement& belt, TilePos from, Facing way);
  void branchInto(const Placement& belt);
  void putOnBelt(Need need);
  void layBelt(const Need& need, Facing way);
  void putBehindArm();
  void mine(const Placement& miner);
  void combine(TilePos at, Facing way);
  void assemble(const Placement& machine, const Recipe& recipe);
  /// For a machine that passes on what comes into it.
  void pass(const Placement& machine, Mix mix);
  void offer(Move move);
  Cost priceOf(const Placement& machine) const { return board_.price(machine, need_.item, need_.mix); }
  bool wouldBranch(const Placement& belt, const Placement& added) const;

  const Board& board_;
  const Hall& hall_;
  const Cookbook& cookbook_;
  Estimates& estimates_;
  const Trail& trail_;
  Need need_;
  const Estimates::Table* table_ = nullptr;
  Cost surcharge_ = 0;
  std::vector<Move> moves_;
};

/// What a combiner needs on one side.
Need combinerNeed(const Move& move, std::uint8_t slot);

} // namespace rush::solve
