#include "base/data_folder.h"
#include "level/samples.h"
#include "view/camera.h"
#include "view/hall/outer_wall.h"

#include <random>
#include <set>

namespace rush::view {
namespace {

std::string randomlyShapedLevel(unsigned seed) {
  constexpr int side = 20;
  std::mt19937 random(seed);
  const auto anyTile = [&] {
    return TilePos{static_cast<int>(random() % side), static_cast<int>(random() % side)};
  };
  std::vector<std::string> rows(side, std::string(side, '.'));
  for (const char sign : {'-', '~', '=', '.'})
    TileRect::between(anyTile(), anyTile()).forEach([&](TilePos at) { rows[at.y][at.x] = sign; });
  return fmt::format(
      R"(<level format="1" name="Shape"><floor width="{0}" height="{0}"><map>{1}</map></floor></level>)",
      side, fmt::join(rows, "\n"));
}

/// Follows the line of sight from the top of the wall down to the floor.
bool hidesFloor(const Moment& moment, const OuterWall& wall, int index) {
  for (const float aside : {-0.45F, 0.0F, 0.45F})
    for (int tenths = 1; static_cast<float>(tenths) < 10 * wallHeight; ++tenths) {
      const Vec3 point =
          wall.at(static_cast<float>(index) + aside, wallThickness, static_cast<float>(tenths) / 10);
      const Vec3 behind = point - moment.eye.toward * (point.y / moment.eye.toward.y);
      if (moment.factory.isIndoors(FloorPoint{behind.x, behind.z}.tile())) return true;
    }
  return false;
}

TEST(Outline, EveryEdgeHasOneWallAndNoTallOneHidesFloorFromAnySide) {
  ModelLibrary models(dataFolder() / "media/models");
  int tallOnes = 0;
  for (unsigned seed = 0; seed < 120; ++seed) {
    const Shift shift(std::make_shared<Level>(goodLevel(randomlyShapedLevel(seed / 4))));
    const Factory& factory = shift.factory();
    const Moment moment{.shift = shift,
                        .factory = factory,
                        .models = models,
                        .style = styleOf(Theme::Sawmill),
                        .eye = Eye(pi / 4 + pi / 2 * static_cast<float>(seed % 4), 40),
                        .shaped = true};
    std::multiset<std::pair<TilePos, Facing>> built;
    for (const TileRect area :
         {TileRect{{0, 0}, {15, 19}}, TileRect{{16, 0}, {19, 15}}, TileRect{{16, 16}, {19, 19}}})
      for (const OuterWall& wall : outerWallsIn(moment, area))
        for (int index = wall.spanIn(area).first; index <= wall.spanIn(area).second; ++index) {
          built.emplace(wall.tile(index), wall.side);
          tallOnes += wall.tall ? 1 : 0;
          ASSERT_FALSE(wall.tall && hidesFloor(moment, wall, index))
              << seed << ": " << tileText(wall.tile(index));
        }
    std::multiset<std::pair<TilePos, Facing>> edges;
    factory.bounds().forEach([&](TilePos at) {
      for (const Facing side : allFacings)
        if (factory.isIndoors(at) && !factory.isIndoors(step(at, side))) edges.emplace(at, side);
    });
    ASSERT_TRUE(built == edges) << seed;
  }
  EXPECT_GT(tallOnes, 120 * 20);
}

} // namespace
} // namespace rush::view
