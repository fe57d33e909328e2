#pragma once

#include "plan/solve/draft.h"
#include "plan/solve/planner.h"

namespace rush {
class Shift;
}

namespace rush::solve {

/// One go of the autopilot at some steps, in the real game.
class Trial {
public:
  /// It sets the level's solution. It gives up after `limit` ticks, or as soon as `until` holds.
  Trial(const std::shared_ptr<Level>& level, std::vector<SolutionStep> steps, std::size_t crew, Tick limit,
        Stop& stop, const std::function<bool(const Shift&)>& until = {});
  Trial(const Trial&) = delete;
  Trial& operator=(const Trial&) = delete;
  ~Trial();

  const Shift& shift() const { return *shift_; }
  bool won() const;
  Result result() const;
  /// The step that could not be done, if one could not.
  std::optional<std::size_t> refusedStep() const { return refusedStep_; }
  /// The order that it ended in.
  std::size_t order() const;
  /// A thousand for each order that is filled, and its share for the present one. In a rush hour, the
  /// earnings.
  std::int64_t progress() const;
  /// With all that it can say of why it lost.
  Plan asPlan() const;
  /// A tile of each stretch of the design's belts on which something lies that does not belong there, from
  /// upstream down.
  std::vector<TilePos> jamsIn(const Design& design) const;

private:
  std::unique_ptr<Shift> shift_;
  std::optional<std::size_t> refusedStep_;
};

} // namespace rush::solve
