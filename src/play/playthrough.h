#pragma once

#include "game/shift.h"
#include "play/course.h"

namespace rush {

/// One level being played, through all its retries, with no window: the shift, the ghost that it races, its
/// autosave, and what it adds to the player's progress.
class Playthrough {
public:
  /// `openedFrom` is the file that the shift was read from, if any. With no place, it is looked for in the
  /// packs. A shift that is under way waits for the first move.
  Playthrough(std::shared_ptr<Shift> shift, Progress& progress, const std::filesystem::path& openedFrom = {},
              std::optional<CoursePlace> place = std::nullopt);
  /// A playtest, of which nothing is kept.
  explicit Playthrough(std::shared_ptr<Shift> shift);
  Playthrough(Playthrough&&) noexcept;
  ~Playthrough();

  const std::shared_ptr<Shift>& shift() const { return shift_; }
  const std::optional<CoursePlace>& place() const { return place_; }
  bool playtest() const { return progress_ == nullptr; }

  /// Call every frame. While it is `held`, as behind a menu, the shift stands still and is still saved.
  void advance(std::chrono::nanoseconds realTime, bool held = false);
  /// Where the best run's characters were at this moment.
  std::vector<CharacterPose> ghosts();

  /// Goes on with another shift of this level, such as a retry.
  void play(std::shared_ptr<Shift> shift);
  /// Starts afresh on a new version of the level. What was built in a sandbox stays in an autosave of its
  /// own.
  void reload(std::shared_ptr<const Level> level);

  /// Once the shift is over: the bests from before it.
  const LevelRecord& recordBefore() const;
  /// Once it is won: the result of as many autopilots. Nothing while that is being worked out, or if it does
  /// not win.
  std::optional<Result> par() const;

  /// Call on leaving or quitting: saves now, and waits for it.
  void save();
  /// Why the last autosave failed. Empty if it did not.
  std::string saveFailure() const;

private:
  struct Keeping;

  std::string levelKey() const;
  void startAutosave(const std::filesystem::path& openedFrom);
  /// Keeps the ghost and the medal times in step with the size of the crew.
  void followCrew();
  void keepResult();

  std::shared_ptr<Shift> shift_;
  std::optional<CoursePlace> place_;
  Progress* progress_ = nullptr;
  std::unique_ptr<Keeping> keeping_;
};

/// The autosave of a shift of that level that is half played, if there is one.
std::optional<std::filesystem::path> halfPlayed(const CoursePlace& place);

} // namespace rush
