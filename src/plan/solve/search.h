#pragma once

#include "plan/solve/prover.h"

namespace rush::solve {

/// Starts from fresh drafts, or from the best so far, and varies each for as long as that pays.
class Search {
public:
  Search(Scenes& scenes, const PlanOptions& options, Stop& stop, const Prover::Listener& onBetter);

  Plan run();

private:
  bool over();
  Draft vary(const Draft& draft);
  /// Returns whether the draft has become sound.
  bool removeFaults(Draft& draft, int patience);
  /// The best of so many variations, each of the one before.
  Draft wander(const Draft& start, int steps, int boldness);
  bool prove(const Draft& draft);
  void climb(Draft draft, int patience);
  void startAfresh();
  Plan described(Plan plan) const;

  const Level& level_;
  const PlanOptions& options_;
  Stop& stop_;
  Dice dice_;
  Drafter drafter_;
  Prover prover_;
  std::int64_t candidates_ = 0;
  int starts_ = 0;
  std::optional<Draft> champion_; ///< the proven draft with the best real score
  std::int64_t championScore_ = 0;
  std::optional<Draft> nearest_; ///< to being sound
};

} // namespace rush::solve
