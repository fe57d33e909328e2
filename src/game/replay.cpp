#include "game/replay.h"

#include "game/describe.h"
#include "game/ruling.h"

namespace rush {
namespace {

class Playback : public Pilot {
public:
  explicit Playback(const Recording& recording)
      : actions_(recording.actions), changes_(recording.rulesChanges) {}

  void act(Shift& shift) override {
    changeRules(shift);
    while (next_ < actions_.size() && actions_[next_].tick <= shift.factory().ticks()) {
      shift.perform(actions_[next_++].action);
      changeRules(shift);
    }
    // Nobody wants to watch the planning.
    shift.state().startClock();
  }

private:
  void changeRules(Shift& shift) {
    for (; nextChange_ < changes_.size(); ++nextChange_) {
      const RulesChange& change = changes_[nextChange_];
      if (change.actionsBefore > next_ || change.tick > shift.factory().ticks()) return;
      adoptRules(shift, change.rules);
    }
  }

  std::vector<TimedAction> actions_;
  std::vector<RulesChange> changes_;
  std::size_t next_ = 0;
  std::size_t nextChange_ = 0;
};

/// What was sketched or built in one go at a level, and is still missing in another.
void sketchLayoutOf(const Shift& last, Shift& fresh) {
  std::vector<Placement> ghosts = last.sketch().ghosts();
  for (const Placement& machine : last.factory().machinesIn(last.factory().bounds()))
    if (fresh.factory().machineAt(machine.at) != machine) ghosts.push_back(machine);
  const Action action = Action::sketch(std::move(ghosts));
  if (fresh.query(action).allowed) fresh.perform(action);
}

} // namespace

std::optional<Replay> replayOf(const Shift& shift) {
  if (!shift.state().recording) return std::nullopt;
  return Replay{shift.sharedLevel(), shift.relaxed(), shift.elapsed(), *shift.state().recording};
}

void writeReplay(const Replay& replay, const std::filesystem::path& file, IfUnusable ifUnusable) {
  Replay stored = replay;
  Archive archive;
  writeLevel(archive, *stored.level);
  archive.flag(stored.relaxed);
  describeTick(archive, stored.length);
  stored.recording.describe(archive, *stored.level->catalog);
  writeStored(file, StoredKind::Replay, archive.takeBytes(), ifUnusable);
}

Replay readReplay(const std::filesystem::path& file) {
  return readStored(file, StoredKind::Replay, [](Archive& archive) {
    Replay replay{readLevel(archive)};
    archive.flag(replay.relaxed);
    describeTick(archive, replay.length);
    replay.recording.describe(archive, *replay.level->catalog);
    return replay;
  });
}

std::unique_ptr<Shift> watchReplay(const Replay& replay) {
  auto shift = std::make_unique<Shift>(replay.level, replay.relaxed);
  shift->setPilot(std::make_shared<Playback>(replay.recording));
  return shift;
}

GhostRun::GhostRun(const Replay& replay) : replay_(replay), shift_(watchReplay(replay)) {}

std::optional<CharacterPose> GhostRun::poseBeside(const Shift& played) {
  if (played.elapsed() < shift_->elapsed()) shift_ = watchReplay(replay_);
  while (!shift_->over() && shift_->elapsed() < std::min(played.elapsed(), replay_.length)) shift_->tick();
  if (shift_->over() || played.elapsed() >= replay_.length) return std::nullopt;
  shift_->state().tickBillionths = played.state().tickBillionths;
  return shift_->characterPose();
}

void adoptRules(Shift& shift, Rules rules) {
  Shift::State& state = shift.state();
  if (state.factory.rules() == rules) return;
  state.factory.setRules(rules);
  if (std::optional<Recording>& recording = state.recording)
    recording->rulesChanges.push_back({state.factory.ticks(), recording->actions.size(), rules});
}

std::unique_ptr<Shift> retryShift(const Shift& last) {
  auto fresh = std::make_unique<Shift>(last.sharedLevel(), last.relaxed());
  adoptRules(*fresh);
  sketchLayoutOf(last, *fresh);
  return fresh;
}

std::optional<std::size_t> checkpointOrder(const Shift& shift) {
  const std::size_t order = shift.orderProgress().index;
  return order > 0 && shift.state().recording ? std::optional(order) : std::nullopt;
}

std::unique_ptr<Shift> retryFromCheckpoint(const Shift& last) {
  if (!checkpointOrder(last)) return retryShift(last);
  // Playing the recording up to that moment needs no stored state, and leaves a whole replay behind it.
  std::unique_ptr<Shift> fresh = watchReplay(*replayOf(last));
  while (!fresh->over() && fresh->elapsed() < last.state().recording->checkpoint) fresh->tick();
  fresh->setPilot(nullptr);
  adoptRules(*fresh);
  fresh->state().assisted = last.state().assisted;
  for (const Action& release : {Action::steer(0, 0), Action::stopLaying(), Action::cancel()})
    fresh->perform(release);
  sketchLayoutOf(last, *fresh);
  fresh->state().events = {};
  fresh->setPaused(true);
  return fresh;
}

} // namespace rush
