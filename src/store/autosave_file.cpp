#include "store/autosave_file.h"

#include "base/translate.h"

#include <utility>

namespace rush {
namespace fs = std::filesystem;
namespace {

/// Of each game, for each occasion.
constexpr std::size_t versionsKept = 8;

bool isWholeSave(const fs::path& file) {
  try {
    readStored(file, StoredKind::Save);
    return true;
  } catch (const StorageError&) {
    return false;
  }
}

} // namespace

AutosaveFile::AutosaveFile(Shelf shelf, std::string name, bool nameIsFixed, const fs::path& openedFrom)
    : shelf_(std::move(shelf)), name_(std::move(name)), nameIsFixed_(nameIsFixed) {
  const std::optional<std::string> opened = shelf_.nameOf(openedFrom);
  if (opened == name_)
    own_ = stampOf(openedFrom);
  else
    formerly_ = opened;
}

AutosaveFile AutosaveFile::forSandbox(const Level& level, const fs::path& openedFrom) {
  const Shelf shelf = sandboxAutosaveShelf();
  const std::string title = saveShelf().nameOf(openedFrom).value_or(trData(level.name));
  return {shelf, shelf.nameOf(openedFrom).value_or(datedName(shortName(title))), false, openedFrom};
}

AutosaveFile AutosaveFile::forShift(const std::string& levelKey, const Level& level,
                                    const fs::path& openedFrom) {
  return {shiftAutosaveShelf(), shiftAutosaveName(levelKey, level), true, openedFrom};
}

fs::path AutosaveFile::versionFile(Occasion occasion) const {
  const Shelf shelf = earlierVersionShelf();
  const std::string title = shortName(autosaveTitle(name_), 150);
  const std::string name =
      occasion == Occasion::Routine ? trf("{}, earlier", title) : trf("{}, before erasing", title);
  shelf.keepNewest(versionsKept - 1, name);
  return shelf.fileFor(shelf.freeName(name));
}

void AutosaveFile::keepVersion(const SavedMoment& moment, Occasion occasion) const {
  moment.snapshot->write(versionFile(occasion), IfUnusable::SetAside, moment.journals);
}

void AutosaveFile::makeWay() {
  const fs::path file = shelf_.fileFor(name_);
  if (stampOf(file) == own_) return;
  written_.reset();
  // Writing sets a damaged one aside. A whole one is another go at the level, or another copy of the game's.
  if (!isWholeSave(file)) return;
  if (nameIsFixed_)
    copyStored(file, versionFile(Occasion::Routine), StoredKind::Save);
  else
    name_ = shelf_.freeName(name_);
}

void AutosaveFile::store(const SavedMoment& moment) {
  makeWay();
  const fs::path file = shelf_.fileFor(name_);
  const bool appends = std::exchange(written_, nullptr) == moment.snapshot;
  try {
    if (appends)
      moment.snapshot->append(file, std::span(moment.journals).subspan(journalsWritten_));
    else
      moment.snapshot->write(file, IfUnusable::SetAside, moment.journals);
  } catch (const StorageError&) {
    // Half an addition is still this game's own.
    if (appends) own_ = stampOf(file);
    throw;
  }
  own_ = stampOf(file);
  written_ = moment.snapshot;
  journalsWritten_ = moment.journals.size();
  if (appends) return;
  shelf_.removePartialFiles();
  if (const std::optional<std::string> former = std::exchange(formerly_, std::nullopt))
    shelf_.remove(*former);
}

void AutosaveFile::discard() {
  if (exists() && stampOf(shelf_.fileFor(name_)) == own_) shelf_.remove(name_);
  if (const std::optional<std::string> former = std::exchange(formerly_, std::nullopt))
    shelf_.remove(*former);
  own_ = {};
  written_.reset();
}

} // namespace rush
