#include "level/mistakes.h"

namespace rush {
namespace {

/// XML Schema cannot compare one value with another.
constexpr auto deep = Mistake::Seen::ByReaderOnly;
constexpr auto plain = Mistake::Seen::BySchemaToo;

Mistake inFloor(std::string_view xml, std::string message, Mistake::Seen seen = plain) {
  return {levelWith(xml), 3, std::move(message), seen};
}
Mistake inLevel(std::string_view xml, std::string message, Mistake::Seen seen = plain) {
  return {levelWith(R"(<outtake at="11,3"/><wall at="11,0"/>)", xml), 5, std::move(message), seen};
}
Mistake inMachines(const std::string& xml, std::string message, Mistake::Seen seen = plain) {
  return inLevel("<machines>" + xml + "</machines>", std::move(message), seen);
}
Mistake inCatalog(const std::string& xml, std::string message, Mistake::Seen seen = plain) {
  return inLevel("<catalog>" + xml + "</catalog>", std::move(message), seen);
}

} // namespace

const std::vector<Mistake>& mistakes() {
  const std::string floor = R"(<floor width="5" height="5"/>)";
  const std::string log = R"(<needs item="log"/>)";
  const std::string press = R"(<recipe machine="press" makes="log" time="1">)" + log + "</recipe>";
  const std::string deliver = R"(<deliver item="log" count="1"/>)";
  static const std::vector<Mistake> all{
      {"", 1, "no XML element"},
      {"<Level/>", 1, "did you mean \"level\"?"},
      {R"(<level format="2" name="x"><teleporter/></level>)", 1, "newer"},
      {R"(<level format="one" name="x">)" + floor + "</level>", 1, "no known format"},
      {R"(<level format="1">)" + floor + "</level>", 1, "missing the attribute \"name\""},
      {R"(<level format="1" name=" ">)" + floor + "</level>", 1, "is empty"},
      {R"(<level format="1" name="x"/>)", 1, "missing a <floor>"},
      {R"(<level format="1" name="x"><floor width="4" height="5"/></level>)", 1, "from 5 to 2048"},
      {R"(<level format="1" name="x"><floor width="5" height="2049"/></level>)", 1, "from 5 to 2048"},
      {R"(<level format="1" name="x"><floor width="5" height="5" power="yes"/></level>)", 1, "false or true"},
      {"<level format=\"1\" name=\"x\">\n" + floor, 2,
       "ends while the element \"level\" of line 1 is still open"},
      {"<?xml version=\"1.0\" encoding=\"klingon\"?>" + levelWith(""), 1, "encoding is unknown"},
      {levelWith("") + "<level/>", 7, "outside the root"},
      {levelWith("") + "x", 7, "stray text \"x\""},
      {levelWith(R"(<start at="1,1">)"), 4, "\"start\" of line 3 is still open"},
      inFloor("<start at=1,1/>", "straight quotes"),
      inFloor("oops", "stray text"),
      inFloor("<!-- caf\xe9 -->", "not UTF-8"),
      inFloor("<!-- \x01 -->", "control character"),
      inFloor(R"(<intak at="1,1"/>)", "did you mean \"intake\"?"),
      inFloor(R"(<belt at="1,1" facing="east"/>)", "it belongs in <machines>"),
      inFloor(R"(<start at="1,1"><b/></start>)", "holds nothing"),
      inFloor(R"(<start at="1,1"/><start at="1,1"/>)", "overlaps the start", deep),
      inFloor(R"(<start at="1,1"/><start at="2,1"/><start at="3,1"/><start at="4,1"/><start at="5,1"/>)",
              "too many starts", deep),
      inFloor(R"(<bench at="1,1" job="combiner"/>)", "combiner"),
      inFloor(R"(<counter path="1,1 3,1"/><bench at="2,1" job="press"/>)", "overlaps the counter", deep),
      inLevel(R"(<solution><wait/></solution>)", "does not say what for", deep),
      inLevel(R"(<solution><carry at="1,1" via="2,2 40,2" to="3,3"/></solution>)", "off the floor", deep),
      inFloor(R"(<start at="1,1" at="2,2"/>)", "\"at\" is repeated"),
      inFloor(R"(<worker at="1,1" job="press" facng="east"/>)", "did you mean \"facing\"?"),
      inFloor(R"(<worker at="1,1" job="combiner" facing="east"/>)", "slicer, press or refiner"),
      inFloor(R"(<person id="dot" look="pirate"/>)", "chef or captain"),
      inFloor(R"(<person id="dot"/><person id="DOT"/>)", "already another person's", deep),
      inFloor(R"(<wall at="2,1"/><person id="dot" path="1,1 3,1"/>)", "cannot be on tile 2,1", deep),
      inFloor(R"(<person id="dot"><line> </line></person>)", "has no text"),
      inFloor(R"(<sign at="1,1">)" + std::string(281, 'x') + "</sign>", "limit is 280"),
      inFloor(R"(<sign at="1,1">A</sign><sign at="1,1">B</sign>)", "overlaps the sign", deep),
      inLevel(R"(<order time="9" client="bo">)" + deliver + "</order>", "is nobody in this level", deep),
      inLevel(R"(<order time="9">)" + deliver + R"(</order><closing><say who="bo">Hi.</say></closing>)",
              "is nobody in this level", deep),
      inMachines(R"(<splitter at="1,1" facing="east" priority="back"/>)", "ahead, left or right"),
      inMachines(R"(<storage at="1,1" limit="0"/>)", "from 1 to 10000"),
      inMachines(R"(<storage at="1,1" holds="log"/>)", "needs both holds and count", deep),
      inMachines(R"(<storage at="1,1" limit="5" holds="log coal" count="3"/>)", "whose limit is 5", deep),
      inFloor(R"(<start at="1"/>)", "not a tile"),
      inFloor(R"(<start at="1.5,2"/>)", "not a tile"),
      inFloor(R"(<start at="1,2,3"/>)", "not a tile"),
      inFloor(R"(<start at="1,2 3,4"/>)", "not a tile"),
      inFloor(R"(<start at="12,0"/>)", "off the floor; x runs from 0 to 11", deep),
      inFloor(R"(<start at="0,-1"/>)", "off the floor"),
      inFloor(R"(<start at="4294967297,1"/>)", "off the floor", deep),
      inFloor(R"(<wall at="1,1"/><start at="1,1"/>)", "overlaps the wall of line 3", deep),
      inFloor(R"(<outtake at="1,1"/><intake at="1,1" item="log"/>)", "overlaps the outtake", deep),
      inFloor(R"(<prop at="1,1" model="cone"/><prop at="1,1" model="box"/>)", "overlaps the prop", deep),
      inFloor(R"(<deposit at="0,0" to="2,2" item="coal"/><deposit at="1,1" item="oil"/>)", "overlaps", deep),
      inFloor("<wall/>", "neither at nor path", deep),
      inFloor(R"(<wall at="1,1" path="1,1 2,1"/>)", "both at and path", deep),
      inFloor(R"(<wall path="1,1 3,2"/>)", "diagonal from 1,1 to 3,2", deep),
      inFloor(R"(<wall path="1,1 3"/>)", "not a path"),
      inFloor("<map>............</map>", "has 1 rows; give it 8", deep),
      inFloor(R"(<intake at="1,1" item="log,coal"/>)", "only spaces between them", deep),
      inFloor(R"(<intake at="1,1" item="log plnk"/>)", "did you mean \"plank\"?", deep),
      inFloor(R"(<intake at="1,1" item="unobtainium"/>)", "add <item id=\"unobtainium\"/>", deep),
      inFloor(R"(<intake at="1,1" item="log" every="0"/>)", "too short", deep),
      inFloor(R"(<intake at="1,1" item="log" every="-1"/>)", "not a time"),
      inFloor(R"(<intake at="1,1" item="log" every="nan"/>)", "not a time"),
      inFloor(R"(<intake at="1,1" item="log" every="1e3"/>)", "not a time"),
      inFloor(R"(<intake at="1,1" item="log" every="1:75"/>)", "not a time"),
      inFloor(R"(<intake at="1,1" item="log" every="99999999999999999999"/>)", "too long", deep),
      inFloor(R"(<rack at="1,1" machine="belt" count="12abc"/>)", "not a whole number"),
      inFloor(R"(<rack at="1,1" machine="belt" count="-3"/>)", "out of range"),
      inFloor(R"(<rack at="1,1" machine="belt" count="18446744073709551617"/>)", "out of range"),
      inFloor(R"(<rack at="1,1" machine="worker" count="1"/>)", "unknown here"),
      inFloor(R"(<rack at="1,1" machine="press" count="2" stack="2"/>)", "one at a time", deep),
      inFloor(R"(<rack at="1,1" machine="belt" count="9" stack="2"/>)", "one reel", deep),
      inFloor(R"(<rack at="1,1" machine="arm" count="2" item="log"/>)", "only for a rack of nodes", deep),
      inFloor(R"(<prop at="1,1" model="barel"/>)", "did you mean \"barrel\"?", deep),
      inLevel(floor, "<floor> is repeated"),
      inLevel("<briefing>R&D</briefing>", "write &amp;"),
      inLevel("<briefing>&#0;</briefing>", "write &amp;"),
      inLevel("<briefing>a <b>bold</b> plan</briefing>", "holds only text"),
      inLevel(R"(<order time="1"/>)", "missing a <deliver>"),
      inLevel("<order time=\"1\">" + deliver + deliver + "</order>", "already in this order"),
      inLevel(R"(<medals silver="10" gold="20"/>)", "slower than silver", deep),
      inLevel(R"(<hint until="walk"/>)", "no text"),
      inLevel(R"(<solution><wait order="1"/></solution>)", "past the last order", deep),
      inLevel(R"(<solution><pylon at="1,1" fixed="true"/></solution>)", "unknown attribute \"fixed\""),
      inMachines(R"(<lift at="1,1"/>)", "belongs in <solution>"),
      inMachines(R"(<belt at="1,1"/>)", "missing the attribute \"facing\"", deep),
      inMachines(R"(<press at="1,1" facing="up"/>)", "north, east, south or west"),
      inMachines(R"(<belt path="1,1 3,1 3,3 1,3 1,1"/>)", "on tile 1,1 twice", deep),
      inMachines(R"(<belt path="0,1 4,1"/><belt path="2,0 2,4"/>)", "tile 2,1 overlaps the belt", deep),
      inMachines(R"(<belt path="0,0 11,0"/>)", "overlaps the wall", deep),
      inMachines(R"(<storage at="11,3"/>)", "only a belt can be built on a door", deep),
      inMachines(R"(<miner at="1,1" facing="east"/>)", "no deposit", deep),
      inMachines(R"(<tunnel at="1,1" to="7,1"/>)", "5 tiles between its ends; the most is 4", deep),
      inMachines(R"(<tunnel at="1,1" to="2,2"/>)", "diagonal", deep),
      inMachines(R"(<tunnel at="1,1" to="1,1"/>)", "own entrance", deep),
      inMachines(R"(<silo at="0,4" makes="rocket"/>)", "off the floor", deep),
      inMachines(R"(<silo at="4,4" makes="rocket"/><pylon at="5,5"/>)", "overlaps the silo", deep),
      inMachines(R"(<assembler at="1,1" makes="log"/>)", "no recipe for the assembler", deep),
      inCatalog(R"(<item id="a"/><item id="A"/>)", "already defined", deep),
      inCatalog(R"(<item id="a b"/>)", "holds a space"),
      inCatalog(R"(<item id="a" color="#12345g"/>)", "not a colour"),
      inCatalog(press + press, "already has a recipe", deep),
      inCatalog(R"(<recipe machine="arm" makes="log" time="1">)" + log + "</recipe>", "unknown here"),
      inCatalog(R"(<recipe machine="combiner" makes="log" time="1">)" + log + "</recipe>", "exactly 2", deep),
      inCatalog(R"(<recipe machine="press" makes="log" time="1" count="2">)" + log + "</recipe>",
                "counts are for", deep),
      inCatalog(R"(<recipe machine="silo" makes="log" time="1">)" + log + log + "</recipe>", "list it once",
                deep),
      inCatalog(R"(<recipe machine="assembler" makes="log" time="1">)" + log +
                    R"(<needs item="oil"/><needs item="coal"/><needs item="sand"/></recipe>)",
                "at most 3", deep)};
  return all;
}

TEST(Reader, GivesEachMistakeOneErrorWithItsLineAndCause) {
  for (const Mistake& mistake : mistakes()) {
    const LevelReading reading = readLevelText(mistake.xml);
    SCOPED_TRACE(mistake.xml + textOf(reading.problems));
    EXPECT_FALSE(reading.level);
    EXPECT_EQ(reading.problems.size(), 1);
    if (reading.problems.empty()) continue;
    EXPECT_EQ(reading.problems[0].line, mistake.line);
    EXPECT_THAT(reading.problems[0].message, testing::HasSubstr(mistake.message));
  }
}

TEST(Reader, PointsAtTheWrongPartsOfAMap) {
  const auto problems = readLevelText(R"(<level format="1" name="x"><floor width="5" height="5"><map>
    .....
    ..é..
    ....
    .....
    .....</map></floor></level>)")
                            .problems;
  EXPECT_EQ(textOf(problems),
            "level.xml:3:7: error: the map holds \"é\"; write # for a wall and . for floor, or outside the "
            "hall - for yard, ~ for canal and = for road\n"
            "level.xml:4:5: error: this row of the map has 4 tiles; give it 5, the floor's width\n");
}

} // namespace rush
