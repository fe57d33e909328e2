#include "game/replay.h"

#include "base/translate.h"
#include "game/pilot.h"
#include "game/reports/words.h"
#include "game/shift_state.h"

namespace rush {
namespace {

class Playback : public Pilot {
public:
  explicit Playback(const Replay& replay) : recording_(replay.recording), length_(replay.length) {}

  void act(Shift& shift) override {
    const std::vector<TimedAction>& actions = recording_.actions;
    for (; action_ < actions.size() && actions[action_].tick <= shift.factory().ticks(); ++action_)
      shift.perform(actions[action_].action);
    // Nobody wants to watch the planning.
    if (shift.phase() == Phase::Plan) shift.perform(Action::begin());
  }

  std::optional<Point> deflection(Tick tick, PlayerId player) override {
    if (tick < recording_.deflectionsFrom || tick >= length_) return std::nullopt;
    const std::vector<Deflection>& all = recording_.deflections;
    for (auto noted = std::ranges::lower_bound(all, tick, {}, &Deflection::tick);
         noted != all.end() && noted->tick == tick; ++noted)
      if (noted->player == player) return noted->by;
    return Point{};
  }

  void review(const Shift& shift) override {
    const std::vector<Check>& checks = recording_.checks;
    const Tick now = shift.factory().ticks();
    // One that ends early has no check of that tick, and is held to the next.
    for (; check_ < checks.size() && (checks[check_].tick <= now || shift.over()); ++check_)
      if (checks[check_].tick != now || checks[check_].sum != shift.checksum())
        fail(trf("from {} on, this is not what happened when the replay was made", clockText(now, true)));
  }

private:
  Recording recording_;
  Tick length_;
  std::size_t action_ = 0;
  std::size_t check_ = 0;
};

} // namespace

std::optional<Replay> replayOf(const Shift& shift) {
  if (shift.recording() == nullptr) return std::nullopt;
  return Replay{shift.sharedLevel(), shift.rules().relaxed(), shift.elapsed(), *shift.recording()};
}

std::unique_ptr<Shift> watchReplay(const Replay& replay) {
  auto shift = std::make_unique<Shift>(replay.level, replay.relaxed);
  shift->setPilot(std::make_shared<Playback>(replay));
  return shift;
}

void releaseKeys(Shift& shift) {
  for (const Player& player : shift.players())
    for (const Action& release : {Action::steer(0, 0), Action::stopLaying()})
      shift.perform(release.by(player.id));
}

std::unique_ptr<Shift> Shift::rewoundTo(Tick tick) const {
  // Playing the recording up to that moment needs no stored state, and leaves a whole replay behind it.
  std::unique_ptr<Shift> earlier = watchReplay(replayOf(*this).value());
  while (!earlier->over() && earlier->elapsed() < tick) earlier->tick();
  earlier->setPilot(nullptr);
  earlier->state_->assisted = assisted();
  releaseKeys(*earlier);
  earlier->state_->events = {};
  return earlier;
}

} // namespace rush
