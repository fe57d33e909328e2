#include "plan/help.h"
#include "plan/planning.h"

namespace rush {
namespace {

const std::string reel = rackOf("belt", 14, 1);

Level eventful(const std::string& floor, const std::string& events, const std::string& rest) {
  return goodLevel(levelWith(floor, rest + "<events>" + events + "</events>"));
}

TEST(PlannedEvents, WaitsForStock) {
  const Plan plan =
      solved(eventful(R"(<intake at="0,3" item="log"/><outtake at="8,3"/>)" + reel + rackOf("slicer", 0, 2),
                      R"(<when time="20"><stock at="2,7" count="1"/></when>)", orderOf("plank", 5, 70)));
  EXPECT_GT(plan.result.time, 20 * ticksPerSecond);
}

TEST(PlannedEvents, FollowsTheSupplyToAnotherDoor) {
  solved(eventful(
      R"(<intake at="0,1" item="log"/><intake at="0,5" item="log" open="false"/><outtake at="8,3"/>)" + reel,
      R"(<when time="30"><close at="0,1"/><open at="0,5"/></when>)", orderOf("log", 25, 78)));
}

TEST(PlannedEvents, BuildsForWhatAnOrderBrings) {
  solved(
      eventful(R"(<intake at="0,3" item="log"/><outtake at="8,3"/><outtake at="5,0" open="false"/>)" + reel +
                   rackOf("press", 1, 2),
               R"(<when order="2"><supply at="0,3" item="stone"/><close at="8,3"/><open at="5,0"/></when>)",
               orderOf("log", 3, 40) + orderOf("brick", 3, 40)));
}

TEST(PlannedEvents, GoesThroughAGateThatItHasToOpenAndUnderALane) {
  const Plan plan = solved(eventful(
      R"(<intake at="0,3" item="log"/><outtake at="11,3"/><start at="1,1"/><wall path="8,0 8,2"/><wall path="8,4 8,7"/>
      <gate at="8,3" open="false"/><forklift path="4,0 4,7"/>)" +
          reel + rackOf("tunnel", 1, 2),
      R"(<when enters="0,0"><open at="8,3"/></when>)", orderOf("log", 3)));
  EXPECT_EQ(countOf(plan, SolutionStep::Kind::Walk), 1);
}

TEST(PlannedEvents, FillsTheTicketsOfARushHourAtTheirDoors) {
  const Level level =
      eventful(R"(<intake at="0,3" item="log" every="1"/><outtake at="5,0"/><outtake at="5,6"/>)" +
                   rackOf("belt", 20, 1) + rackOf("slicer", 1, 2),
               R"(<when time="20" every="20"><ticket item="plank" count="2" time="15" pay="10" door="5,0"/>
         <ticket item="log" count="2" time="15" pay="5" door="5,6"/></when>)",
               R"(<rush-hour time="98" bronze="20" silver="40" gold="60"/>)");
  EXPECT_EQ(solved(level, {.candidates = 100}).result.earnings, 60);
}

TEST(PlannedEvents, FillsATicketForTheTimeThatItAdds) {
  solved(eventful(R"(<intake at="0,3" item="log"/><intake at="0,5" item="coal"/><outtake at="3,4"/>)" + reel,
                  R"(<when time="1"><ticket item="coal" count="2" time="20" adds="60"/></when>)",
                  orderOf("log", 20, 25)));
}

TEST(PlannedEvents, AdviceKnowsWhatHasHappened) {
  Shift shift(std::make_shared<Level>(eventful(
      R"(<intake at="0,1" item="log"/><intake at="0,5" item="log" open="false"/><outtake at="3,2"/>)" + reel,
      R"(<when time="1"><close at="0,1"/><open at="0,5"/></when>)", orderOf("log", 5))));
  shift.perform(Action::begin());
  while (shift.elapsed() < 2 * ticksPerSecond) shift.tick();
  EXPECT_EQ(Situation(shift).advise().value().ghosts.at(0).at, (TilePos{0, 5}));
}

} // namespace
} // namespace rush
