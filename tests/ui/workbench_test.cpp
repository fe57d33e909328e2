#include "level/samples.h"

#include "level/document/floor_edits.h"
#include "level/files.h"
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

TEST_F(Workbenches, FollowATextEditorAndLoseNothingToIt) {
  Workbench bench(file);
  addWall(bench);
  const std::string mine = bench.document().text();
  folder.write("level.xml", levelWith(R"(<outtake at="2,2"/>)"));
  bench.update();
  EXPECT_EQ(bench.level()->floor.outtakes.size(), 1);
  bench.document().undo();
  EXPECT_EQ(bench.document().text(), mine);

  folder.write("level.xml", "<level half done");
  bench.update();
  EXPECT_EQ(bench.problems().size(), 1);
  bench.save();
  bench.update();
  EXPECT_EQ(onDisk(), mine);
  EXPECT_EQ(textOf(bench.problems()), "");
  EXPECT_EQ(readFile(entriesOf(folder / "home/rushorder/drafts").at(0), 99), "<level half done");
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

TEST_F(Workbenches, SaveACopyWithItsModels) {
  folder.write("art/a.obj", triangleObj);
  folder.write("level.xml", levelWith(R"(<prop at="3,3" model="art/a.obj"/>)"));
  Workbench bench(file);
  addWall(bench);
  EXPECT_EQ(readLevelFile(bench.saveCopyIn(ownLevelsFolder())).level.value().floor.solids.size(), 2);
}

} // namespace
} // namespace rush
