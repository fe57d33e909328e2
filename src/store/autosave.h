#pragma once

#include "store/autosave_file.h"

#include <future>

namespace rush {

/// Keeps a game on disk, within a second of each change and every three while it only runs. A rare snapshot
/// and a journal of the actions since make that cheap. A retry can keep the same one.
class Autosaver {
public:
  using Duration = std::chrono::nanoseconds;

  explicit Autosaver(AutosaveFile file);

  /// Call every frame, with how much of it went into running the shift. The packing and writing happen in
  /// the background.
  void update(Shift& shift, Duration realTime, Duration ticking = {});
  /// Call on leaving or quitting: saves now, and waits for it.
  void finish(Shift& shift);
  /// Until the write that is under way has ended.
  void wait();
  /// Why the last save failed, to show to the player. Empty again once one succeeds.
  const std::string& failure() const { return failure_; }

private:
  struct Version {
    SavedMoment moment;
    AutosaveFile::Occasion occasion;
  };

  bool worthSaving(const Shift& shift) const;
  void takeSnapshot(Shift& shift);
  void readJournal(Shift& shift);
  void write(const Shift& shift);

  // The job that is writing has the file, the moment and the versions to itself.
  std::shared_ptr<AutosaveFile> file_;
  std::shared_ptr<SavedMoment> moment_ = std::make_shared<SavedMoment>();
  std::shared_ptr<std::vector<Version>> versions_ = std::make_shared<std::vector<Version>>();
  std::future<void> writing_;
  std::string failure_;

  bool unsaved_ = false;
  bool ended_ = false; ///< the shift is over, and its file has been dealt with
  Tick snapshotTick_ = 0;
  Tick journalTick_ = 0;
  std::uint64_t changesSeen_ = 0;
  Duration sinceSaved_{};
  Duration sinceVersion_{};
  Duration toCatchUp_{}; ///< about how long opening the file would run the shift for
};

} // namespace rush
