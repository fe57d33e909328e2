#include "sim/scene.h"

namespace rush {
namespace {

constexpr std::string_view trickle = R"(<intake at="0,5" item="a" every="2"/>)";
constexpr std::string_view floodFromTheWest = R"(<intake at="0,5" item="a" every="0.1"/>)";

void expectEqualShares(Scene& scene, const std::vector<TilePos>& storages, double each) {
  for (const TilePos at : storages)
    EXPECT_THAT(scene.perMinute([&] { return scene.heldAt(at); }), isRate(each)) << at.x << ',' << at.y;
}

TEST(Splitter, GivesToAStorageATunnelADoorAndASplitter) {
  Scene scene(std::string(floodFromTheWest) + R"(<outtake at="3,6"/>)", R"(<belt path="0,5 2,5"/>
    <splitter at="3,5" facing="east"/><storage at="3,4"/><splitter at="4,5" facing="east"/>
    <tunnel at="4,6" to="4,9"/><storage at="4,10"/><storage at="5,5"/>)");
  EXPECT_THAT(scene.deliveredPerMinute("a"), isRate(45));
  expectEqualShares(scene, {{3, 4}}, 45);
  expectEqualShares(scene, {{4, 10}, {5, 5}}, 22.5);
}

TEST(Splitter, PassesItsSpeedOnToEverySide) {
  Scene scene(floodFromTheWest, R"(<fast-belt path="0,5 2,5"/><splitter at="3,5" facing="east"/>
    <splitter at="3,6" facing="south"/><tunnel at="4,6" to="7,6"/><storage at="8,6"/>)");
  expectEqualShares(scene, {{8, 6}}, 270);
  scene.factory.place({MachineKind::Belt, {2, 5}, Facing::East});
  EXPECT_FALSE(scene.factory.shapeAt({7, 6}).fast);
}

TEST(Splitter, GivesNothingBackToOneThatFeedsItsSide) {
  Scene scene("", R"(<splitter at="3,5" facing="east"/><splitter at="4,5" facing="north"/>)");
  EXPECT_EQ(scene.factory.shapeAt({3, 5}).outputs, sideBit(Facing::East));
  EXPECT_EQ(scene.factory.shapeAt({4, 5}).outputs, 0);
}

constexpr std::string_view threeArms = R"(<arm at="4,4" facing="north"/><storage at="4,3"/>
  <arm at="5,5" facing="east"/><storage at="6,5"/><arm at="4,6" facing="south"/><storage at="4,7"/>)";
const std::vector<TilePos> threeStorages{{4, 3}, {6, 5}, {4, 7}};

TEST(Arms, TakeTurnsAtAStorageAMinerAndAnAssembler) {
  const auto around = [](const char* source) { return source + std::string(threeArms); };
  Scene storage(trickle, around(R"(<belt path="0,5 3,5"/><storage at="4,5"/>)"));
  expectEqualShares(storage, threeStorages, 10);
  Scene miner(R"(<deposit at="4,5" item="a"/>)", around(R"(<miner at="4,5" facing="west"/>)"));
  expectEqualShares(miner, threeStorages, 10);
  Scene assembler(
      floodFromTheWest,
      around(R"(<belt path="0,5 2,5"/><arm at="3,5" facing="east"/><assembler at="4,5" makes="b"/>)"));
  expectEqualShares(assembler, threeStorages, 10);
}

TEST(Arms, TakeTurnsWhateverAThirdOneTakes) {
  Scene scene(R"(<intake at="0,5" item="a b" every="1"/>)", R"(<belt path="0,5 3,5"/><storage at="4,5"/>
    <arm at="4,4" facing="north" filter="a"/><storage at="4,3"/><arm at="5,5" facing="east" filter="b"/>
    <storage at="6,5"/><arm at="4,6" facing="south" filter="a"/><storage at="4,7"/>)");
  expectEqualShares(scene, {{4, 3}, {4, 7}}, 15);
}

TEST(Arms, DoNotWaitForOneThatIsBlocked) {
  Scene scene(trickle, R"(<belt path="0,5 3,5"/><storage at="4,5"/><arm at="4,4" facing="north"/>
    <belt at="4,3" facing="north"/><arm at="4,6" facing="south"/><storage at="4,7"/>)");
  expectEqualShares(scene, {{4, 7}}, 30);
}

TEST(Arms, EachTakeAStoragesKindsInTurn) {
  Scene scene(R"(<intake at="0,5" item="a b c" every="0.1"/>)",
              R"(<fast-belt path="0,5 3,5"/><storage at="4,5"/>)" + std::string(threeArms));
  for (const TilePos at : threeStorages)
    for (const char* kind : {"a", "b", "c"})
      EXPECT_THAT(scene.perMinute([&] { return scene.heldAt(at, kind); }), isRate(20));
}

/// The arm is on its way with an `a`.
Scene armInMidSwing() {
  Scene scene(R"(<intake at="0,5" item="a" count="1"/>)",
              R"(<belt path="0,5 1,5"/><arm at="2,5" facing="east"/><assembler at="3,5" makes="b"/>)");
  while (scene.heldAt({2, 5}) == 0) scene.factory.tick();
  return scene;
}

TEST(Arms, ScrapWhatANewProductOrMachineHasNoUseFor) {
  Scene changed = armInMidSwing();
  changed.factory.adjust({.at = {3, 5}, .item = changed.item("steel")});
  Scene replaced = armInMidSwing();
  replaced.factory.remove(TilePos{3, 5});
  replaced.run(2).factory.place({MachineKind::Generator, {3, 5}});
  for (Scene* scene : {&changed, &replaced}) {
    EXPECT_EQ(scene->run(2).heldAt({2, 5}), 0);
    EXPECT_EQ(scene->factory.ledger().scrapped, 1);
  }
}

TEST(Arms, KeepAnItemWhileANewAssemblerHasNoProduct) {
  Scene scene = armInMidSwing();
  scene.factory.remove(TilePos{3, 5});
  scene.factory.place({MachineKind::Assembler, {3, 5}});
  scene.run(2).factory.adjust({.at = {3, 5}, .item = scene.item("b")});
  EXPECT_EQ(scene.run(2).heldAt({3, 5}, "a"), 1);
}

TEST(Storage, IsGivenBackWhatItsRemovalScrapped) {
  Scene scene(R"(<intake at="0,5" item="a b" count="5"/>)", R"(<belt path="0,5 1,5"/><storage at="2,5"/>)");
  const std::vector<ItemCount> stock = scene.run(20).factory.storedAt({2, 5});
  scene.factory.remove(TilePos{2, 5});
  scene.factory.place({MachineKind::Storage, {2, 5}});
  scene.factory.restore({2, 5}, stock);
  EXPECT_EQ(scene.heldAt({2, 5}, "a"), 3);
  EXPECT_EQ(scene.factory.ledger().stored, 5);
  EXPECT_EQ(scene.factory.ledger().scrapped, 0);
}

} // namespace
} // namespace rush
