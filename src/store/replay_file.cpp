#include "store/replay_file.h"

#include "game/describe.h"

namespace rush {
namespace {

void describeRun(Archive& archive, Replay& replay) {
  archive.flag(replay.relaxed);
  describeTick(archive, replay.length);
  replay.recording.describe(archive, *replay.level->catalog);
}

} // namespace

void writeReplay(const Replay& replay, const std::filesystem::path& file, IfUnusable ifUnusable) {
  Replay stored = replay;
  Archive archive;
  writeLevel(archive, *stored.level);
  describeRun(archive, stored);
  writeStored(file, StoredKind::Replay, archive.takeBytes(), ifUnusable);
}

Replay readReplay(const std::filesystem::path& file) {
  return readStored(file, StoredKind::Replay, [](Archive& archive) {
    Replay replay{readLevel(archive)};
    describeRun(archive, replay);
    return replay;
  });
}

} // namespace rush
