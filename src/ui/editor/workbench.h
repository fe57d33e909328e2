#pragma once

#include "game/verify.h"
#include "level/document/document.h"
#include "level/file_watch.h"

#include <future>
#include <utility>

namespace rush {

/// Where the levels that are started in the game are kept. It may not exist yet.
std::filesystem::path ownLevelsFolder();

/// Where a level's unsaved changes are kept, if it has any.
std::filesystem::path draftOf(const std::filesystem::path& level);

/// The level being edited, and all that follows from it: what it reads as, its problems, and whether its
/// solution wins. Unsaved work is kept in a draft, so that quitting or a crash loses none.
class Workbench {
public:
  /// A file that does not exist starts as the starter level. Throws FileError or MalformedDocument.
  explicit Workbench(const std::filesystem::path& file);
  ~Workbench() { stopAutopilot_ = true; }

  Document& document() { return document_; }
  const Document& document() const { return document_; }
  /// Follows edits, changes on disk and the autopilot. True if there is something new to show.
  bool update();

  /// Null while the document has errors.
  const std::shared_ptr<const Level>& level() const { return level_; }
  /// Always something to show: the level, the parts of it that are right, or the last that could be shown.
  const std::shared_ptr<const Level>& picture() const { return picture_; }
  const std::vector<Problem>& problems() const { return problems_; }
  /// Of the level's solution. Nothing while the autopilot is at it, or if there is nothing for it to play.
  const std::optional<Verification>& verification() const { return verification_; }
  bool verifying() const { return autopilot_.valid(); }

  bool unsaved() const { return unsaved_; }
  /// Throws FileError.
  void save();
  /// With its models, under a name that is free there. Returns its path. Throws FileError.
  std::filesystem::path saveCopyIn(const std::filesystem::path& folder) const;
  /// update() does this after each change.
  void keepDraft();
  /// Forgets the draft, for an author who wants to leave without saving.
  void discard();
  /// What the author should be told, once.
  std::vector<std::string> takeNotices() { return std::exchange(notices_, {}); }

private:
  void restoreDraft();
  void loadFromDisk();
  void read();
  bool followAutopilot();

  FileWatch watch_;
  std::optional<std::string> onDisk_;
  Document document_;
  std::optional<Problem> diskProblem_;
  std::uint64_t revisionRead_ = 0;
  bool unsaved_ = false;
  std::shared_ptr<const Level> level_;
  std::shared_ptr<const Level> picture_;
  std::vector<Problem> problems_;
  std::shared_ptr<const Level> levelVerified_;
  std::atomic<bool> stopAutopilot_ = false;
  std::future<Verification> autopilot_;
  std::optional<Verification> verification_;
  std::vector<std::string> notices_;
};

} // namespace rush
