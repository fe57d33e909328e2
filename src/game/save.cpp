#include "game/save.h"

#include "game/describe.h"
#include "game/replay.h"

namespace rush {

Snapshot::Snapshot(const Shift& shift) : level_(shift.sharedLevel()) {
  Archive archive;
  shift.save(archive);
  state_ = archive.takeBytes();
}

void Snapshot::write(const std::filesystem::path& file, IfUnusable ifUnusable) const {
  Archive archive;
  writeLevel(archive, *level_);
  writeStored(file, StoredKind::Save, archive.takeBytes() + state_, ifUnusable);
}

void writeSave(const Shift& shift, const std::filesystem::path& file) {
  Snapshot(shift).write(file, IfUnusable::Refuse);
}

std::unique_ptr<Shift> readSave(const std::filesystem::path& file) {
  return readStored(file, StoredKind::Save, [](Archive& archive) {
    auto shift = std::make_unique<Shift>(readLevel(archive), archive);
    adoptRules(*shift);
    return shift;
  });
}

} // namespace rush
