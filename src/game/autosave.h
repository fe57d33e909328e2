#pragma once

#include "game/shelf.h"
#include "game/shift.h"

#include <future>

namespace rush {

/// Each sandbox has an autosave of its own, which stays until the player removes it.
Shelf sandboxAutosaveShelf();
/// It holds one: that of the last shift, until a shift is won.
Shelf shiftAutosaveShelf();

/// What Continue opens: the newest autosave, of a sandbox or of an unfinished shift. If openShift()
/// refuses it, offer saveBefore().
std::optional<Shelf::Entry> latestAutosave();

/// Keeps the game on disk, within a second of each change and every three while it only runs. Make one
/// for each game that is opened; a retry can keep it. A shift that is only watched is not saved.
class Autosaver {
public:
  /// If the game came from an autosave, that one is carried on.
  explicit Autosaver(const std::filesystem::path& openedFrom = {});

  /// Call every frame. The packing and writing happen in the background.
  void update(const Shift& shift, std::chrono::nanoseconds realTime);
  /// Call on leaving or quitting: saves now, and waits for it.
  void finish(const Shift& shift);
  /// Why the last save failed, to show to the player. Empty again once one succeeds.
  const std::string& failure() const { return failure_; }

private:
  struct Moment {
    std::uint64_t changes = 0;
    Tick ticks = 0;
    bool paused = false;
    int speed = 1;

    static Moment of(const Shift& shift) {
      return {shift.changes(), shift.elapsed(), shift.paused(), shift.speed()};
    }
    bool operator==(const Moment&) const = default;
  };

  /// Tells one writing of a file from the next.
  using Stamp = std::array<std::uint64_t, 3>;

  Stamp sandboxStamp() const;
  bool needsSaving(const Shift& shift) const;
  void start(const Shift& shift, bool forked);
  void collect();

  std::string sandboxName_;
  Stamp stamp_{};                    ///< of the sandbox's previous version, as this left it
  std::optional<std::string> title_; ///< of the named save that it came from
  std::optional<Moment> saved_;
  std::chrono::nanoseconds sinceSaved_{};

  std::future<void> writing_;
  std::string failure_;
};

} // namespace rush
