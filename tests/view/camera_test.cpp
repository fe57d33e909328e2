#include "view/camera.h"
#include "view/measures.h"

#include <gtest/gtest.h>

#include <random>

namespace rush {
namespace {

Camera lookingAt(int width, int height, FloorPoint subject = {}) {
  Camera camera;
  camera.setFloor(width, height);
  camera.setSubjects({subject});
  camera.settle();
  return camera;
}

bool inWindow(const Camera& camera, Pixel pixel) {
  return pixel.x >= 0 && pixel.y >= 0 && pixel.x <= camera.viewport().x && pixel.y <= camera.viewport().y;
}

TEST(Camera, PicksTheTileThatItDrawsAndCountsItAsVisible) {
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    const int side = 5 + static_cast<int>(random() % 2044);
    const TilePos subject{static_cast<int>(random() % side), static_cast<int>(random() % side)};
    Camera camera = lookingAt(side, side, FloorPoint::of(subject));
    camera.turn(round % 4);
    camera.zoomBy(0.3F + static_cast<float>(random() % 30) / 10);
    camera.settle();
    ASSERT_TRUE(inWindow(camera, camera.pixelOf(subject))) << round;
    TileRect::around(subject, 12).clippedTo({{}, {side - 1, side - 1}}).forEach([&](TilePos at) {
      ASSERT_EQ(camera.tileAt(camera.pixelOf(at)), at) << round;
      ASSERT_TRUE(camera.visibleTiles().contains(at) || !inWindow(camera, camera.pixelOf(at, 1))) << round;
    });
  }
}

TEST(Camera, FramesASmallFloorWholeInAnyWindow) {
  for (const Pixel window : {Pixel{1024, 600}, Pixel{900, 900}, Pixel{3440, 1440}})
    for (int turns = 0; turns < 4; ++turns) {
      Camera camera = lookingAt(10, 7);
      camera.setViewport(window);
      camera.turn(turns);
      camera.settle();
      for (const TilePos corner : {TilePos{0, 0}, {9, 0}, {0, 6}, {9, 6}})
        for (const float height : {0.0F, view::wallHeight})
          EXPECT_TRUE(inWindow(camera, camera.pixelOf(corner, height))) << window.x << " " << turns;
    }
}

TEST(Camera, EasesToWhereItWasSentAndStops) {
  Camera camera = lookingAt(100, 100, {50, 50});
  camera.moveTo({20, 70});
  camera.turn(1);
  camera.advance(1.0F / 60);
  EXPECT_FALSE(camera.settled());
  for (int frame = 0; frame < 120; ++frame) camera.advance(1.0F / 60);
  EXPECT_TRUE(camera.settled());
  EXPECT_EQ(camera.tileAt({640, 360}), (TilePos{20, 70}));
  EXPECT_EQ(camera.quarter(), 1);
}

TEST(Camera, ZoomsAboutThePointerAndDragsWithIt) {
  Camera camera = lookingAt(100, 100);
  camera.moveTo({50, 50});
  camera.settle();
  const Pixel pointer = camera.pixelOf(TilePos{55, 48});
  camera.zoomBy(2, pointer);
  camera.settle();
  camera.pan({30, -20});
  EXPECT_NEAR(camera.pixelOf(TilePos{55, 48}).x, pointer.x + 30, 2);
  EXPECT_NEAR(camera.pixelOf(TilePos{55, 48}).y, pointer.y - 20, 2);
}

TEST(Camera, UpTheScreenIsUpTheScreenAtEveryTurn) {
  Camera camera = lookingAt(10, 10);
  for (int turns = 0; turns < 4; ++turns, camera.turn(1), camera.settle()) {
    const Pixel to = camera.pixelOf(camera.floorDirection({0, -1}));
    EXPECT_NEAR(to.x, camera.origin().x, 0.01);
    EXPECT_LT(to.y, camera.origin().y);
  }
}

} // namespace
} // namespace rush
