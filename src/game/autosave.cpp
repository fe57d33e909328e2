#include "game/autosave.h"

#include "game/forked_job.h"
#include "game/save.h"
#include "game/translate.h"
#include "level/data_folder.h"

#include <sys/stat.h>

namespace rush {
namespace fs = std::filesystem;
namespace {

using namespace std::chrono_literals;

constexpr auto afterChange = 1s;
constexpr auto whileRunning = 3s;
/// On a floor with more tiles, even taking the snapshot could cost a frame.
constexpr int largestSnapshotInFrame = 200 * 200;
constexpr const char* shiftName = "shift";

} // namespace

Shelf shiftAutosaveShelf() { return {userDataFolder() / "autosaves/shift", StoredKind::Save}; }
Shelf sandboxAutosaveShelf() { return {userDataFolder() / "autosaves/sandbox", StoredKind::Save}; }

std::optional<Shelf::Entry> latestAutosave() {
  std::optional<Shelf::Entry> latest;
  for (const Shelf& shelf : {shiftAutosaveShelf(), sandboxAutosaveShelf()})
    for (const Shelf::Entry& entry : shelf.list())
      if (!latest || entry.written > latest->written) latest = entry;
  return latest;
}

Autosaver::Autosaver(const fs::path& openedFrom)
    : sandboxName_(sandboxAutosaveShelf().nameOf(openedFrom).value_or("")), stamp_(sandboxStamp()),
      title_(saveShelf().nameOf(openedFrom)) {}

// Every save replaces the version before it, which damage to the file itself does not.
Autosaver::Stamp Autosaver::sandboxStamp() const try {
  struct stat file {};
  if (sandboxName_.empty() ||
      stat(previousOf(sandboxAutosaveShelf().fileFor(sandboxName_)).c_str(), &file) != 0)
    return {};
  return {file.st_ino, static_cast<std::uint64_t>(file.st_mtim.tv_sec),
          static_cast<std::uint64_t>(file.st_mtim.tv_nsec)};
} catch (const StorageError&) {
  // Saving will report what is wrong with the name.
  return {};
}

bool Autosaver::needsSaving(const Shift& shift) const {
  if (shift.piloted()) return false;
  // Merely looking at a level must not replace the game that Continue would open.
  const std::vector<std::int64_t>& created = shift.factory().ledger().created;
  const bool hasRun =
      std::any_of(created.begin(), created.end(), [](std::int64_t count) { return count > 0; });
  const bool untouched = shift.changes() == 0 && !hasRun && sandboxName_.empty();
  return !untouched && saved_ != Moment::of(shift);
}

void Autosaver::start(const Shift& shift, bool forked) {
  saved_ = Moment::of(shift);
  sinceSaved_ = {};
  if (shift.phase() == Phase::Won) {
    writing_ = std::async(std::launch::async, [shelf = shiftAutosaveShelf()] { shelf.remove(shiftName); });
    return;
  }
  const Shelf shelf = shift.sandbox() ? sandboxAutosaveShelf() : shiftAutosaveShelf();
  if (shift.sandbox() && sandboxName_.empty())
    sandboxName_ = shelf.freeName(datedName(title_.value_or(trData(shift.level().name))));
  // Another copy of the game has carried on the same sandbox, so from here they part.
  else if (sandboxStamp() != stamp_)
    sandboxName_ = shelf.freeName(sandboxName_);
  const std::string name = shift.sandbox() ? sandboxName_ : shiftName;
  const auto write = [shelf, name](const Snapshot& snapshot) {
    snapshot.write(shelf.fileFor(name), IfUnusable::SetAside);
    shelf.removePartialFiles();
  };
  writing_ = forked ? runForked([&] { write(Snapshot(shift)); })
                    : std::async(std::launch::async, write, Snapshot(shift));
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
  stamp_ = sandboxStamp();
}

void Autosaver::update(const Shift& shift, std::chrono::nanoseconds realTime) {
  if (writing_.valid() && writing_.wait_for(0s) != std::future_status::ready) return;
  collect();
  sinceSaved_ += realTime;
  const bool changed = !saved_ || saved_->changes != shift.changes() || saved_->paused != shift.paused();
  if (sinceSaved_ >= (changed ? afterChange : whileRunning) && needsSaving(shift))
    start(shift, shift.factory().width() * shift.factory().height() > largestSnapshotInFrame);
}

void Autosaver::finish(const Shift& shift) {
  collect();
  if (needsSaving(shift)) start(shift, false);
  collect();
}

} // namespace rush
