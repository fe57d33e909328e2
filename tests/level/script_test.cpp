#include "level/check/check.h"
#include "level/limits.h"
#include "level/samples.h"

namespace rush {
namespace {

using testing::HasSubstr;

constexpr std::string_view scriptFloor =
    R"(<start at="5,5"/><intake at="0,2" item="log"/><outtake at="7,0"/><rack at="2,7" machine="belt" count="20"/>)"
    R"(<rack at="4,7" machine="slicer" count="1"/><wall path="9,0 9,3"/><gate at="9,4"/><wall path="9,5 9,7"/>)";
constexpr std::string_view twentyPlanks = R"(<order time="2:00"><deliver item="plank" count="20"/></order>)";

/// What `check` says. The events begin at the start of line 6.
std::string complaintsAbout(std::string_view events, std::string_view goal = twentyPlanks,
                            std::string_view floor = "") {
  const LevelReading reading = readLevelText(levelWith(fmt::format("{}{}", scriptFloor, floor),
                                                       fmt::format("{}<events>\n{}</events>", goal, events)),
                                             "l.xml");
  return textOf(reading.level ? checkLevel(*reading.level) : reading.problems);
}

TEST(Script, ReportsAnEventThatNamesNothing) {
  for (const auto& [effect, complaint] : std::vector<std::pair<const char*, const char*>>{
           {R"(<supply at="7,0" item="log"/>)", R"(6:24: error: at="7,0" names no intake)"},
           {R"(<supply at="0,2"/>)", "6:16: error: this <supply> changes nothing"},
           {R"(<open at="3,3"/>)", "names no intake, outtake or gate"},
           {R"(<stock at="0,2" count="1"/>)", "names no rack"},
           {R"(<break machine="press"/>)", "6:16: error: this <break> names nothing"},
           {R"(<break at="9,0"/>)", "error: this <break> names nothing"},
           {R"(<break at="3,3"/>)", "warning: this <break> names nothing"},
           {R"(<break/>)", "names its robot one way"},
           {R"(<say who="dot"/>)", "has no text"},
           {R"(<ticket item="plank" count="1" time="9" door="0,2"/>)", "names no outtake"},
           {R"(<ticket item="crate" count="1" time="9"/>)", "warning: this ticket cannot be filled"},
           {"", "does nothing"}})
    EXPECT_THAT(complaintsAbout(fmt::format(R"(<when time="5">{}</when>)", effect)), HasSubstr(complaint));
}

TEST(Script, ReportsAnEventThatCanNeverFire) {
  for (const auto& [trigger, complaint] : std::vector<std::pair<const char*, const char*>>{
           {"", "has no trigger"},
           {R"(time="5" order="1")", "more than one trigger"},
           {R"(order="2")", "past the last order"},
           {R"(order="1" every="5")", "repeats only a timed event"},
           {R"(time="2:01")", "6:1: error: this event can never fire: the shift is over by 2:00"},
           {R"(delivered="crate")", "nothing here can make crate"},
           {R"(delivered="log")", "no order or ticket asks for log"},
           {R"(delivered="plank" count="40")", "the orders are filled before"},
           {R"(enters="11,4")", "nobody can get to 11,4"}})
    EXPECT_THAT(complaintsAbout(fmt::format(R"(<when {}><open at="9,4"/></when>)", trigger)),
                HasSubstr(complaint));
}

TEST(Script, BlamesTheEventThatMakesAnOrderImpossible) {
  for (const char* event :
       {R"(<when time="10"><close at="0,2"/></when>)",
        R"(<when time="10"><supply at="0,2" item="coal"/></when>)",
        R"(<when time="10"><supply at="0,2" every="60"/></when>)",
        R"(<when time="10"><close at="7,0"/></when>)", R"(<when order="1"><close at="7,0"/></when>)",
        R"(<when delivered="plank" count="5"><close at="7,0"/></when>)"})
    EXPECT_THAT(complaintsAbout(event),
                testing::ContainsRegex("^l.xml:6:[0-9]+: error: .* makes order 1 impossible"))
        << event;
}

TEST(Script, AcceptsALevelThatOnlyItsEventsMakeWinnable) {
  const std::string_view plates = R"(<order time="30"><deliver item="plate" count="30"/></order>)";
  const std::string_view lockedUp = R"(<rack at="11,7" machine="press" count="0"/>)";
  const std::string events = R"(<when enters="11,1"><stock at="11,7" count="1"/></when>
    <when delivered="plank"><open at="9,4"/></when><when time="1:00"><supply at="0,2" item="ingot" every="1"/></when>
    <when time="1"><ticket item="plank" count="1" time="30" adds="2:00"/></when>)";
  const std::string catalog =
      R"(<catalog><item id="ingot"/><recipe machine="press" makes="plate" time="1"><needs item="ingot"/></recipe></catalog>)";
  EXPECT_THAT(complaintsAbout(events, catalog + std::string(plates), lockedUp),
              testing::Not(HasSubstr("error")));
  EXPECT_THAT(
      complaintsAbout(replaced(events, R"( adds="2:00")", ""), catalog + std::string(plates), lockedUp),
      HasSubstr("error"));
  EXPECT_EQ(complaintsAbout(R"(<when time="10"><close at="0,2"/><close at="7,0"/></when>
    <when time="40"><open at="0,2"/><open at="7,0"/></when>)"),
            "");
}

TEST(Script, ChecksARushHour) {
  const std::string_view rush = R"(<rush-hour time="60" bronze="50" silver="60" gold="70"/>)";
  const auto paying = [](int pay) {
    return fmt::format(
        R"(<when time="0" every="10"><ticket item="plank" count="1" time="9" pay="{}"/></when>)", pay);
  };
  EXPECT_EQ(complaintsAbout(paying(20), rush), "");
  EXPECT_THAT(complaintsAbout(paying(5), rush), HasSubstr("error: bronze takes 50"));
  EXPECT_THAT(complaintsAbout(replaced(paying(20), "plank", "crate"), rush),
              HasSubstr("error: this ticket cannot"));
  EXPECT_THAT(complaintsAbout(paying(20), fmt::format("{}{}", rush, twentyPlanks)),
              HasSubstr("remove the level's <order>"));
}

TEST(Script, KeepsTheFloorClearForGatesAndForklifts) {
  EXPECT_THAT(complaintsAbout("", "", R"(<forklift path="0,7 3,7"/>)"), HasSubstr("overlaps the rack"));
  EXPECT_THAT(complaintsAbout("", "", R"(<gate at="5,5"/>)"), HasSubstr("overlaps the gate"));
  EXPECT_THAT(complaintsAbout("", "", R"(<rack at="1,1" machine="belt" count="0"/>)"),
              HasSubstr("no <stock> fills"));
  EXPECT_EQ(complaintsAbout("", "", R"(<forklift path="1,3 6,3"/><forklift path="3,1 3,5"/>)"), "");
}

TEST(Script, HasALimit) {
  std::string events;
  for (std::size_t each = 0; each < limits::events; ++each)
    events += R"(<when time="5"><say>Hi</say></when>)";
  EXPECT_EQ(complaintsAbout(events), "");
  EXPECT_THAT(complaintsAbout(events + R"(<when time="5"/>)"),
              HasSubstr("too many events; the limit is 10000"));
}

} // namespace
} // namespace rush
