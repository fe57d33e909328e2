#pragma once

#include "plan/solve/board.h"
#include "plan/solve/draft.h"
#include "plan/solve/planner.h"

namespace rush::solve {

/// Makes drafts and variations of them, and scores them by forecast.
class Drafter {
public:
  Drafter(Scenes& scenes, const PlanOptions& options, Dice& dice, Stop& stop);

  Draft fresh(bool plain);
  /// Redesigns a piece of one act: of the first with faults, if there is one.
  Draft varied(const Draft& draft);
  /// With a fresh design for one act.
  Draft redone(Draft draft, std::size_t act);
  /// Takes more trouble over the sequence of the chores.
  void refine(Draft& draft);

  std::size_t crew() const { return std::max(options_.crew, scenes_.level().leastCrew); }
  /// The steps that were begun, up to the last that is no placing. They come first, as they are.
  std::span<const SolutionStep> opening() const { return opening_; }
  /// What a draft or a real solution is worth for the aim, if it takes this time. Lower is better.
  std::int64_t scoreOf(std::int64_t time, std::int64_t machines, std::span<const SolutionStep> steps) const;

private:
  void readBegun(const Hall& hall);
  Act blankAct(Goal goal);
  Tastes chooseTastes(const Act& act);
  void route(Act& act, const Layout& standing);
  void fit(Act& act, const Layout& before, const Layout& standing);
  void schedule(Draft& draft, std::size_t index, int tries, std::optional<std::int64_t> rival);
  /// From this act on.
  void complete(Draft& draft, std::size_t first, std::optional<std::int64_t> rival);
  void score(Draft& draft) const;
  const Layout& before(const Draft& draft, std::size_t act) const {
    return act == 0 ? opened_ : draft.acts[act - 1].fitting.layout;
  }

  Scenes& scenes_;
  const PlanOptions& options_;
  Dice& dice_;
  Stop& stop_;
  std::span<const SolutionStep> opening_;
  std::size_t firstOrder_ = 0;
  Layout opened_;                ///< by the opening
  std::vector<Placement> drawn_; ///< what was begun after it
  Layout withDrawn_;
};

} // namespace rush::solve
