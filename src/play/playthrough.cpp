#include "play/playthrough.h"

#include "base/background.h"
#include "game/retry.h"
#include "plan/crew/crew_par.h"
#include "plan/crew/robot_mates.h"
#include "plan/help.h"
#include "play/ghost_run.h"
#include "store/autosave.h"

namespace rush {

struct Playthrough::Keeping {
  std::optional<Autosaver> autosaver;
  std::size_t crew = 0; ///< that the ghost is of
  std::optional<GhostRun> ghost;
  /// By the size of the crew, from 1. They last through retries.
  std::array<std::optional<Background<std::optional<Medals>>>, mostPlayers> medals;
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
  if (shift_ && shift_->sharedLevel() != shift->sharedLevel())
    for (auto& medals : keeping_->medals) medals.reset();
  shift_ = std::move(shift);
  shift_->setRobots(std::make_shared<RobotMates>());
  keeping_->crew = 0;
  keeping_->ghost.reset();
  keeping_->recordBefore.reset();
  keeping_->par.reset();
  if (!shift_->rules().ends) return;
  if (shift_->phase() == Phase::Building) shift_->perform(Action::pause());
  followCrew();
}

void Playthrough::followCrew() {
  if (!shift_->rules().ends) return;
  const std::size_t crew = shift_->crewSize();
  if (std::exchange(keeping_->crew, crew) != crew) {
    keeping_->ghost.reset();
    if (std::optional<Replay> best =
            playtest() ? std::nullopt : progress_->bestRun(levelKey(), shift_->level(), crew))
      keeping_->ghost.emplace(std::move(*best));
  }
  if (!shift_->level().medals || shift_->medalTimes()) return;
  auto& medals = keeping_->medals[crew - 1];
  if (!medals)
    medals.emplace([level = shift_->sharedLevel(), crew](const std::atomic<bool>& stop) {
      return medalsForCrew(level, crew, stop);
    });
  // A win cannot be scored without them.
  if (medals->result() != nullptr || shift_->phase() == Phase::Won)
    shift_->setMedalTimes(crew, medals->awaited().value());
}

void Playthrough::reload(std::shared_ptr<const Level> level) {
  const bool parts = !playtest() && !shift_->rules().ends && shift_->query(Action::undo()).allowed;
  if (parts) save();
  auto fresh = std::make_shared<Shift>(std::move(level), shift_->rules().relaxed());
  musterLike(*shift_, *fresh);
  play(std::move(fresh));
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
  followCrew();
  if (shift_->over() && !keeping_->recordBefore) keepResult();
  if (keeping_->autosaver) keeping_->autosaver->update(*shift_, realTime, ticking);
}

void Playthrough::keepResult() {
  keeping_->recordBefore = playtest() ? LevelRecord() : progress_->record(levelKey(), *shift_);
  if (shift_->phase() == Phase::Won)
    keeping_->par.emplace(
        [level = shift_->sharedLevel(), crew = shift_->crewSize()](const std::atomic<bool>& stop) {
          const std::shared_ptr<const Level> solved = withSomeSolution(level, stop);
          return solved ? verifyWithCrew(solved, crew, stop) : Verification();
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
