#include "game/play.h"
#include "game/walking/route.h"

namespace rush {
namespace {

using testing::HasSubstr;

TEST(Walking, IsFourTilesASecondInAnyDirection) {
  for (const float south : {0.0F, 1.0F}) {
    Shift shift(testLevel(R"(<start at="1,1"/>)"));
    shift.perform(Action::steer(1, south));
    runTicks(shift, ticksPerSecond);
    EXPECT_NEAR(shift.result().tilesWalked(), 4, 0.02);
    EXPECT_NEAR(std::hypot(shift.poseOf().velocityX, shift.poseOf().velocityY), 4, 0.02);
    EXPECT_EQ(shift.poseOf().doing, Doing::Walking);
  }
}

TEST(Walking, IsStoppedByWallsRacksAndMachinesButNotByBeltsOrCones) {
  const auto stopsAt = [](std::string_view floor, std::string_view machine) {
    Shift shift(testLevel(fmt::format(R"(<start at="1,1"/>{})", floor),
                          fmt::format("<machines>{}</machines>", machine)));
    shift.perform(Action::steer(1, 0));
    runTicks(shift, 4 * ticksPerSecond);
    return shift.player().tile();
  };
  EXPECT_EQ(stopsAt(R"(<wall at="4,1"/>)", ""), (TilePos{3, 1}));
  EXPECT_EQ(stopsAt(R"(<rack at="4,1" machine="arm" count="1"/>)", ""), (TilePos{3, 1}));
  EXPECT_EQ(stopsAt("", R"(<pylon at="4,1"/>)"), (TilePos{3, 1}));
  EXPECT_EQ(stopsAt("", R"(<belt path="8,1 2,1"/>)"), (TilePos{11, 1}));
  EXPECT_EQ(stopsAt(R"(<prop at="4,1" model="barrel"/>)", ""), (TilePos{11, 1}));
}

TEST(Walking, IntoAConeShovesItWithoutLosingAStep) {
  Shift bare(testLevel(R"(<start at="1,1"/>)"));
  Shift cluttered(testLevel(R"(<start at="1,1"/><prop at="3,1" model="cone"/>)"));
  for (Shift* shift : {&bare, &cluttered}) {
    shift->perform(Action::steer(1, 0.05F));
    runTicks(*shift, 90);
  }
  EXPECT_EQ(cluttered.poseOf().x, bare.poseOf().x);
  EXPECT_EQ(cluttered.factory().checksum(), bare.factory().checksum());
  EXPECT_GT(cluttered.loosePropPoses()[0].position[0], 3.2);
  EXPECT_FALSE(eventsOf(cluttered, Event::Kind::Bumped).empty());
}

TEST(Walking, ABeltCarriesWhoeverStandsOnItAndThatIsNoWalk) {
  Shift shift(testLevel(R"(<start at="1,1"/>)", R"(<machines><belt path="1,1 9,1"/></machines>)"));
  shift.perform(Action::begin());
  runTicks(shift, 4 * ticksPerSecond);
  EXPECT_NEAR(shift.poseOf().x, 4, 0.02);
  EXPECT_TRUE(shift.poseOf().riding);
  EXPECT_EQ(shift.result().walked, 0);
  EXPECT_EQ(shift.result().busy, 0);
}

TEST(Walking, TheFacingDoesNotFlickerOnADiagonal) {
  Shift shift(testLevel(R"(<start at="5,4"/>)"));
  const auto facingAfter = [&](float east, float south) {
    shift.perform(Action::steer(east, south));
    shift.tick();
    return shift.player().character.facing();
  };
  EXPECT_EQ(facingAfter(0, -1), Facing::North);
  EXPECT_EQ(facingAfter(1, -1), Facing::North);
  EXPECT_EQ(facingAfter(1, 1), Facing::East);
  EXPECT_EQ(facingAfter(-1, -1), Facing::North);
}

TEST(Routes, GoRoundWallsAndAgainstFastBelts) {
  Shift shift(testLevel(
      R"(<start at="0,0"/><wall path="3,0 3,6"/><wall path="7,7 7,1"/>)",
      R"(<machines><fast-belt path="6,7 1,7"/><fast-belt path="5,0 5,6"/><belt path="9,0 6,0"/></machines>)"));
  act(shift, Action::walkTo({11, 7}));
  EXPECT_EQ(shift.player().tile(), (TilePos{11, 7}));
  EXPECT_LT(shift.elapsed(), 9 * ticksPerSecond);
}

TEST(Routes, AreStraightWhereNothingIsInTheWay) {
  Shift shift(testLevel(R"(<start at="0,0"/>)"));
  act(shift, Action::walkTo({11, 4}));
  EXPECT_NEAR(shift.result().tilesWalked(), std::hypot(11, 4), 0.05);
}

TEST(Routes, EndWhenThePlayerSteers) {
  Shift shift(testLevel(R"(<start at="0,0"/>)"));
  shift.perform(Action::walkTo({11, 4}));
  shift.perform(Action::steer(0, 0));
  EXPECT_EQ(shift.player().character.destination(), (TilePos{11, 4}));
  shift.perform(Action::steer(0, 1));
  EXPECT_FALSE(shift.player().errand.has_value());
}

TEST(Routes, ToASealedRoomAreRefusedWithoutStartingTheClock) {
  Shift shift(testLevel(R"(<start at="0,0"/><wall path="3,0 3,7"/>)"));
  EXPECT_EQ(attempt(shift, Action::walkTo({9, 4})), "no way to 9,4");
  EXPECT_EQ(shift.phase(), Phase::Plan);
}

TEST(Routes, AreGivenUpAgainstABeltThatOutrunsTheCharacter) {
  Level level = *testLevel(R"(<start at="0,0"/><wall path="0,1 11,1"/>)",
                           R"(<machines><fast-belt path="8,0 2,0"/></machines>)");
  const std::size_t speed = level.source.catalogXml.find(R"(walk-speed="4")");
  level.source.catalogXml.replace(speed, 14, R"(walk-speed="1")");
  Shift shift(std::make_shared<const Level>(*readEmbeddedLevel(level.source).level));
  EXPECT_THAT(attempt(shift, Action::walkTo({11, 0})), HasSubstr("no way"));
}

TEST(Routes, CostWhatTheyCrossRatherThanTheFloor) {
  int looks = 0;
  const TileTest hugeFloor = [&](TilePos at) {
    ++looks;
    return !TileRect{{0, 0}, {2047, 2047}}.contains(at) || tilesApart(at, {1000, 500}) == 3;
  };
  EXPECT_TRUE(findRoute({}, std::array{TilePos{2040, 1500}}, hugeFloor));
  EXPECT_FALSE(findRoute({}, std::array{TilePos{1000, 500}}, hugeFloor));
  EXPECT_LT(looks, 200'000);
}

TEST(Routes, ReachEveryTileThatCanBeReachedOnRandomFloors) {
  for (unsigned seed = 0; seed < 30; ++seed) {
    std::mt19937 random(seed);
    std::string floor = R"(<start at="0,0"/>)";
    std::string belts;
    TileRect{{1, 0}, {11, 7}}.forEach([&](TilePos at) {
      const unsigned roll = random() % 8;
      if (roll < 2) floor += fmt::format(R"(<wall at="{}"/>)", tileText(at));
      if (roll >= 4)
        belts += fmt::format(R"(<fast-belt at="{}" facing="{}"/>)", tileText(at),
                             std::array{"north", "east", "south", "west"}[roll - 4]);
    });
    Shift shift(testLevel(floor, "<machines>" + belts + "</machines>"));
    const Region reachable(std::array{TilePos{}},
                           [&](TilePos at) { return isSolid(shift.factory().groundAt(at)); });
    for (int trip = 0; trip < 15; ++trip) {
      const TilePos goal{static_cast<int>(random() % 12), static_cast<int>(random() % 8)};
      if (!reachable.contains(goal)) continue;
      ASSERT_EQ(attempt(shift, Action::walkTo(goal)), "") << "seed " << seed;
      ASSERT_EQ(shift.player().tile(), goal) << "seed " << seed;
    }
  }
}

} // namespace
} // namespace rush
