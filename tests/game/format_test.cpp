#include "base/data_folder.h"
#include "game/play.h"
#include "game/sandbox.h"
#include "plan/verify.h"
#include "store/blueprint_file.h"
#include "store/open.h"
#include "store/progress.h"
#include "store/replay_file.h"
#include "store/save.h"
#include "store/shelf.h"

// The files in stored/ were written in format 1. Players have files like them, so never remake them.

namespace rush {
namespace {

namespace fs = std::filesystem;

fs::path stored(const char* name) { return fs::path(SOURCE_DIR) / "tests/game/stored" / name; }

using FormatOne = WithHome;

TEST_F(FormatOne, ASaveIsPlayedOnToAWin) {
  const std::unique_ptr<Shift> shift = openShift(stored("mid-run.save"));
  EXPECT_TRUE(shift->player().errand.has_value());
  EXPECT_EQ(shift->player().slot.kind, MachineKind::Belt);
  runToEnd(*shift);
  EXPECT_EQ(shift->phase(), Phase::Won);
  EXPECT_EQ(shift->elapsed(), 1414);
}

TEST_F(FormatOne, AReplayWinsOnTheSameTick) {
  const Replay replay = readReplay(stored("planks.replay"));
  const Verification rerun = verifyReplay(replay);
  EXPECT_TRUE(rerun.won);
  EXPECT_EQ(rerun.result.time, replay.length);
}

TEST_F(FormatOne, AReplayOfEveryKindOfActionEndsInTheSameFactory) {
  const Replay replay = readReplay(stored("random.replay"));
  const std::unique_ptr<Shift> shift = watchReplay(replay);
  runTicks(*shift, replay.length);
  EXPECT_EQ(shift->factory().checksum(), 0x1d06496ffe3af159U);
}

TEST_F(FormatOne, AFileKeepsItsFormatWhenImportedAndExported) {
  const fs::path exported = userDataFolder() / "shared.save";
  exportFile(importFile(stored("mid-run.save")).entry.file, exported);
  EXPECT_EQ(readStored(exported, StoredKind::Save, [](Archive& archive) { return archive.format(); }), 1);
  writeSave(*readSave(exported), exported);
  EXPECT_EQ(readStored(exported, StoredKind::Save).format, 2);
}

TEST_F(FormatOne, ProgressIsRead) {
  fs::create_directories(userDataFolder() / "progress");
  fs::copy(stored("levels.progress"), userDataFolder() / "progress");
  EXPECT_EQ(Progress().recordOf("planks").medal, Medal::Bronze);
  EXPECT_EQ(Progress().recordOf("planks").bestTime, 1414);
}

TEST_F(FormatOne, ABlueprintIsPasted) {
  const std::unique_ptr<Shift> shift = newSandbox();
  shift->perform(Action::rebuild(
      FloorEdit::paste(readBlueprint(stored("line.blueprint"), shift->factory().catalog()), {1, 1})));
  EXPECT_EQ(layoutOf(*shift).size(), 13);
  EXPECT_EQ(shift->factory().intakeAt({1, 4})->items, std::vector{itemOf(*shift, "log")});
}

} // namespace
} // namespace rush
