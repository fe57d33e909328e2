#include "play/playthrough.h"

#include "base/background.h"
#include "plan/verify.h"
#include "play/ghost_run.h"
#include "store/autosave.h"

namespace rush {

struct Playthrough::Keeping {
  std::optional<Autosaver> autosaver;
  std::optional<GhostRun> ghost;
  std::optional<LevelRecord> recordBefore; ///< set once the result is kept
  std::optional<Background<Verification>> par;
};

Playthrough::Playthrough(std::shared_ptr<Shift> shift) : keeping_(std::make_unique<Keeping>()) {
  play(std::move(shift));
}

Playthrough::Playthrough(std::shared_ptr<Shift> shift, Progress& progress,
                         const std::filesystem::path& openedFrom, std::optional<CoursePlace> place)
    : place_(std::move(place)), progress_(&progress), keeping_(std::make_unique<Keeping>()) {
  if (!place_ && shift->rules().ends) place_ = findInPacks(shift->level());
  play(std::move(shift));
  startAutosave(openedFrom);
}

Playthrough::Playthrough(Playthrough&&) noexcept = default;
Playthrough::~Playthrough() = default;

std::string Playthrough::levelKey() const {
  return place_ ? place_->course->progressId(place_->index) : shift_->level().id;
}

void Playthrough::startAutosave(const std::filesystem::path& openedFrom) {
  const Level& level = shift_->level();
  keeping_->autosaver.emplace(shift_->rules().ends ? AutosaveFile::forShift(levelKey(), level, openedFrom)
                                                   : AutosaveFile::forSandbox(level, openedFrom));
}

void Playthrough::play(std::shared_ptr<Shift> shift) {
  if (shift_ && shift_->over()) save();
  shift_ = std::move(shift);
  keeping_->ghost.reset();
  keeping_->recordBefore.reset();
  keeping_->par.reset();
  if (!shift_->rules().ends) return;
  if (shift_->phase() == Phase::Building) shift_->perform(Action::pause());
  if (std::optional<Replay> best =
          playtest() ? std::nullopt : progress_->bestRun(levelKey(), shift_->level()))
    keeping_->ghost.emplace(std::move(*best));
}

void Playthrough::reload(std::shared_ptr<const Level> level) {
  const bool parts = !playtest() && !shift_->rules().ends && shift_->query(Action::undo()).allowed;
  if (parts) save();
  play(std::make_shared<Shift>(std::move(level), shift_->rules().relaxed()));
  if (parts) startAutosave({});
}

void Playthrough::advance(std::chrono::nanoseconds realTime, bool held) {
  using Clock = std::chrono::steady_clock;
  const std::size_t order = shift_->orderProgress().index;
  const Clock::time_point start = Clock::now();
  if (!held) shift_->advance(realTime);
  const Clock::duration ticking = Clock::now() - start;
  // A new order needs the players back at work.
  if (shift_->orderProgress().index != order) shift_->perform(Action::setSpeed(1));
  if (shift_->over() && !keeping_->recordBefore) keepResult();
  if (keeping_->autosaver) keeping_->autosaver->update(*shift_, realTime, ticking);
}

void Playthrough::keepResult() {
  keeping_->recordBefore = playtest() ? LevelRecord() : progress_->record(levelKey(), *shift_);
  if (shift_->phase() == Phase::Won)
    keeping_->par.emplace([level = shift_->sharedLevel()](const std::atomic<bool>& stop) {
      return verifySolution(level, stop);
    });
}

std::vector<CharacterPose> Playthrough::ghosts() {
  if (!keeping_->ghost || shift_->phase() != Phase::Building) return {};
  return keeping_->ghost->posesBeside(*shift_);
}

const LevelRecord& Playthrough::recordBefore() const { return keeping_->recordBefore.value(); }

std::optional<Result> Playthrough::par() const {
  const Verification* verification = keeping_->par ? keeping_->par->result() : nullptr;
  return verification != nullptr && verification->won ? std::optional(verification->result) : std::nullopt;
}

void Playthrough::save() {
  if (keeping_->autosaver) keeping_->autosaver->finish(*shift_);
}

std::string Playthrough::saveFailure() const {
  return keeping_->autosaver ? keeping_->autosaver->failure() : "";
}

std::optional<std::filesystem::path> halfPlayed(const CoursePlace& place) {
  const std::shared_ptr<const Level>& level = place.course->level(place.index).level;
  if (!level) return std::nullopt;
  const Shelf shelf = shiftAutosaveShelf();
  const std::string name = shiftAutosaveName(place.course->progressId(place.index), *level);
  return shelf.has(name) ? std::optional(shelf.fileFor(name)) : std::nullopt;
}

} // namespace rush
