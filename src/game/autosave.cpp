#include "game/autosave.h"

#include "game/save.h"
#include "level/data_folder.h"

namespace rush {
namespace fs = std::filesystem;
namespace {

using namespace std::chrono_literals;

constexpr std::size_t sandboxesKept = 20;
constexpr auto afterChange = 1s;
constexpr auto whileRunning = 3s;
/// However large the factory, saving takes at most about one part in this many of the game's time.
constexpr int costShare = 50;
constexpr const char* shiftName = "shift";

Shelf shiftAutosaveShelf() { return {userDataFolder() / "autosaves/shift", StoredKind::Save}; }

} // namespace

Shelf sandboxAutosaveShelf() { return {userDataFolder() / "autosaves/sandbox", StoredKind::Save}; }

std::optional<Shelf::Entry> latestAutosave() {
  std::optional<Shelf::Entry> latest;
  for (const Shelf& shelf : {shiftAutosaveShelf(), sandboxAutosaveShelf()})
    for (const Shelf::Entry& entry : shelf.list())
      if (!latest || entry.written > latest->written) latest = entry;
  return latest;
}

Autosaver::Autosaver(const fs::path& openedFrom) {
  std::error_code error;
  for (const Shelf::Entry& entry : sandboxAutosaveShelf().list())
    if (fs::equivalent(entry.file, openedFrom, error)) sandboxName_ = entry.name;
}

bool Autosaver::needsSaving(const Shift& shift) const {
  if (shift.piloted()) return false;
  // Merely looking at a level must not replace the game that Continue would open.
  const bool untouched =
      shift.changes() == 0 && (shift.sandbox() ? sandboxName_.empty() : shift.elapsed() == 0);
  return !untouched && saved_ != Moment{shift.changes(), shift.elapsed()};
}

void Autosaver::start(const Shift& shift) {
  const auto began = std::chrono::steady_clock::now();
  saved_ = Moment{shift.changes(), shift.elapsed()};
  sinceSaved_ = {};
  if (shift.phase() == Phase::Won) {
    writing_ = std::async(std::launch::async, [shelf = shiftAutosaveShelf()] { shelf.remove(shiftName); });
    return;
  }
  const Shelf shelf = shift.sandbox() ? sandboxAutosaveShelf() : shiftAutosaveShelf();
  if (shift.sandbox() && sandboxName_.empty()) sandboxName_ = shelf.freeName(datedName(shift.level().name));
  const std::string name = shift.sandbox() ? sandboxName_ : shiftName;
  writing_ = std::async(std::launch::async, [shelf, name, snapshot = Snapshot(shift)] {
    snapshot.write(shelf.fileFor(name), IfUnusable::SetAside);
    shelf.keepNewest(sandboxesKept);
  });
  lastCost_ = std::chrono::steady_clock::now() - began;
}

void Autosaver::collect() {
  if (!writing_.valid()) return;
  try {
    writing_.get();
    failure_.clear();
  } catch (const std::exception& error) {
    failure_ = error.what();
    saved_.reset();
  }
}

void Autosaver::update(const Shift& shift, std::chrono::nanoseconds realTime) {
  sinceSaved_ += realTime;
  if (writing_.valid() && writing_.wait_for(0s) != std::future_status::ready) return;
  collect();
  const bool changed = !saved_ || saved_->changes != shift.changes();
  const auto wait =
      std::max<std::chrono::nanoseconds>(changed ? afterChange : whileRunning, costShare * lastCost_);
  if (sinceSaved_ >= wait && needsSaving(shift)) start(shift);
}

void Autosaver::finish(const Shift& shift) {
  collect();
  if (needsSaving(shift)) start(shift);
  collect();
}

} // namespace rush
