#include "level/samples.h"

#include "base/files.h"
#include "level/limits.h"
#include "level/xml/encoding.h"

namespace rush {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

void expectEverything(const Level& level) {
  const Catalog& catalog = *level.catalog;
  const ItemId log = catalog.findItem("log");
  const ItemId eclair = catalog.findItem("éclair");
  const ItemId toy = catalog.findItem("toy");
  EXPECT_EQ(level.id + level.name + level.author, "everythingCrème brûléeZoë");
  EXPECT_EQ(level.briefing, "One line, wrapped.\n\nFish & chips.");
  ASSERT_NE(eclair, noItem);
  EXPECT_EQ(catalog.item(eclair).color, 0xff9a2e);
  EXPECT_EQ(catalog.item(eclair).fuel, 90);
  EXPECT_EQ(catalog.item(eclair).model, "log");
  EXPECT_EQ(catalog.findRecipe(MachineKind::Slicer, log)->makes, eclair);
  EXPECT_EQ(catalog.findRecipe(MachineKind::Combiner, log, log)->makes, toy);
  EXPECT_EQ(catalog.findRecipe(MachineKind::Assembler, toy)->count, 3);

  EXPECT_EQ(level.theme, Theme::Foundry);
  EXPECT_TRUE(level.floor.power);
  EXPECT_EQ(level.start, (TilePos{1, 3}));
  EXPECT_THAT(level.floor.intakes, ElementsAre(IntakePlan{{0, 3}, {log, catalog.findItem("coal")}, 90, 40}));
  EXPECT_THAT(level.floor.outtakes, ElementsAre(OuttakePlan{{13, 3}, {eclair, toy}}));
  EXPECT_EQ(level.floor.solids.size(), 5 + 4 + 1 + 3) << "walls, racks, the solid prop, a bench and counters";
  EXPECT_THAT(level.moreStarts, ElementsAre(TilePos{1, 5}));
  EXPECT_EQ(level.leastCrew, 2);
  EXPECT_EQ(level.floor.deposits.at(0).area, (TileRect{{0, 0}, {1, 1}}));
  EXPECT_EQ(level.racks.at(0).stack, 16);
  EXPECT_EQ(level.racks.at(1).stack, 2);
  EXPECT_EQ(level.racks.at(2).item, log);
  EXPECT_EQ(level.props.at(0).facing, Facing::West);
  EXPECT_TRUE(level.props.at(1).loose);

  ASSERT_EQ(level.machines.size(), 21);
  EXPECT_EQ(level.machines[0].kind, MachineKind::Worker);
  EXPECT_EQ(level.machines[4], (Placement{.at = {3, 3}, .facing = Facing::South, .fixed = true}));
  EXPECT_EQ(level.machines[5].facing, Facing::West);
  EXPECT_EQ(level.machines[14].exit(), (TilePos{7, 2}));
  EXPECT_EQ(level.orders.at(0).time, 90 * ticksPerSecond);
  EXPECT_EQ(level.orders.at(0).maxRejects, 0);
  EXPECT_THAT(level.orders.at(1).lines, ElementsAre(ItemCount{toy, 3}, ItemCount{eclair, 1}));
  EXPECT_EQ(level.medals.value().gold, 45 * ticksPerSecond);
  EXPECT_EQ(level.hints.at(0).text, "Press {place}.");
  EXPECT_EQ(level.hints.at(0).order, 1);
  ASSERT_EQ(level.solution.size(), 9);
  EXPECT_EQ(level.solution[6].time, 40 * ticksPerSecond);
  EXPECT_THAT(level.solution[7].via, ElementsAre(TilePos{2, 6}));
  EXPECT_EQ(level.solution[8].machine, MachineKind::Node);
  EXPECT_EQ(level.solution[1].machines.back().facing, Facing::East);
  EXPECT_EQ(level.solution[2].order, 1);
  EXPECT_EQ(level.solution[4].kind, SolutionStep::Kind::Lift);
}

TEST(Reader, ReadsEveryElement) { expectEverything(goodLevel(everything())); }

TEST(Reader, ReadsWhatAuthorsReallyType) {
  for (const std::string& variant : typedVariants()) {
    SCOPED_TRACE(variant);
    expectEverything(goodLevel(variant));
  }
}

TEST(Reader, CountsColumnsInCharactersInEveryEncoding) {
  const std::string xml = replaced(levelWith("<!-- Привет 🚀 --><start at=\"x\"/>"), "\n", "\r\n");
  for (const Encoding& encoding : std::vector<Encoding>{{}, {"UTF-16LE", "\xff\xfe"}})
    EXPECT_THAT(textOf(readLevelText(encodeXml(xml, encoding)).problems),
                HasSubstr("level.xml:3:25: error: "));
}

TEST(Reader, FoldsCaseInOtherScripts) {
  const Level level = goodLevel(levelWith(R"(<intake at="0,0" item="ΣΟΦΌΣ БРЕВНО"/>)",
                                          R"(<catalog><item id="σοφός"/><item id="Бревно"/></catalog>)"));
  EXPECT_THAT(level.floor.intakes[0].items,
              ElementsAre(level.catalog->findItem("σοφός"), level.catalog->findItem("бревно")));
}

TEST(Reader, StartsOnTheFreeTileNearestTheMiddle) {
  EXPECT_EQ(goodLevel(levelWith("")).start, (TilePos{5, 3}));
  EXPECT_EQ(
      goodLevel(levelWith(R"(<wall path="0,3 11,3"/>)", R"(<machines><pylon at="5,4"/></machines>)")).start,
      (TilePos{6, 4}));
}

TEST(Reader, AnAssembledProductLosesItsBuiltInRecipe) {
  const Level level = goodLevel(levelWith("", R"(<catalog><item id="coal"/>
    <recipe machine="assembler" makes="rocket" time="1"><needs item="log"/></recipe></catalog>)"));
  EXPECT_EQ(level.catalog->findRecipe(MachineKind::Silo, level.catalog->findItem("rocket")), nullptr);
  EXPECT_EQ(level.catalog->item(level.catalog->findItem("coal")).fuel, 0);
}

TEST(Reader, KeepsWhatIsRightAsADraft) {
  const LevelReading reading =
      readLevelText(levelWith(R"(<wall at="1,1"/><outtake at="1,1"/><outtake at="2,2"/>)"));
  EXPECT_FALSE(reading.level);
  EXPECT_THAT(reading.problems.at(0).tiles, ElementsAre(TilePos{1, 1}));
  EXPECT_THAT(reading.draft.value().floor.outtakes, ElementsAre(OuttakePlan{{2, 2}}));
}

TEST(Reader, ReportsEveryErrorInTheOrderOfTheFile) {
  const auto problems =
      readLevelText(levelWith("<rack at=\"1,1\" machine=\"slicr\" count=\"12abc\"/>", "<medal/>")).problems;
  EXPECT_EQ(textOf(problems),
            "level.xml:3:16: error: machine=\"slicr\" is unknown here; did you mean \"slicer\"?\n"
            "level.xml:3:32: error: count=\"12abc\" is not a whole number; write a whole number from 1 to "
            "1000000000\n"
            "level.xml:5:1: error: unknown element \"medal\" in <level>; did you mean \"medals\"?\n");
}

TEST(Reader, RefusesWhatIsPastALimit) {
  const auto repeated = [](std::string_view text, std::size_t times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
  };
  const auto lastProblem = [](std::string xml) {
    return readLevelText(std::move(xml)).problems.back().message;
  };
  EXPECT_THAT(lastProblem(levelWith(repeated("<x/>", 2000))), HasSubstr("more than 1000 errors"));
  EXPECT_THAT(lastProblem(repeated("<", limits::tags + 1)), HasSubstr("holds too much"));
  EXPECT_THAT(lastProblem(levelWith(repeated("<x>", 200'000) + repeated("</x>", 200'000))),
              HasSubstr("unknown"));
  EXPECT_THAT(lastProblem(R"(<level format="1" name="x"><floor width="2048" height="5"><wall path=")" +
                          repeated("0,0 2047,0 ", 4000) + R"("/></floor></level>)"),
              HasSubstr("too many tiles"));
  std::string items;
  for (std::size_t index = 0; index < limits::items; ++index)
    items += fmt::format("<item id=\"i{}\"/>", index);
  EXPECT_THAT(lastProblem(levelWith("", "<catalog>" + items + "</catalog>")), HasSubstr("too many items"));
}

TEST(Reader, SaysWhyAFileCannotBeRead) {
  const ScratchFolder folder;
  std::filesystem::resize_file(folder.write("huge.xml", ""), limits::fileBytes + 1);
  EXPECT_THAT(textOf(readLevelFile(folder / "huge.xml").problems), HasSubstr("the limit is 256 MiB"));
  EXPECT_THAT(textOf(readLevelFile(folder / "none.xml").problems),
              HasSubstr("none.xml:1:1: error: cannot read"));
  EXPECT_THAT(textOf(readLevelFile(folder / "").problems), HasSubstr("cannot read"));
}

TEST(Values, EveryTimeReadsBackFromItsText) {
  for (std::int64_t ticks = 0; ticks < 8000; ++ticks) ASSERT_EQ(parseTime(timeText(ticks)), ticks);
  EXPECT_EQ(parseTime("0.025"), 2);
  EXPECT_EQ(parseTime(".024"), 1);
}

} // namespace
} // namespace rush
