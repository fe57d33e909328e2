#include "sim/scene.h"

namespace rush {
namespace {

Scene jammedLine(std::string_view more = "") {
  Scene scene(R"(<intake at="0,5" item="a" every="0.1"/><wall at="9,9"/>)",
              R"(<belt path="0,5 5,5"/>)" + std::string(more));
  scene.run(60);
  return scene;
}

TEST(Edit, RotatingOrUpgradingABeltKeepsItsItems) {
  Scene scene = jammedLine();
  scene.factory.adjust({.at = {2, 5}, .facing = Facing::North});
  scene.factory.place({MachineKind::FastBelt, {4, 5}, Facing::East});
  EXPECT_EQ(scene.onBelts(), 18);
  EXPECT_EQ(scene.factory.ledger().scrapped, 0);
}

TEST(Edit, LiftingABeltScrapsItsOwnItemsOnly) {
  Scene scene = jammedLine();
  scene.factory.remove({3, 5});
  EXPECT_EQ(scene.onBelts(), 15);
  EXPECT_EQ(scene.factory.ledger().scrapped, 3);
}

TEST(Edit, ASweepClearsPastRobotsUpToAJunction) {
  Scene scene = jammedLine(R"(<press at="1,4" facing="south"/><belt path="4,2 4,4"/>)");
  EXPECT_EQ(scene.factory.sweptTiles({2, 5}), (std::vector<TilePos>{{0, 5}, {1, 5}, {2, 5}, {3, 5}}));
  scene.factory.sweep({2, 5});
  EXPECT_EQ(scene.onBelts(), 6);
  EXPECT_EQ(scene.factory.ledger().scrapped, 12);
}

TEST(Edit, NearARobotDoesNotDisturbItsJob) {
  Scene scene(R"(<intake at="0,5" item="a" count="1"/>)",
              R"(<belt path="0,5 9,5"/><slicer at="3,4" facing="south"/>)");
  scene.run(4.5).factory.place({MachineKind::FastBelt, {3, 5}, Facing::East});
  EXPECT_EQ(scene.run(0.5).created("b"), 1);
}

TEST(Edit, ANewProductScrapsWhatTheAssemblerHeld) {
  Scene scene = jammedLine(R"(<arm at="6,5" facing="east"/><assembler at="7,5" makes="b"/>)");
  scene.factory.adjust({.at = {7, 5}});
  EXPECT_EQ(scene.factory.ledger().scrapped, 6);
  EXPECT_EQ(scene.reasonAt({7, 5}), Reason::NoProductSet);
}

TEST(Edit, NamesWhatIsInTheWay) {
  const Scene scene = jammedLine(R"(<belt at="1,1" facing="east" fixed="true"/>)");
  const Factory& factory = scene.factory;
  EXPECT_EQ(factory.obstacleTo({.at = {12, 0}}), Obstacle::OffFloor);
  EXPECT_EQ(factory.obstacleTo({.at = {9, 9}}), Obstacle::Solid);
  EXPECT_EQ(factory.obstacleTo({.at = {1, 1}}), Obstacle::Fixed);
  EXPECT_EQ(factory.obstacleTo({MachineKind::Arm, {0, 5}}), Obstacle::Door);
  EXPECT_EQ(factory.obstacleTo({MachineKind::Arm, {1, 5}}), Obstacle::Occupied);
  EXPECT_EQ(factory.obstacleTo({MachineKind::Tunnel, {5, 9}, Facing::East, 5}), Obstacle::None);
  EXPECT_EQ(factory.obstacleTo({MachineKind::Tunnel, {5, 9}, Facing::East, 6}), Obstacle::BadTunnel);
}

TEST(Edit, ResizingKeepsWhatFitsAndMarksOnlyChangedChunksAfterwards) {
  Scene scene = jammedLine();
  scene.factory.resize(5, 8);
  scene.factory.resize(64, 64);
  EXPECT_EQ(scene.onBelts(), 15);
  const auto before = scene.factory.chunkRevision(0, 0);
  scene.factory.place({.at = {40, 40}});
  EXPECT_EQ(scene.factory.chunkRevision(0, 0), before);
  EXPECT_GT(scene.factory.chunkRevision(2, 2), before);
}

TEST(QueueAtAnEnd, StillShowsRightAfterAnEdit) {
  Scene scene(R"(<intake at="0,5" item="a" every="0.1"/>)", R"(<belt path="0,5 3,5"/>)");
  scene.run(20).factory.place({MachineKind::Pylon, {2, 6}});
  EXPECT_EQ(scene.reasonAt({2, 5}), Reason::DeadEnd);
}

} // namespace
} // namespace rush
