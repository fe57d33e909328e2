#include "level/samples.h"

#include "level/check/check.h"
#include "level/document/floor_edits.h"
#include "level/document/map_edits.h"

namespace rush {
namespace {

std::vector<std::string> mapOf(const Document& document) {
  std::vector<std::string> rows;
  for (const auto& cells : rowsOfMap(document, *document.root().child("floor")->child("map"))) {
    rows.emplace_back();
    for (const std::size_t cell : cells) rows.back() += document.text()[cell];
  }
  return rows;
}

std::string fiveByFive(std::string_view floor, std::string_view rest = "") {
  return fmt::format("<level format='1' name='a'>\n<floor width='5' height='5'>{}</floor>{}</level>", floor,
                     rest);
}

constexpr auto splitByACanal = "<map>..~..\n..~..\n..~..\n..~..\n..~..</map><start at='0,0'/>";

TEST(Land, IsPaintedIntoANewMapAsOneStepAndOustsWhatStoodThere) {
  const std::string before =
      fiveByFive("<wall path='0,1 4,1'/><person id='dot' at='2,3'><line>Hi.</line></person>",
                 "<machines><belt path='0,4 4,4'/></machines>");
  Document document(before, "level.xml");
  put(document, Layer::Start, {{"canal", {{"at", "2,0"}, {"to", "3,4"}}}});
  EXPECT_THAT(mapOf(document), testing::Each("..~~."));
  const Level level = goodLevel(document.bytes());
  EXPECT_EQ(level.machines.size(), 3U);
  EXPECT_EQ(std::ranges::count(level.floor.solids, Ground::Wall, &SolidTile::ground), 3);
  EXPECT_TRUE(level.cast.people.at(0).beat.empty());
  EXPECT_EQ(level.cast.people.at(0).lines.size(), 1U);
  document.undo();
  EXPECT_EQ(document.bytes(), before);
}

TEST(Land, IsErasedPaintedOverAndGrowsWithTheFloor) {
  Document document(fiveByFive(splitByACanal), "level.xml");
  erase(document, Layer::Start, {{2, 2}, {2, 2}});
  put(document, Layer::Start,
      {{"yard", {{"at", "4,4"}}}, {"road", {{"at", "2,1"}}}, {"wall", {{"at", "2,3"}}}});
  resizeFloor(document, {{0, -1}, {5, 4}});
  EXPECT_THAT(mapOf(document),
              testing::ElementsAre("..~...", "..~...", "..=...", "......", "..#...", "..~.--"));
}

TEST(Land, TakesNothingButATunnelUnderItAndIsNoWayToARack) {
  const auto problemsOf = [](std::string_view floor, std::string_view rest) {
    const LevelReading reading = readLevelText(fiveByFive(splitByACanal + std::string(floor), rest));
    return textOf(reading.level ? checkLevel(*reading.level) : reading.problems);
  };
  EXPECT_EQ(problemsOf("", "<machines><tunnel at='1,1' to='3,1'/></machines>"), "");
  EXPECT_THAT(problemsOf("<outtake at='2,1'/>", ""), testing::HasSubstr("land outside"));
  EXPECT_THAT(problemsOf("", "<solution><belt path='0,1 4,1'/></solution>"),
              testing::HasSubstr("outside the hall"));
  EXPECT_THAT(problemsOf("<rack at='3,1' machine='belt' count='1'/>", ""),
              testing::HasSubstr("cannot be reached"));
}

TEST(StartingStock, CountsAsSupplyIfAnArmCanTakeIt) {
  const auto problemsWith = [](std::string_view rack, int ordered) {
    return textOf(checkLevel(
        goodLevel(levelWith(fmt::format("<outtake at='11,3'/><rack at='0,0' machine='{}' count='1'/>", rack),
                            fmt::format("<machines><storage at='9,3' holds='log' count='5'/></machines>"
                                        "<order time='60'><deliver item='log' count='{}'/></order>",
                                        ordered)))));
  };
  EXPECT_EQ(problemsWith("arm", 5), "");
  EXPECT_THAT(problemsWith("arm", 6), testing::HasSubstr("at most 5"));
  EXPECT_THAT(problemsWith("belt", 5), testing::HasSubstr("no arm to take log out of its storage"));
}

} // namespace
} // namespace rush
