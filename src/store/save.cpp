#include "store/save.h"

#include "game/describe.h"

namespace rush {

Snapshot::Snapshot(const Shift& shift) : level_(shift.sharedLevel()) {
  Archive archive;
  shift.save(archive);
  state_ = archive.takeBytes();
}

std::string Snapshot::bytesOf(std::span<const Journal> journals) const {
  Archive archive;
  for (Journal journal : journals) journal.describe(archive, *level_->catalog);
  return archive.takeBytes();
}

void Snapshot::write(const std::filesystem::path& file, IfUnusable ifUnusable,
                     std::span<const Journal> journals) const {
  Archive archive;
  writeLevel(archive, *level_);
  writeStored(file, StoredKind::Save, archive.takeBytes() + state_ + bytesOf(journals), ifUnusable);
}

void Snapshot::append(const std::filesystem::path& file, std::span<const Journal> journals) const {
  appendStored(file, bytesOf(journals));
}

void writeSave(const Shift& shift, const std::filesystem::path& file) {
  Snapshot(shift).write(file, IfUnusable::Refuse);
}

std::unique_ptr<Shift> readSave(const std::filesystem::path& file) {
  return readStored(file, StoredKind::Save, [](Archive& archive) {
    auto shift = std::make_unique<Shift>(readLevel(archive), archive);
    const Tick start = shift->factory().ticks();
    while (!archive.finished()) {
      Journal journal;
      journal.describe(archive, *shift->level().catalog);
      archive.require(journal.end - start <= longestJournal, "its journal is too long");
      shift->catchUp(journal);
    }
    shift->perform(Action::adoptRules());
    return shift;
  });
}

} // namespace rush
