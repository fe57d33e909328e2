#include "game/play.h"

#include "base/data_folder.h"
#include "level/limits.h"
#include "level/pack/pack_sharing.h"
#include "plan/review.h"
#include "plan/verify.h"
#include "store/progress.h"

namespace rush {
namespace {
namespace fs = std::filesystem;

TEST(Review, HoldsTheMedalsAgainstParToTheTick) {
  Level level = *sawLevel();
  const Tick par = verifySolution(sawLevel()).result.time;
  level.medals = {.silver = par, .gold = par};
  EXPECT_EQ(textOf(reviewLevel(level)), "");
  level.medals = {.silver = par, .gold = par - 1};
  EXPECT_THAT(textOf(reviewLevel(level)), testing::ContainsRegex("warning: gold at [0-9.]+ s is under par"));
  level.medals = {.silver = par - 1, .gold = par - 1};
  EXPECT_THAT(textOf(reviewLevel(level)), testing::HasSubstr("are under par"));
}

/// A data folder of the first release, in which Ada's pack had replaced Cy's, and its level was won.
class FirstReleasePacks : public WithHome {
protected:
  FirstReleasePacks() {
    fs::create_directories(userDataFolder());
    fs::copy(SOURCE_DIR "/tests/game/released_packs", userDataFolder(), fs::copy_options::recursive);
  }

  static bool hasMedalAndBestRun(const Pack& pack) {
    const Level& level = *pack.levels().at(0)->level;
    const std::string id = pack.id + "/" + level.id;
    return Progress().recordOf(id).medal == Medal::Bronze && Progress().bestRun(id, level);
  }

  fs::path installed() const { return userPacksFolder() / "my-levels"; }
};

TEST_F(FirstReleasePacks, KeepTheirMedalsThroughAnUpdateAndShareThemWithNobody) {
  EXPECT_TRUE(hasMedalAndBestRun(readPack(installed())));
  fs::copy(installed(), home / "next");
  home.write("next/notes.txt", "new");
  const InstalledPack update = installPack(home / "next");
  EXPECT_EQ(update.folder, installed());
  EXPECT_TRUE(hasMedalAndBestRun(update));

  std::string list = readFile(home / "next/pack.xml", limits::mebibyte);
  home.write("next/pack.xml", list.replace(list.find("Ada"), 3, "Bo"));
  EXPECT_FALSE(hasMedalAndBestRun(installPack(home / "next")));
  EXPECT_TRUE(hasMedalAndBestRun(readPack(installed())));
}

TEST_F(FirstReleasePacks, OneThatANamesakeReplacedComesBackBesideIt) {
  const Pack pack = readPack(installed());
  EXPECT_EQ(readPack(restorePack(earlierVersionsOf(pack).at(0), pack)).author, "Cy");
  EXPECT_EQ(readPack(installed()).author, "Ada");
}

} // namespace
} // namespace rush
