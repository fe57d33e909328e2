#pragma once

#include "plan/solve/chores.h"
#include "plan/solve/flow.h"
#include "plan/solve/walks.h"

namespace rush::solve {

/// Forecasts how long a sequence of chores takes to deliver, and looks for a quicker one.
class Schedule {
public:
  Schedule(const Hall& hall, Walks& walks, const Layout& before, TilePos start, const Design& design,
           const Fitting& fitting, std::vector<Chore> chores, std::size_t crew);

  /// Tries so many changes to the sequence.
  void improve(int tries, Dice& dice, Stop& stop);
  /// With fines for what will go wrong.
  std::int64_t time() const { return time_; }
  TilePos end() const { return end_; }
  std::vector<Chore> chores() const;

private:
  /// One thing that the character walks up to.
  struct Call {
    enum class Kind : std::uint8_t { Lift, Fetch, Place, Lay };
    Kind kind = Kind::Place;
    MachineKind machine = MachineKind::Belt;
    TilePos at;
    int slot = 0;  ///< among the times of building
    int after = 0; ///< the slot of the lift that has to clear its tile
    bool pauses = false;
  };

  Grid<int> listCalls(const Layout& before);
  std::int64_t forecast(const std::vector<int>& sequence, TilePos& end);
  const Rack* bestRack(TilePos from, const Call& call);
  int countCutOff(const Fitting& fitting) const;

  const Hall& hall_;
  Walks& walks_;
  TilePos start_;
  std::int64_t crew_; ///< is taken to be one character who is that many times as quick
  std::vector<Chore> chores_;
  std::vector<std::vector<Call>> calls_; ///< by chore
  std::vector<Tick> built_;              ///< by slot; the first is for all that stands
  ByKind<int> racked_;
  Flow flow_;
  std::int64_t fine_;
  std::vector<int> sequence_;
  TilePos end_;
  std::int64_t time_ = 0;
};

} // namespace rush::solve
