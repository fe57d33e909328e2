#pragma once

#include "base/background.h"
#include "level/document/document.h"
#include "plan/verify.h"
#include "ui/editor/draft.h"
#include <utility>

namespace rush {

/// The level being edited, and all that follows from it: what it reads as, its problems, and whether its
/// solution wins. Unsaved work is kept in a draft, so that quitting or a crash loses none.
class Workbench {
public:
  /// A file that does not exist starts as the starter level. Throws FileError or MalformedDocument.
  explicit Workbench(const std::filesystem::path& file);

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
  bool verifying() const { return autopilot_.has_value(); }

  bool unsaved() const { return unsaved_; }
  /// The file may hold work that the document does not come from, so the author has to choose.
  bool conflicted() const { return unsaved_ && onDisk_ && diskFingerprint_ != base_; }
  /// True once for each version of the file that conflicts and could be opened.
  bool takeNewConflict() { return std::exchange(newOnDisk_, false) && conflicted() && canUseFile(); }
  bool canUseFile() const { return !diskProblem_; }
  /// Shows the file's version, as a step to undo.
  void useFile();
  /// False, with nothing written, if it is conflicted(). Throws FileError.
  bool save();
  /// Saves over the version that conflicts. Throws FileError.
  bool overwrite();
  /// With its models. Throws FileError.
  void saveCopyAs(const std::filesystem::path& copy) const;
  /// update() does this after each change. Returns why it failed, or nothing.
  std::string keepDraft();
  /// Forgets the draft, for an author who wants to leave without saving.
  void discard() { draft_.remove(); }
  /// What the author should be told, once.
  std::vector<std::string> takeNotices() { return std::exchange(notices_, {}); }

private:
  void restoreDraft();
  /// Takes the file as it is now. It replaces the document only if that has no changes of its own.
  void follow(std::optional<std::string> bytes);
  void loadFromDisk();
  void read();
  bool followAutopilot();

  FileWatch watch_;
  std::optional<std::string> onDisk_;
  std::string diskFingerprint_;
  Document document_;
  std::string base_; ///< the fingerprint of the version of the file that the document comes from
  bool newOnDisk_ = true;
  Draft draft_;
  std::optional<Problem> diskProblem_;
  std::uint64_t revisionRead_ = 0;
  bool unsaved_ = false;
  std::shared_ptr<const Level> level_;
  std::shared_ptr<const Level> picture_;
  std::vector<Problem> problems_;
  std::shared_ptr<const Level> levelVerified_;
  std::optional<Background<Verification>> autopilot_;
  std::optional<Verification> verification_;
  std::vector<std::string> notices_;
};

} // namespace rush
