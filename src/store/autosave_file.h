#pragma once

#include "base/system.h"
#include "store/autosave_shelves.h"
#include "store/save.h"

namespace rush {

/// A moment of a game, as a snapshot and what was done since.
struct SavedMoment {
  std::shared_ptr<const Snapshot> snapshot;
  std::vector<Journal> journals;
};

/// The file in which one game is autosaved, and its earlier versions. It never overwrites what another game
/// wrote without keeping that. All but the constructors throw StorageError.
class AutosaveFile {
public:
  enum class Occasion : std::uint8_t { Routine, BeforeErasing };

  /// `openedFrom` is carried on if it is an autosave.
  static AutosaveFile forSandbox(const Level& level, const std::filesystem::path& openedFrom);
  static AutosaveFile forShift(const std::string& levelKey, const Level& level,
                               const std::filesystem::path& openedFrom);

  /// There is a file of this game already.
  bool exists() const { return own_ != FileStamp{}; }
  /// If the file has this snapshot, only the journals that it lacks are written.
  void store(const SavedMoment& moment);
  void keepVersion(const SavedMoment& moment, Occasion occasion) const;
  /// Removes the file, for a game that is over.
  void discard();

private:
  AutosaveFile(Shelf shelf, std::string name, bool nameIsFixed, const std::filesystem::path& openedFrom);
  std::filesystem::path versionFile(Occasion occasion) const;
  void makeWay();

  Shelf shelf_;
  std::string name_;
  bool nameIsFixed_;
  FileStamp own_{};                     ///< of the file as this game found or left it
  std::optional<std::string> formerly_; ///< the name that it was opened under, if that differs
  std::shared_ptr<const Snapshot> written_;
  std::size_t journalsWritten_ = 0;
};

} // namespace rush
