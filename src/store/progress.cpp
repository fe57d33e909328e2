#include "store/progress.h"

#include "base/data_folder.h"
#include "base/system.h"
#include "base/translate.h"
#include "store/replay_file.h"
#include "store/shelf.h"

namespace rush {
namespace fs = std::filesystem;
namespace {

using Records = std::vector<std::pair<std::pair<std::string, std::size_t>, LevelRecord>>;

constexpr std::size_t replaysKept = 100;
constexpr const char* fileName = "levels.progress";

void describeRecords(Archive& archive, Records& records) {
  archive.list(records, [&](Records::value_type& entry) {
    LevelRecord& record = entry.second;
    auto& [level, crew] = entry.first;
    archive.text(level);
    archive.flag(record.finished);
    archive.number(record.medal, Medal::None, Medal::Gold);
    archive.flag(record.safetyBadge);
    for (std::optional<std::int64_t>* best : {&record.bestTime, &record.fewestMachines, &record.shortestWalk})
      archive.optional(*best, [&](std::int64_t& value) { archive.count(value); });
    if (archive.format() < 2) {
      crew = 1;
      return;
    }
    archive.number(crew, 1, mostPlayers);
    archive.optional(record.mostEarned, [&](std::int64_t& value) { archive.count(value); });
  });
}

Records readRecords(const fs::path& file) {
  Records records;
  std::error_code error;
  if (fs::exists(file, error))
    readStored(file, StoredKind::Progress, [&](Archive& archive) { describeRecords(archive, records); });
  return records;
}

/// Records only ever improve, so merging in any order loses nothing.
void merge(LevelRecord& record, const LevelRecord& other) {
  const auto keepLeast = [](std::optional<std::int64_t>& best, std::optional<std::int64_t> value) {
    if (value && (!best || value < best)) best = value;
  };
  record.finished = record.finished || other.finished;
  record.medal = std::max(record.medal, other.medal);
  record.safetyBadge = record.safetyBadge || other.safetyBadge;
  record.mostEarned = std::max(record.mostEarned, other.mostEarned);
  keepLeast(record.bestTime, other.bestTime);
  keepLeast(record.fewestMachines, other.fewestMachines);
  keepLeast(record.shortestWalk, other.shortestWalk);
}

LevelRecord recordOfWin(const Shift& shift) {
  const Result result = shift.result();
  if (!shift.rules().medals) return {.finished = true, .safetyBadge = result.safetyBadge};
  if (shift.rules().earnings)
    return {true,          result.medal,   result.safetyBadge, std::nullopt, result.machines,
            result.walked, result.earnings};
  return {true, result.medal, result.safetyBadge, result.time, result.machines, result.walked};
}

Shelf bestRunShelf(const fs::path& folder, std::size_t crew) {
  return {crew == 1 ? folder : folder / ("crew-" + std::to_string(crew)), StoredKind::Replay};
}

} // namespace

Progress::Progress() : folder_(userDataFolder() / "progress") {
  const FolderLock turn(folder_);
  mergeFromDisk();
  // What was rescued from the file before goes back where the next start will look for it.
  if (!notice_.empty() && !records_.empty()) store();
}

void Progress::mergeFromDisk() {
  const fs::path file = folder_ / fileName;
  for (const fs::path& source : {file, previousOf(file)}) {
    try {
      for (const auto& [id, record] : readRecords(source)) merge(records_[id], record);
      return;
    } catch (const StorageError& error) {
      if (source == file) notice_ = trf("Your progress could not be read: {}.", error.reason());
    }
    try {
      const fs::path aside = setAside(source);
      if (source == file) notice_ += " " + trf("The file is kept as {}.", aside.string());
    } catch (const StorageError&) {
      // It stays where it is, and writing never replaces a file that cannot be read.
      continue;
    }
  }
}

void Progress::store() {
  Records records(records_.begin(), records_.end());
  Archive archive;
  describeRecords(archive, records);
  try {

    writeStored(folder_ / fileName, StoredKind::Progress, archive.takeBytes());
  } catch (const StorageError& error) {
    notice_ = trf("Your progress is not being saved: {}", error.what());
  }
}

LevelRecord Progress::recordOf(const std::string& levelId, std::size_t crew) const {
  const auto found = records_.find({levelId, crew});
  LevelRecord record = found == records_.end() ? LevelRecord{} : found->second;
  for (auto any = records_.lower_bound({levelId, 0}); any != records_.end() && any->first.first == levelId;
       ++any)
    record.finished = record.finished || any->second.finished;
  return record;
}

bool Progress::unlocked(std::span<const std::string> levelIds, std::size_t index) const {
  if (index == 0) return true;
  const std::span<const std::string> fromPrevious = levelIds.subspan(std::max<std::size_t>(index, 2) - 2);
  return std::any_of(fromPrevious.begin(), fromPrevious.end(),
                     [this](const std::string& id) { return recordOf(id).finished; });
}

void Progress::keepReplay(const std::string& levelId, const Shift& shift) {
  const std::optional<Replay> replay = replayOf(shift);
  if (!replay) return;
  const Shelf shelf = replayShelf();
  writeReplay(*replay, shelf.fileFor(shelf.freeName(datedName(shift.level().name))));
  shelf.keepNewest(replaysKept);
  if (shift.phase() != Phase::Won || !shift.rules().medals) return;
  const std::optional<Replay> best = bestRun(levelId, shift.level(), shift.crewSize());
  const bool richer =
      shift.rules().earnings && shift.result().earnings > recordOf(levelId, shift.crewSize()).mostEarned;
  if (!best || richer || replay->length < best->length)
    writeReplay(*replay, bestRunShelf(folder_, shift.crewSize()).fileFor(levelId), IfUnusable::SetAside);
}

LevelRecord Progress::record(const std::string& levelId, const Shift& shift) {
  const LevelRecord before = recordOf(levelId, shift.crewSize());
  if (!shift.over() || shift.assisted()) return before;
  try {
    keepReplay(levelId, shift);
  } catch (const StorageError& error) {
    notice_ = trf("The replay could not be saved: {}", error.what());
  }
  if (shift.phase() != Phase::Won) return before;

  merge(records_[{levelId, shift.crewSize()}], recordOfWin(shift));
  std::error_code reportedByStore;
  fs::create_directories(folder_, reportedByStore);
  // Another copy of the game may have written since this one read.
  const FolderLock turn(folder_);
  mergeFromDisk();
  store();
  return before;
}

std::optional<Replay> Progress::bestRun(const std::string& levelId, const Level& level,
                                        std::size_t crew) const {
  const Shelf shelf = bestRunShelf(folder_, crew);
  if (!shelf.has(levelId)) return std::nullopt;
  try {
    Replay replay = readReplay(shelf.fileFor(levelId));
    if (replay.level->source.levelXml != level.source.levelXml) return std::nullopt;
    return replay;
  } catch (const StorageError&) {
    return std::nullopt;
  }
}

} // namespace rush
