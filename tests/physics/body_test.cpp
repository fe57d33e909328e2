#include "physics/body.h"
#include "physics/flight.h"
#include "physics/loose_props.h"
#include "sim/archive.h"

#include <gtest/gtest.h>

#include <random>
#include <set>

namespace rush {
namespace {

constexpr int stride = 160;
constexpr int touching = unitsPerTile / 2 - bodyRadius;

TileTest solidAt(std::set<TilePos> tiles) {
  return [tiles = std::move(tiles)](TilePos at) { return tiles.contains(at); };
}

Point walk(Point at, Point move, int ticks, const TileTest& solid) {
  for (int tick = 0; tick < ticks; ++tick) at = slideBody(at, move, solid);
  return at;
}

double clearanceAt(Point at, const TileTest& solid) {
  double least = unitsPerTile;
  TileRect::around(tileOf(at), 1).forEach([&](TilePos tile) {
    const Point offset = at - middleOf(tile);
    const Point gap{std::max(std::abs(offset.x) - unitsPerTile / 2, 0),
                    std::max(std::abs(offset.y) - unitsPerTile / 2, 0)};
    if (solid(tile)) least = std::min(least, lengthOf(gap));
  });
  return least;
}

TEST(Body, StopsAtAWallWithoutDrifting) {
  const TileTest wall = [](TilePos at) { return at.x == 1; };
  for (const int south : {0, 700, unitsPerTile / 2, unitsPerTile / 2 + 30}) {
    const Point end = walk({0, south}, {stride, 0}, 60, wall);
    EXPECT_NEAR(end.x, touching, 2);
    EXPECT_EQ(end.y, south);
  }
}

TEST(Body, SlidesOverTheSeamsOfAWallAtFullPace) {
  const Point end = walk({touching, 0}, {113, 113}, 200, [](TilePos at) { return at.x == 1; });
  EXPECT_NEAR(end.x, touching, 2);
  EXPECT_NEAR(end.y, 200 * 113, 10);
}

TEST(Body, IsNeverCaughtOnACorner) {
  const TileTest pillar = solidAt({{2, 2}});
  for (int aside = -unitsPerTile; aside <= unitsPerTile; aside += 40) {
    const Point end = walk({aside, 0}, {113, 113}, 90, pillar);
    EXPECT_GT(end.x + end.y, 6 * unitsPerTile) << aside;
  }
  for (int overlap = 1; overlap < bodyRadius; overlap += 20) {
    const int south = 2 * unitsPerTile - unitsPerTile / 2 - bodyRadius + overlap;
    EXPECT_GT(walk({0, south}, {stride, 0}, 60, pillar).x, 3 * unitsPerTile) << overlap;
  }
}

TEST(Body, DoesNotSlipBetweenDiagonalWalls) {
  EXPECT_EQ(tileOf(walk({}, {113, 113}, 120, solidAt({{1, 0}, {0, 1}}))), (TilePos{0, 0}));
}

TEST(Body, MovesAlikeAnywhereOnAHugeFloor) {
  const Point far = middleOf({2040, 2040});
  EXPECT_EQ(walk(far + Point{90, 0}, {113, 113}, 60, solidAt({{2042, 2042}})) - far,
            walk({90, 0}, {113, 113}, 60, solidAt({{2, 2}})));
}

TEST(Body, RandomWalksStayClearOfWallsAndNeverJump) {
  for (unsigned seed = 0; seed < 20; ++seed) {
    std::mt19937 random(seed);
    std::set<TilePos> walls;
    TileRect::around({5, 5}, 5).forEach([&](TilePos at) {
      if (tilesApart(at, {5, 5}) == 5 || (random() % 3 == 0 && at != TilePos{5, 5})) walls.insert(at);
    });
    const TileTest solid = solidAt(walls);
    Point at = middleOf({5, 5});
    for (int leg = 0; leg < 100; ++leg) {
      const Point move{static_cast<int>(random() % 9) * 50 - 200, static_cast<int>(random() % 9) * 50 - 200};
      for (int tick = 0; tick < 25; ++tick) {
        const Point next = slideBody(at, move, solid);
        ASSERT_GE(clearanceAt(next, solid), bodyRadius - 4) << "seed " << seed;
        ASSERT_LE(lengthOf(next - at), lengthOf(move) + 30) << "seed " << seed;
        at = next;
      }
    }
  }
}

TEST(Sight, IsBlockedByAWallButNotByACornerThatItGrazes) {
  EXPECT_FALSE(inSight({}, {2, 0}, solidAt({{1, 0}})));
  EXPECT_FALSE(inSight({}, {2, 2}, solidAt({{1, 1}})));
  EXPECT_FALSE(inSight({}, {2, 1}, solidAt({{1, 0}, {1, 1}})));
  EXPECT_FALSE(inSight({}, {1, 1}, solidAt({{1, 0}, {0, 1}})));
  EXPECT_TRUE(inSight({}, {1, 1}, solidAt({{1, 0}})));
  EXPECT_TRUE(inSight({}, {2, 2}, solidAt({{2, 0}, {0, 2}})));
}

TEST(Flight, ArcsOverMachinesAndEndsOnItsTile) {
  EXPECT_GT(flightPose({0, 1.4F, 0}, {4, 0, 1}, 32, 16).position[1], 1.5);
  const PropPose end = flightPose({0, 1.4F, 0}, {4, 0, 1}, 32, 32);
  EXPECT_NEAR(end.position[0], 4, 0.01);
  EXPECT_NEAR(end.position[1], 0, 0.01);
  EXPECT_NEAR(end.position[2], 1, 0.01);
}

class Props : public testing::Test {
protected:
  int shove(int ticks) {
    int bumps = 0;
    for (int tick = 0; tick < ticks; ++tick) {
      const Point next = slideBody(character, {stride, 0}, solid);
      bumps += props.tick({{{character, next}}}) ? 1 : 0;
      character = next;
    }
    return bumps;
  }
  void wait(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) props.tick({{{character, character}}});
  }
  float movedBy() const { return std::hypot(props.pose(0).position[0] - 2, props.pose(0).position[2]); }

  int wallAt = 6;
  Point belt;
  TileTest solid = [this](TilePos at) { return at.x >= wallAt; };
  LooseProps props{{{2, 0}}, {solid, [this](TilePos) { return belt; }}};
  Point character{0, 100};
};

TEST_F(Props, LieStillUntilShoved) {
  wait(300);
  EXPECT_LT(movedBy(), 0.01);
  EXPECT_NEAR(props.pose(0).position[1], 0, 0.01);
  EXPECT_GE(shove(45), 1);
  wait(120);
  EXPECT_GT(movedBy(), 0.5);
  EXPECT_LT(movedBy(), 5);
}

TEST_F(Props, AreNeverSqueezedThroughAWall) {
  wallAt = 3;
  shove(240);
  wait(120);
  EXPECT_LT(props.pose(0).position[0], 2.6);
  EXPECT_GT(props.pose(0).position[1], -0.05);
}

TEST_F(Props, HopOutOfWhatIsBuiltOnThem) {
  wait(300);
  wallAt = 2;
  props.disturb();
  wait(120);
  EXPECT_LT(props.pose(0).position[0], 1.5);
}

TEST_F(Props, RideBelts) {
  belt = {0, 30};
  wait(120);
  EXPECT_NEAR(props.pose(0).position[2], 1.5, 0.1);
}

TEST_F(Props, AreSavedWhereTheyLie) {
  shove(45);
  Archive writer;
  props.describe(writer);
  const std::string bytes = writer.takeBytes();
  Archive reader(bytes);
  LooseProps loaded({{2, 0}}, {});
  loaded.describe(reader);
  for (std::size_t axis = 0; axis < 3; ++axis)
    EXPECT_NEAR(loaded.pose(0).position[axis], props.pose(0).position[axis], 0.002);
}

} // namespace
} // namespace rush
