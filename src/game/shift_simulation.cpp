#include "game/building/errand.h"
#include "game/events/firing.h"
#include "game/hands/instant_hands.h"

namespace rush {
namespace {

/// Also waits for events, and sets off those that a walk would.
class EventfulBuilder : public InstantHands {
public:
  EventfulBuilder(ShiftState& state, std::size_t firstStep, Tick end)
      : InstantHands(state, firstStep, end), agenda_(state.happenings.agenda) {}

  /// As the autopilot does while it has nothing else to do.
  void mendAll() {
    while (!factory_.brokenRobots().empty()) mend(*factory_.brokenRobots().begin());
  }

private:
  bool waitForEvent(std::size_t event, std::int64_t firings) override {
    return agenda_.timesFired(event) >= firings;
  }
  bool walk(TilePos to) override {
    agenda_.noticeCharacter(to, factory_.ticks());
    return true;
  }

  Agenda& agenda_;
};

} // namespace

void Shift::simulate(Tick ticks, bool withSolution) {
  if (ticks <= 0 && !withSolution) return;
  ShiftState& state = *state_;
  Factory& factory = state.factory;
  if (withSolution && !state.solutionStep) state.solutionStep = 0;
  if (state.phase == Phase::Plan) state.phase = Phase::Building;
  state.assisted = true;
  state.recording.reset();
  setPilot(nullptr);
  for (Player& player : state.players) {
    player.building = {};
    dropErrand(player);
  }

  const std::span<const SolutionStep> steps = level().solution;
  const bool mends = state.solutionStep && !steps.empty();
  if (factory.ticks() == 0) runEvents(state);
  const Tick end = factory.ticks() + std::min(ticks, lastTick - factory.ticks());
  EventfulBuilder builder(state, state.solutionStep.value_or(steps.size()), end);
  bool built = builder.follow(steps);
  for (Tick now = factory.ticks(); now < end;) {
    factory.tick();
    if (++now % ticksPerSecond == 0) state.production.sample(factory);
    runEvents(state);
    if (mends) builder.mendAll();
    built = built || builder.follow(steps);
  }
  if (state.solutionStep) state.solutionStep = builder.step();
  state.layoutChanged();
}

} // namespace rush
