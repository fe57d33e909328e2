#include "game/sandbox.h"
#include "ui/hud/floor_picture.h"

#include <gtest/gtest.h>

#include <random>

namespace rush {
namespace {

/// Returns how many chunks that took.
int catchUp(FloorPicture& picture, const Factory& factory) {
  int total = 0;
  do {
    const int painted = picture.update(factory);
    EXPECT_LE(painted, FloorPicture::chunksPainted);
    total += painted;
  } while (!picture.upToDate(factory));
  return total;
}

TEST(FloorPicture, ShowsOneBeltOnTheLargestFloorAndRepaintsOnlyNearIt) {
  const std::unique_ptr<Shift> shift = newSandbox();
  shift->perform(Action::rebuild(FloorEdit::resize(largestFloorSide, largestFloorSide)));
  FloorPicture picture;
  catchUp(picture, shift->factory());
  ASSERT_EQ(picture.pixels().size(), FloorPicture::largestSide * FloorPicture::largestSide);
  EXPECT_EQ(picture.update(shift->factory()), 0);

  const std::uint32_t bare = picture.pixels().front();
  shift->perform(Action::build({{MachineKind::Belt, {2040, 1000}}}));
  EXPECT_LE(catchUp(picture, shift->factory()), 4);
  EXPECT_NE(picture.pixels()[1000 / 16 * picture.width() + 2040 / 16], bare);
  EXPECT_EQ(std::count(picture.pixels().begin(), picture.pixels().end(), bare), picture.pixels().size() - 1);
}

TEST(FloorPicture, AfterAnyEditsIsTheSameAsANewOne) {
  std::mt19937 random(5);
  const auto below = [&](int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); };
  const std::unique_ptr<Shift> shift = newSandbox();
  const Factory& factory = shift->factory();
  FloorPicture kept;
  for (int turn = 1; turn <= 200; ++turn) {
    const TilePos at{below(factory.width()), below(factory.height())};
    const TileRect area = TileRect::around(at, below(12));
    switch (below(12)) {
    case 0: shift->perform(Action::rebuild(FloorEdit::resize(5 + below(300), 5 + below(300)))); break;
    case 1:
    case 2: shift->perform(Action::undo()); break;
    case 3:
    case 4: shift->perform(Action::rebuild(FloorEdit::wall(area))); break;
    case 5:
    case 6: shift->perform(Action::rebuild(FloorEdit::deposit(area, below(5)))); break;
    case 7: shift->perform(Action::rebuild(FloorEdit::eraseAll(area))); break;
    default: shift->perform(Action::build({{below(2) == 0 ? MachineKind::Silo : MachineKind::Belt, at}}));
    }
    kept.update(factory);
    if (turn % 10 != 0) continue;
    FloorPicture fresh;
    catchUp(kept, factory);
    catchUp(fresh, factory);
    ASSERT_TRUE(kept.pixels() == fresh.pixels()) << "turn " << turn;
  }
}

} // namespace
} // namespace rush
