#pragma once

#include "plan/solve/drafter.h"

namespace rush::solve {

class Trial;

/// Plays drafts in the real game, mends what only that shows, and keeps the best result.
class Prover {
public:
  using Listener = std::function<void(const Plan&)>;

  Prover(const Level& level, const Drafter& drafter, Dice& dice, Stop& stop, Listener onBetter);

  /// Each returns the real score if it wins.
  std::optional<std::int64_t> prove(const Draft& draft);
  std::optional<std::int64_t> prove(std::vector<SolutionStep> steps);

  /// Tries so many small changes to the best solution's steps. It leaves out none unless it `mayDrop`.
  void polish(int tries, bool mayDrop);

  /// In which the last draft that lost did so.
  std::size_t failedAct() const { return failedAct_; }
  const Plan& best() const { return best_; }
  std::int64_t bestScore() const { return bestScore_; }

private:
  std::vector<SolutionStep> stepsWithOpening(std::span<const Chore> chores) const;
  /// A step that waits until what the act is designed for has come about, after these chores. Nothing if it
  /// never does.
  std::optional<Chore> cueFor(const Draft& draft, std::size_t act, std::span<const Chore> chores);
  std::optional<std::vector<Chore>> choresOf(const Draft& draft);
  bool mend(std::vector<Chore>& chores, const Draft& draft, const Trial& trial);
  std::optional<std::int64_t> record(const Trial& trial, std::vector<Chore> chores);
  bool tryInstead(std::vector<Chore> chores);
  void buildAhead();

  std::shared_ptr<Level> level_;
  const Drafter& drafter_;
  Dice& dice_;
  Stop& stop_;
  Listener onBetter_;
  Plan best_;
  std::vector<Chore> bestChores_;
  std::int64_t bestScore_ = std::numeric_limits<std::int64_t>::max();
  std::int64_t furthest_ = -1;
  std::size_t failedAct_ = 0;
  std::vector<bool> cued_; ///< by act, of the draft in hand
  Tick limit_ = lastTick;
  bool builtAhead_ = false;
};

} // namespace rush::solve
