#include "game/open.h"

#include "game/replay.h"
#include "game/save.h"
#include "level/reader.h"

namespace rush {

std::shared_ptr<const Level> levelOf(LevelReading reading) {
  if (reading.level) return std::make_shared<const Level>(std::move(*reading.level));
  std::string lines;
  for (const Problem& problem : reading.problems) lines += (lines.empty() ? "" : "\n") + problem.text();
  throw std::runtime_error(lines);
}

std::shared_ptr<const Level> openLevel(const std::filesystem::path& file) {
  return levelOf(readLevelFile(file));
}

std::unique_ptr<Shift> openShift(const std::filesystem::path& file) {
  const std::optional<StoredKind> kind = storedKindOf(file);
  // A save that has lost its first line is still no level, and XML errors would only confuse.
  if (!kind && !namedAsStored(file)) return std::make_unique<Shift>(openLevel(file));
  if (kind == StoredKind::Replay) return watchReplay(readReplay(file));
  std::unique_ptr<Shift> shift = readSave(file);
  // The keys that were down when it was saved are up by now.
  shift->perform(Action::steer(0, 0));
  shift->perform(Action::stopLaying());
  return shift;
}

std::optional<std::filesystem::path> saveBefore(const std::filesystem::path& file) {
  try {
    readStored(previousOf(file), StoredKind::Save);
    return previousOf(file);
  } catch (const StorageError&) {
    return std::nullopt;
  }
}

} // namespace rush
