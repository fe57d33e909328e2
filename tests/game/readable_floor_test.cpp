#include "game/play.h"
#include "game/reports/recipe_tree.h"
#include "game/reports/stall_watch.h"
#include "game/reports/throughput.h"
#include "plan/autopilot.h"
#include "play/replay_seeker.h"

namespace rush {
namespace {

std::vector<std::string> pinsOf(StallWatch& watch, const Shift& shift, TileRect area) {
  watch.look(shift.factory(), area);
  std::vector<std::string> pins;
  for (const auto& [number, stall] : watch.causes())
    pins.push_back(fmt::format("{} {}", number, stallText(stall, shift.factory())));
  return pins;
}

TEST(StallWatch, PinsOnlyTheDeadEndOfEachJamAndKeepsItsNumber) {
  Shift shift(sharedLevel(levelWith(
      R"(<start at="0,7"/><intake at="0,1" item="log" every="0.3"/><intake at="0,4" item="log" every="0.3"/>
         <outtake at="9,1"/>)",
      R"(<machines><belt path="0,1 7,1"/><belt path="0,4 7,4"/><slicer at="2,0" facing="south"/>
         <slicer at="3,0" facing="south"/><slicer at="4,0" facing="south"/></machines>)")));
  StallWatch watch;
  const TileRect all = shift.factory().bounds();
  EXPECT_THAT(pinsOf(watch, shift, all), testing::IsEmpty());
  runTicks(shift, 60 * ticksPerSecond);
  EXPECT_THAT(pinsOf(watch, shift, all), testing::ElementsAre("1 the belt at 7,1: it leads nowhere",
                                                              "2 the belt at 7,4: it leads nowhere"));
  StallWatch closeUp;
  EXPECT_THAT(pinsOf(closeUp, shift, {{2, 0}, {3, 0}}),
              testing::ElementsAre("1 the belt at 7,1: it leads nowhere"));
  act(shift, Action::build({{MachineKind::Belt, {8, 1}, Facing::East}}));
  runTicks(shift, 20 * ticksPerSecond);
  EXPECT_THAT(pinsOf(watch, shift, all), testing::ElementsAre("2 the belt at 7,4: it leads nowhere"));
}

TEST(StallWatch, NamesAFewOfAFloorFullOfFaults) {
  std::string robots;
  TileRect{{0, 1}, {99, 99}}.forEach(
      [&](TilePos at) { robots += fmt::format("<press at='{}' facing='north'/>", tileText(at)); });
  const Shift shift(sharedLevel("<level format='1' name='a'><floor width='100' height='100'/><machines>" +
                                robots + "</machines></level>"));
  StallWatch watch;
  EXPECT_EQ(pinsOf(watch, shift, shift.factory().bounds()).size(), StallWatch::mostCauses);
}

TEST(RecipeBranches, GiveTheRatesThatKeepOneMachineBusyAndEndAtACircle) {
  const Shift shift(testLevel("", R"(<catalog><item id="toy"/><item id="egg"/><item id="hen"/>
    <recipe machine="assembler" makes="toy" time="4" count="2"><needs item="plank" count="6"/><needs item="egg"/></recipe>
    <recipe machine="press" makes="egg" time="1"><needs item="hen"/></recipe>
    <recipe machine="refiner" makes="hen" time="1"><needs item="egg"/></recipe></catalog>)"));
  const Catalog& catalog = shift.factory().catalog();
  const std::vector<Branch> tree = recipeTree(catalog, itemOf(shift, "toy"), {});
  std::vector<std::string> rows;
  rows.reserve(tree.size());
  for (const Branch& branch : tree)
    rows.push_back(fmt::format("{} {} {:.0f}", branch.depth, catalog.item(branch.item).id, branch.perMinute));
  ASSERT_THAT(rows,
              testing::ElementsAre("0 toy 30", "1 egg 15", "2 hen 15", "3 egg 15", "1 plank 90", "2 log 90"));
  EXPECT_DOUBLE_EQ(tree[0].machines, 1);
  EXPECT_DOUBLE_EQ(tree[4].machines, 90 / perMinute(*tree[4].recipe, catalog));
  EXPECT_EQ(recipeTree(catalog, itemOf(shift, "toy"), {{itemOf(shift, "plank"), nullptr}}).size(), 5U);
}

TEST(Scrubbing, GetsToAnyMomentOfAReplayEitherWay) {
  const auto played = watchAutopilot(sawLevel());
  std::vector<std::uint64_t> sums;
  for (; !played->over(); played->tick()) sums.push_back(played->factory().checksum());
  ReplaySeeker seeker(*replayOf(*played));
  std::shared_ptr<Shift> shown = watchReplay(seeker.replay());
  shown->perform(Action::pause());
  for (const Tick moment : {600, 601, 900, 30, 0, 700}) {
    seeker.seek(moment);
    while (!seeker.work(shown, 100)) ASSERT_EQ(seeker.goal(), moment);
    EXPECT_EQ(shown->factory().checksum(), sums.at(moment));
    EXPECT_TRUE(shown->paused());
  }
  seeker.seek(longestTime);
  EXPECT_TRUE(seeker.work(shown, longestTime));
  EXPECT_EQ(shown->phase(), Phase::Won);
  EXPECT_EQ(shown->pilot()->failure(), "");
}

} // namespace
} // namespace rush
