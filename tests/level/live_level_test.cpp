#include "level/samples.h"

#include "base/files.h"
#include "level/live_level.h"

namespace rush {
namespace {
namespace fs = std::filesystem;

using testing::HasSubstr;

/// Every save here changes a file's size or replaces it, so no test depends on the clock.
class LiveLevels : public testing::Test {
protected:
  LiveLevel follow(std::string_view floor) {
    save(floor);
    return LiveLevel(std::make_shared<const Level>(readLevelFile(file).level.value()));
  }
  void save(std::string_view floor, std::string_view rest = "") {
    folder.write("level.xml", levelWith(floor, rest));
  }

  ScratchFolder folder;
  fs::path file = folder / "level.xml";
};

TEST_F(LiveLevels, FollowASaveInPlaceOrByRenaming) {
  LiveLevel live = follow("");
  EXPECT_FALSE(live.poll());
  save(R"(<wall at="1,1"/>)");
  EXPECT_EQ(live.poll()->floor.solids.size(), 1);
  EXPECT_FALSE(live.poll());
  writeFileSafely(file, levelWith(R"(<wall at="2,2"/>)"));
  EXPECT_EQ(live.poll()->floor.solids.at(0).at.x, 2);
}

TEST_F(LiveLevels, IgnoreASaveThatChangesNothing) {
  LiveLevel live = follow("");
  writeFileSafely(file, levelWith(""));
  EXPECT_FALSE(live.poll());
}

TEST_F(LiveLevels, ListErrorsWithTheirTilesUntilTheyAreMended) {
  LiveLevel live = follow("");
  save(R"(<wall at="1,1"/><outtake at="1,1"/>)");
  EXPECT_FALSE(live.poll());
  EXPECT_TRUE(live.stale());
  EXPECT_EQ(tileText(live.problems().at(0).tiles.at(0)), "1,1");
  fs::remove(file);
  EXPECT_FALSE(live.poll());
  EXPECT_THAT(textOf(live.problems()), HasSubstr("level.xml"));
  save("");
  EXPECT_TRUE(live.poll());
  EXPECT_EQ(textOf(live.problems()), "");
}

TEST_F(LiveLevels, PlayALevelThatCannotBeWonAndSayWhy) {
  LiveLevel live = follow("");
  save("", R"(<order time="9"><deliver item="chip" count="1"/></order>)");
  EXPECT_TRUE(live.poll());
  EXPECT_FALSE(live.stale());
  EXPECT_THAT(textOf(live.problems()), HasSubstr("nothing here can make chip"));
}

TEST_F(LiveLevels, FollowAModelAndItsTexture) {
  folder.write("art/a.obj", "mtllib a.mtl\nusemtl m\n" + std::string(triangleObj));
  folder.write("art/a.mtl", "newmtl m\nmap_Kd skin.png\n");
  folder.write("art/skin.png", "P6 1 1 255 rgb");
  LiveLevel live = follow(R"(<prop at="1,1" model="art/a.obj"/>)");
  folder.write("art/skin.png", "broken");
  EXPECT_FALSE(live.poll());
  EXPECT_THAT(textOf(live.problems()), HasSubstr("skin.png"));
  folder.write("art/skin.png", "P6 2 1 255 rgbrgb");
  EXPECT_TRUE(live.poll());
  folder.write("art/a.obj", triangleObj);
  EXPECT_TRUE(live.poll());
}

TEST_F(LiveLevels, WaitForAFileThatWouldNotOpen) {
  save(R"(<prop at="1,1" model="a.obj"/>)");
  folder.write("a.obj", "");
  LiveLevel live(file);
  EXPECT_THAT(textOf(live.problems()), HasSubstr("a.obj"));
  folder.write("a.obj", triangleObj);
  EXPECT_TRUE(live.poll());
}

} // namespace
} // namespace rush
