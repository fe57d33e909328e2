#include "level/samples.h"

#include "base/files.h"
#include "level/document/floor_edits.h"
#include "level/limits.h"
#include "ui/editor/workbench.h"

#include <thread>

namespace rush {
namespace {
namespace fs = std::filesystem;

using testing::HasSubstr;

class Workbenches : public testing::Test {
protected:
  Workbenches() { setenv("XDG_DATA_HOME", (folder / "home").c_str(), 1); }

  static void addWall(Workbench& bench, const std::string& at = "1,1") {
    put(bench.document(), Layer::Start, {NewTag{"wall", {{"at", at}}}});
    bench.update();
  }
  std::string onDisk() const { return readFile(file, limits::fileBytes); }

  const std::string newer = levelWith(R"(<outtake at="2,2"/>)");
  ScratchFolder folder;
  fs::path file = folder.write("level.xml", levelWith(""));
};

TEST_F(Workbenches, SaveEveryShippedLevelByteForByte) {
  int count = 0;
  for (const auto& entry : fs::recursive_directory_iterator(SOURCE_DIR "/levels")) {
    if (entry.path().extension() != ".xml" || entry.path().filename() == "pack.xml") continue;
    const std::string bytes = readFile(entry.path(), limits::fileBytes);
    folder.write("level.xml", bytes);
    Workbench bench(file);
    EXPECT_FALSE(bench.unsaved());
    EXPECT_EQ(textOf(bench.problems()), "");
    fs::remove(file);
    bench.save();
    EXPECT_EQ(onDisk(), bytes) << entry.path();
    ++count;
  }
  EXPECT_GT(count, 40);
}

TEST_F(Workbenches, BringBackEditsAfterACrash) {
  // Nothing is told that it is closing.
  Workbench crashed(file);
  addWall(crashed);
  EXPECT_EQ(onDisk(), levelWith(""));

  Workbench bench(file);
  EXPECT_EQ(bench.document().text(), crashed.document().text());
  EXPECT_TRUE(bench.unsaved());
  EXPECT_EQ(bench.takeNotices().size(), 1);
  bench.document().undo();
  bench.update();
  EXPECT_FALSE(bench.unsaved());
  EXPECT_FALSE(Workbench(file).unsaved());
}

TEST_F(Workbenches, FollowATextEditorWhileTheyHaveNoChangesOfTheirOwn) {
  Workbench bench(file);
  folder.write("level.xml", "<level half done");
  bench.update();
  EXPECT_EQ(bench.problems().size(), 1);
  EXPECT_FALSE(bench.save());
  EXPECT_EQ(onDisk(), "<level half done");

  folder.write("level.xml", newer);
  EXPECT_EQ(Workbench(file).document().text(), newer);
  bench.update();
  EXPECT_FALSE(bench.takeNewConflict());
  EXPECT_FALSE(bench.unsaved());
  EXPECT_EQ(bench.document().text(), newer);
  bench.document().undo();
  EXPECT_EQ(bench.document().text(), levelWith(""));
}

TEST_F(Workbenches, KeepTheirChangesAndTheDraftWhenTheFileChangesToo) {
  Workbench bench(file);
  addWall(bench);
  const std::string mine = bench.document().text();
  folder.write("level.xml", levelWith(""));
  bench.update();
  EXPECT_FALSE(bench.takeNewConflict()) << "it was only touched";

  folder.write("level.xml", newer);
  bench.update();
  EXPECT_TRUE(bench.unsaved());
  EXPECT_TRUE(bench.takeNewConflict());
  EXPECT_FALSE(bench.takeNewConflict());
  EXPECT_EQ(readLevelBytes(draftOf(file)), mine);

  bench.useFile();
  bench.update();
  EXPECT_EQ(bench.document().text(), newer);
  EXPECT_FALSE(bench.unsaved());
  bench.document().undo();
  EXPECT_EQ(bench.document().text(), mine);
}

TEST_F(Workbenches, LookAtTheFileOnceMoreBeforeSaving) {
  Workbench bench(file);
  addWall(bench);
  folder.write("level.xml", newer);
  EXPECT_FALSE(bench.save());
  EXPECT_EQ(onDisk(), newer);
  EXPECT_TRUE(bench.overwrite());
  EXPECT_EQ(onDisk(), bench.document().text());
  EXPECT_THAT(entriesOf(draftOf(file).parent_path()), testing::IsEmpty());
}

TEST_F(Workbenches, NeverSaveAnOldDraftOverANewerFileUnasked) {
  Workbench first(file);
  addWall(first);
  const auto written = fs::last_write_time(file);
  folder.write("level.xml", newer);
  fs::last_write_time(file, written);
  for (const char* at : {"3,1", "4,1"}) {
    Workbench bench(file);
    EXPECT_THAT(bench.document().text(), HasSubstr(R"(<wall at="1,1"/>)"));
    EXPECT_TRUE(bench.takeNewConflict());
    bench.document().undo();
    bench.update();
    bench.document().redo();
    addWall(bench, at);
    EXPECT_FALSE(bench.save());
    EXPECT_EQ(onDisk(), newer);
  }
}

TEST_F(Workbenches, OpenAStoredDraftThatDoesNotSayWhatItComesFrom) {
  const fs::path stored = entriesOf(SOURCE_DIR "/tests/ui/stored/drafts").at(0);
  EXPECT_EQ(draftOf("/tmp/rushorder-stored/level.xml").filename(), stored.filename());
  const std::string draft = readFile(stored, limits::fileBytes);
  writeFileSafely(draftOf(file), draft);
  for (int opening = 0; opening < 2; ++opening) {
    Workbench bench(file);
    EXPECT_EQ(bench.document().bytes(), draft);
    EXPECT_TRUE(bench.level());
    EXPECT_FALSE(bench.save());
  }
  EXPECT_TRUE(Workbench(file).overwrite());
  EXPECT_EQ(onDisk(), draft);
}

TEST_F(Workbenches, LeaveEachOthersDraftsAlone) {
  Workbench one(file);
  Workbench other(file);
  addWall(one);
  other.keepDraft();
  EXPECT_EQ(readLevelBytes(draftOf(file)), one.document().text());
  addWall(other, "2,2");
  addWall(other, "3,3");
  EXPECT_EQ(readLevelBytes(draftOf(file)), one.document().text());
  EXPECT_EQ(readLevelBytes(ownLevelsFolder() / "level-unsaved.xml"), other.document().text());
  EXPECT_TRUE(other.save());
  EXPECT_THAT(entriesOf(ownLevelsFolder()), testing::IsEmpty());
  EXPECT_FALSE(one.save());
}

TEST_F(Workbenches, SayWhyADraftOrAnEditFailed) {
  folder.write("home/rushorder/drafts", "in the way");
  Workbench bench(file);
  addWall(bench);
  EXPECT_THAT(bench.keepDraft(), HasSubstr("cannot write"));
  put(bench.document(), Layer::Start, {{"prop", {{"at", "3,3"}, {"model", "caf\xe9.obj"}}}});
  bench.update();
  EXPECT_THAT(bench.takeNotices(), testing::Contains(HasSubstr("not UTF-8")));
}

TEST_F(Workbenches, ShowWhatIsRightOfAWrongLevel) {
  Workbench bench(file);
  addWall(bench);
  addWall(bench, "99,1");
  EXPECT_FALSE(bench.level());
  EXPECT_EQ(bench.picture()->floor.solids.size(), 1);
  EXPECT_THAT(textOf(bench.problems()), HasSubstr("off the floor"));
}

TEST_F(Workbenches, ProveTheSolutionAgainAfterEachEdit) {
  Workbench bench(folder / "new.xml");
  const auto wins = [&] {
    for (bench.update(); bench.verifying(); bench.update())
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    return bench.verification().value().won;
  };
  EXPECT_TRUE(wins());
  erase(bench.document(), Layer::Solution, {{7, 3}, {7, 3}});
  EXPECT_FALSE(wins());
}

TEST_F(Workbenches, WarnOfMedalsThatTheSolutionDoesNotEarn) {
  Workbench bench(folder / "new.xml");
  DocumentEdit edit(bench.document());
  edit.set(*bench.document().root().child("medals"), "gold", "1");
  edit.commit();
  for (bench.update(); bench.verifying(); bench.update()) std::this_thread::yield();
  EXPECT_TRUE(bench.verification().value().won);
  EXPECT_THAT(textOf(bench.problems()), HasSubstr("under par"));
}

TEST_F(Workbenches, SaveACopyWithItsModels) {
  folder.write("art/a.obj", triangleObj);
  folder.write("level.xml", levelWith(R"(<prop at="3,3" model="art/a.obj"/>)"));
  Workbench bench(file);
  addWall(bench);
  bench.saveCopyAs(ownLevelsFolder() / "copy.xml");
  EXPECT_EQ(readLevelFile(ownLevelsFolder() / "copy.xml").level.value().floor.solids.size(), 2);
}

} // namespace
} // namespace rush
