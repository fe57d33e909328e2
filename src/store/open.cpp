#include "store/open.h"

#include "level/read/reader.h"
#include "store/replay_file.h"
#include "store/save.h"

namespace rush {

std::unique_ptr<Shift> openShift(const std::filesystem::path& file) {
  const std::optional<StoredKind> kind = storedKindOf(file);
  // A save that has lost its first line is still no level, and XML errors would only confuse.
  if (!kind && !namedAsStored(file)) return std::make_unique<Shift>(openLevel(file));
  if (kind == StoredKind::Replay) return watchReplay(readReplay(file));
  std::unique_ptr<Shift> shift = readSave(file);
  releaseKeys(*shift);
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
