#pragma once

#include "level/pack/pack.h"
#include "store/progress.h"

namespace rush {

/// A pack as a player goes through it: its levels in one row, numbered from 0 across the chapters.
class Course {
public:
  explicit Course(Pack pack);
  Course(const Course&) = delete;
  Course& operator=(const Course&) = delete;

  const Pack& pack() const { return pack_; }
  std::size_t size() const { return levels_.size(); }
  const PackLevel& level(std::size_t index) const { return *levels_[index]; }
  std::size_t firstOf(std::size_t chapter) const;
  std::size_t chapterOf(std::size_t index) const;
  /// The pack's, for a chapter that has none.
  std::string chapterName(std::size_t chapter) const;
  /// Those on its racks that no earlier level has on a rack.
  std::vector<MachineKind> machinesNewIn(std::size_t index) const;

  /// What progress is kept under, for a level that is not broken.
  std::string progressId(std::size_t index) const { return pack_.id + "/" + level(index).level->id; }
  /// A broken level holds nobody up, and is open so that it can say what is wrong.
  bool unlocked(std::size_t index, const Progress& progress) const;
  /// The next one that can be played.
  std::optional<std::size_t> after(std::size_t index) const;
  /// The first that is not finished yet, or else the last.
  std::size_t upNext(const Progress& progress) const;
  /// For a crew of that size, or the level's least if that is more.
  LevelRecord recordOf(std::size_t index, const Progress& progress, std::size_t crew = 1) const;

  struct Tally {
    std::array<int, 4> medals{}; ///< by Medal
    int levels = 0;              ///< that can be finished
    int badges = 0;
    int badgesOffered = 0;
  };
  Tally tally(const Progress& progress, std::size_t crew = 1) const;

private:
  /// It can be finished: it is not broken, and not a sandbox.
  bool counts(std::size_t index) const;

  Pack pack_;
  std::vector<const PackLevel*> levels_;
};

/// Which level of which pack a shift is.
struct CoursePlace {
  std::shared_ptr<const Course> course;
  std::size_t index = 0;
};

/// For a level that was opened as a file or from a save. Nothing if no pack has exactly that level.
std::optional<CoursePlace> findInPacks(const Level& level);
/// The campaign first.
std::vector<std::filesystem::path> allPackFolders();

bool hasWorkers(const Level& level);

} // namespace rush
