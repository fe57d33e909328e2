#include "level/samples.h"

#include "base/files.h"
#include "base/text.h"
#include "level/document/floor_edits.h"
#include "level/limits.h"

#include <random>

namespace rush {
namespace {

using testing::HasSubstr;

void rename(Document& document, const std::string& name) {
  DocumentEdit edit(document);
  edit.set(document.root(), "name", name);
  edit.commit();
}

TEST(Document, IsByteForByteTheSameUntouchedOrAfterAnUndo) {
  std::vector<std::string> files = typedVariants();
  for (const auto& file : shippedLevels()) files.push_back(readFile(file, limits::fileBytes));
  for (const std::string& bytes : files) {
    Document document(bytes, "level.xml");
    EXPECT_EQ(document.bytes(), bytes);
    const std::string name = "<\"Σ\" & 'é'>";
    rename(document, name);
    const LevelReading reading = readLevelText(document.bytes());
    EXPECT_EQ((reading.level ? reading.level : reading.draft).value().name, name);
    EXPECT_EQ(document.bytes().substr(0, 20), bytes.substr(0, 20)) << "the encoding stays";
    document.undo();
    EXPECT_EQ(document.bytes(), bytes);
  }
}

TEST(Document, EditsInTheAuthorsOwnStyle) {
  Document document(
      "<level name='a' format='1'>\r\n\t<!-- one -->\r\n\t<floor width='5' height='5'/> <!-- two -->\r\n"
      "\t<order time='1'><!-- three --></order>\r\n\t<briefing>x<!-- four "
      "--><![CDATA[y]]></briefing>\r\n</level>",
      "level.xml");
  DocumentEdit edit(document);
  const Tag& floor = *document.root().child("floor");
  edit.set(floor, "theme", "it's");
  edit.set(floor, "width", std::nullopt);
  edit.add(floor, {"start", {{"at", "1,1"}}});
  edit.remove(*document.root().child("order"));
  edit.setText(*document.root().child("briefing"), "a & b");
  edit.commit();
  EXPECT_EQ(
      document.text(),
      "<level name='a' format='1'>\r\n\t<!-- one -->\r\n\t<floor height='5' theme='it&apos;s'>\r\n\t\t<start "
      "at=\"1,1\"/>\r\n\t</floor> <!-- two -->\r\n\t<!-- three -->\r\n\t<briefing>a &amp; b<!-- four -->"
      "<![CDATA[]]></briefing>\r\n</level>");
}

TEST(Document, RefusesOnlyWhatIsNotALevelsXml) {
  EXPECT_THROW(Document("<level>", "level.xml"), MalformedDocument);
  EXPECT_THROW(Document("<pack/>", "level.xml"), MalformedDocument);
  Document wrong("<level><what ever=\">\"><!-- </a> --><?x </b>?></what ></level>", "level.xml");
  EXPECT_EQ(wrong.text(wrong.tags().at(1).whole), "<what ever=\">\"><!-- </a> --><?x </b>?></what >");
  EXPECT_THROW(wrong.load("<level"), MalformedDocument);
  EXPECT_EQ(wrong.tags().size(), 2);
}

TEST(FloorEdits, ErasingSplitsAPathAndKeepsEachBeltsFacing) {
  Document document(levelWith("", "<machines>\n  <belt path=\"0,0 3,0 3,3\" fixed=\"true\"/>\n</machines>"),
                    "level.xml");
  erase(document, Layer::Start, {{3, 1}, {3, 1}});
  erase(document, Layer::Start, {{3, 2}, {3, 2}});
  EXPECT_THAT(document.text(),
              HasSubstr("<machines>\n  <belt path=\"0,0 3,0\" fixed=\"true\" facing=\"south\"/>\n"
                        "  <belt at=\"3,3\" fixed=\"true\" facing=\"south\"/>\n</machines>"));
}

TEST(FloorEdits, ErasingTakesTheTopmostThingOffEachTile) {
  Document document(everything(), "level.xml");
  erase(document, Layer::Start, {{0, 0}, {1, 0}});
  EXPECT_THAT(document.text(), testing::Not(HasSubstr("<miner")));
  EXPECT_EQ(tagsAt(document, Layer::Start, {0, 0}).size(), 1) << "the deposit under the miner stays";
  EXPECT_TRUE(tagsAt(document, Layer::Start, {1, 0}).empty());
  erase(document, Layer::Start, {{13, 1}, {13, 1}});
  EXPECT_TRUE(tagsAt(document, Layer::Start, {13, 1}).empty()) << "three walls lay on this tile";
}

TEST(FloorEdits, ASolutionReadsBackAsItWasSet) {
  const Level level = goodLevel(everything());
  std::vector<SolutionStep> steps = level.solution;
  for (const Placement& machine : level.machines)
    if (machine.kind != MachineKind::Worker && !machine.fixed) steps.push_back({.machines = {machine}});
  Document document(everything(), "level.xml");
  setSolution(document, steps, *level.catalog);
  const Level changed = goodLevel(document.bytes());
  ASSERT_EQ(changed.solution.size(), steps.size());
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const auto parts = [](const SolutionStep& step) {
      return std::tie(step.kind, step.machines, step.at, step.order);
    };
    EXPECT_EQ(parts(changed.solution[index]), parts(steps[index])) << index;
  }
}

TEST(FloorEdits, MovingTheNorthAndWestWallsShiftsEverythingInOneStep) {
  const Level before = goodLevel(everything());
  Document document(everything(), "level.xml");
  resizeFloor(document, {{-2, -1}, {13, 8}});
  const Level after = goodLevel(document.bytes());
  EXPECT_EQ(after.floor.width, 16);
  EXPECT_EQ(after.floor.height, 10);
  EXPECT_EQ(after.floor.solids.size(), before.floor.solids.size());
  EXPECT_EQ(tileText(after.start), "3,4");
  EXPECT_EQ(tileText(after.hints.at(0).at.value()), "2,9");
  EXPECT_EQ(tileText(after.solution.at(0).machines.at(0).at), "4,3");
  EXPECT_EQ(tagsAt(document, Layer::Start, {15, 1}).size(), 2) << "a wall, and the map's";
  EXPECT_EQ(tileText(after.floor.intakes.at(0).at), "0,4") << "a door stays in its wall";
  document.undo();
  EXPECT_EQ(document.bytes(), everything());
  EXPECT_FALSE(document.canUndo());
}

TEST(FloorEdits, ADoorMovesInWithItsWallIfThereIsRoom) {
  Document document(
      levelWith(R"(<outtake at="11,3"/><outtake at="11,5"/><wall at="8,5"/><outtake at="10,1"/>)"),
      "level.xml");
  resizeFloor(document, {{0, 0}, {8, 7}});
  const Level level = goodLevel(document.bytes());
  ASSERT_EQ(level.floor.outtakes.size(), 1);
  EXPECT_EQ(tileText(level.floor.outtakes[0].at), "8,3");
}

TEST(FloorEdits, ABoxOfThingsMovesAndCopiesTogether) {
  Document document(levelWith(R"(<wall path="0,0 0,7"/><prop at="1,1" model="plant"/><wall at="8,2"/>)",
                              R"(<machines><belt path="1,2 3,2"/></machines>)"),
                    "level.xml");
  moveBy(document, tagsWithin(document, Layer::Start, {{0, 0}, {3, 3}}), {1, 0});
  EXPECT_THAT(document.text(), HasSubstr(R"(<wall path="0,0 0,7"/><prop at="2,1")"));
  std::vector<NewTag> copies;
  for (const Tag* tag : tagsWithin(document, Layer::Start, {{1, 0}, {4, 3}}))
    copies.push_back(moved(copyOf(document, *tag), {5, 0}));
  put(document, Layer::Start, copies);
  const Level level = goodLevel(document.bytes());
  EXPECT_EQ(level.props.size(), 2);
  EXPECT_EQ(level.machines.size(), 6) << "the copy has replaced the wall at 8,2";
}

TEST(FloorEdits, RenamingAnItemRenamesItsUsesButNotThoseOfABuiltInOne) {
  Document document(everything(), "level.xml");
  const auto item = [&]() -> const Tag& { return *document.root().child("catalog")->children[1]; };
  renameItem(document, item(), "doll");
  EXPECT_EQ(document.text(), replaced(everything(), "toy", "doll"));
  document.load(replaced(everything(), R"(id="toy")", R"(id="log")"));
  renameItem(document, item(), "toy");
  EXPECT_EQ(document.text(), everything());
}

TEST(FloorEdits, RenamingNeverMakesTwoItemsOne) {
  const std::string xml = levelWith(R"(<intake at="0,3" item="dough log lost"/>)",
                                    R"(<catalog><item id="dough"/><item id="bun"/></catalog>)");
  Document document(xml, "level.xml");
  const auto item = [&](int index) -> const Tag& {
    return *document.root().child("catalog")->children[index];
  };
  for (const char* taken : {"bun", "BUN", "log", "plank", "lost"})
    EXPECT_FALSE(renameItem(document, item(0), taken)) << taken;
  EXPECT_FALSE(renameItem(document, item(1), "dough"));
  EXPECT_EQ(document.text(), xml);
  EXPECT_TRUE(renameItem(document, item(0), "Dough"));
  EXPECT_TRUE(renameItem(document, item(1), "log")) << "nothing names it, so it may restyle a built-in item";

  document.load(replaced(xml, "bun", "dough"));
  EXPECT_TRUE(renameItem(document, item(1), "bun"));
  EXPECT_EQ(document.text(), xml) << "the uses stay with its twin";
}

TEST(Document, RefusesAnEditThatWouldBreakItAndChangesNothing) {
  Document document(everything(), "level.xml");
  const std::size_t at = document.root().inside->begin;
  const std::vector<std::function<void()>> edits{
      [&] { rename(document, "caf\xe9"); },
      [&] {
        document.apply({{{at, at}, "<"}});
      },
      [&] {
        document.apply({{{at, at + 2}, ""}, {{at + 1, at + 2}, ""}});
      },
      [&] {
        document.inOneStep([&] {
          rename(document, "fine");
          rename(document, "\xff");
        });
      }};
  for (const auto& edit : edits) {
    edit();
    EXPECT_TRUE(document.takeRefusal());
    EXPECT_EQ(document.text(), everything());
    EXPECT_FALSE(document.canUndo() || document.canRedo());
  }
}

void setBriefing(Document& document, const std::string& text) {
  DocumentEdit edit(document);
  edit.setText(*document.root().child("briefing"), text);
  edit.commit();
}

const std::string remarkedBriefing =
    "<briefing>\n\tFirst part, <!-- reword --> then\n\tmore.\n\n\t<![CDATA[Salt & pepper.]]>\n</briefing>";

TEST(Document, RewordingLeavesCommentsAmongTheirWords) {
  Document document(levelWith("", remarkedBriefing), "level.xml");
  setBriefing(document, "The first part, then more.\n\nSalt & sugar.\n\nEnd");
  EXPECT_THAT(document.text(), HasSubstr("<briefing>\n\tThe first part, <!-- reword --> then\n\tmore.\n\n\t"
                                         "<![CDATA[Salt & sugar.\n\n\tEnd]]>\n</briefing>"));
}

TEST(Document, AnyRewordingReadsBack) {
  const std::array words{"then", "more.", "&", "]]>", "]]", ">", "Σ", "Salt", "\n\n", "<!--"};
  std::mt19937 random(1);
  for (int round = 0; round < 60; ++round) {
    Document document(R"(<?xml version="1.0" encoding="ISO-8859-1"?>)" + levelWith("", remarkedBriefing),
                      "level.xml");
    for (int edit = 0; edit < 4; ++edit) {
      std::string text;
      for (auto count = random() % 9; count > 0; --count)
        text.append(words[random() % words.size()]).append(" ");
      setBriefing(document, reflowed(text));
      ASSERT_EQ(goodLevel(document.bytes()).briefing, reflowed(text)) << document.text();
      ASSERT_THAT(document.text(), HasSubstr("<!-- reword -->"));
    }
  }
}

TEST(FloorEdits, AMapIsDrawnOnAndResizedInPlace) {
  const auto level = [](int width, const std::string& rows) {
    return "<level format='1' name='a'><floor width='" + std::to_string(width) + "' height='5'>\n <map>\n" +
           rows + " </map>\n</floor></level>";
  };
  Document document(level(5, "  #....\n  .#...\n  <!-- line -->\n  .....\n  .....\n  ....# <!-- end -->\n"),
                    "level.xml");
  put(document, Layer::Start, {{"wall", {{"path", "1,1 3,1"}}}});
  resizeFloor(document, {{1, 1}, {6, 5}});
  EXPECT_EQ(document.text(),
            level(6, "  ###...\n  <!-- line -->\n  ......\n  ......\n  ...#.. <!-- end -->\n  ......\n"));
  resizeFloor(document, {{-1, -1}, {3, 3}});
  EXPECT_EQ(document.text(),
            level(5, "  .....\n  .###.\n  <!-- line -->\n  .....\n  .....\n  ....# <!-- end -->\n"));
}

TEST(FloorEdits, PlacingInTheSolutionReplacesWhatWouldStillStand) {
  const auto after = [](const std::string& steps, const NewTag& tag) {
    Document document(levelWith("", "<solution>" + steps + "</solution>"), "level.xml");
    put(document, Layer::Solution, {tag});
    std::string names;
    for (const Tag* step : document.root().child("solution")->children) names += step->name + " ";
    return names;
  };
  const NewTag press{"press", {{"at", "2,2"}, {"facing", "south"}}};
  const NewTag belt{"belt", {{"path", "2,2 2,5"}}};
  const std::string slicer = R"(<slicer at="2,2" facing="south"/>)";
  const std::string line = R"(<belt path="0,2 5,2"/>)";
  EXPECT_EQ(after(slicer + R"(<pylon at="5,5"/>)", press), "press pylon ");
  EXPECT_EQ(after(slicer, belt), "belt ");
  EXPECT_EQ(after(line, press), "belt belt press ");
  EXPECT_EQ(after(slicer, {"lift", {{"at", "2,2"}}}), "slicer lift ");
  EXPECT_EQ(after(slicer + R"(<lift at="2,2"/>)", press), "slicer lift press ");
  EXPECT_EQ(after(line + R"(<wait order="2"/>)", belt), "belt wait belt ");
}

void editAtRandom(Document& document, std::mt19937& random) {
  const FloorPlan floor = goodLevel(document.bytes()).floor;
  const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
  const TilePos from{below(floor.width), below(floor.height)};
  const TilePos to{below(floor.width), below(floor.height)};
  const std::string path = pathText(std::array{from, TilePos{to.x, from.y}, to});
  const std::vector<NewTag> tags{
      {"wall", {{"path", path}}},
      {"belt", {{"path", path}, {"facing", "north"}}},
      {"deposit", {{"at", tileText(from)}, {"to", tileText(to)}, {"item", "coal"}}},
      {"start", {{"at", tileText(from)}}},
      {"outtake", {{"at", tileText(from)}}},
      {"prop", {{"at", tileText(from)}, {"model", "cone"}}},
      {"silo", {{"at", "2,2"}, {"makes", "rocket"}}}};
  const int choice = below(9);
  if (choice == 7)
    erase(document, Layer::Start, TileRect::between(from, to));
  else if (choice == 8)
    resizeFloor(document, {{below(5) - 2, below(5) - 2}, {7 + below(9), 6 + below(9)}});
  else
    put(document, Layer::Start, {tags[choice]});
}

TEST(FloorEdits, RandomEditsKeepALevelRightAndCanAllBeUndone) {
  const std::string original =
      replaced(everything(), R"(<miner at="0,0" facing="east"/>)", "<!-- a remark -->");
  for (unsigned seed = 0; seed < 10; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    Document document(original, "level.xml");
    for (int edit = 0; edit < 40; ++edit) editAtRandom(document, random);
    const std::string edited = document.text();
    EXPECT_THAT(edited, HasSubstr("<!-- a remark -->"));
    while (document.canUndo()) document.undo();
    EXPECT_EQ(document.bytes(), original);
    while (document.canRedo()) document.redo();
    EXPECT_EQ(document.text(), edited);
  }
}

} // namespace
} // namespace rush
