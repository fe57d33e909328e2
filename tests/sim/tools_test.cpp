#include "sim/archive.h"
#include "sim/scene.h"

namespace rush {
namespace {

constexpr auto feedAt5 = R"(<intake at="0,5" item="a" every="0.5"/>)";

/// A junction at 2,5 that is fed from the west, with a storage ahead, to the left and to the right.
Scene forkWith(const std::string& junction, const std::string& leftLimit = "", std::string_view orders = "") {
  return {feedAt5,
          R"(<belt path="0,5 1,5"/><storage at="3,5"/><storage at="2,6"/><storage at="2,4" )" + leftLimit +
              "/>" + junction,
          orders};
}
constexpr TilePos aheadOfFork{3, 5};
constexpr TilePos leftOfFork{2, 4};
constexpr TilePos rightOfFork{2, 6};

TEST(Priority, GetsEverythingUntilItIsFullAndThenTheOthersShare) {
  Scene scene = forkWith(R"(<splitter at="2,5" facing="east" priority="left"/>)", R"(limit="10")");
  scene.run(8);
  EXPECT_GT(scene.heldAt(leftOfFork), 5);
  EXPECT_EQ(scene.heldAt(aheadOfFork) + scene.heldAt(rightOfFork), 0);
  scene.run(60);
  EXPECT_EQ(scene.heldAt(leftOfFork), 10);
  EXPECT_GT(scene.heldAt(aheadOfFork), 50);
  EXPECT_NEAR(scene.heldAt(aheadOfFork), scene.heldAt(rightOfFork), 1);
}

TEST(Priority, NeverOverflowsPastAFullBeltThatKeepsMoving) {
  Scene scene(R"(<intake at="0,5" item="a" every="0.1"/><outtake at="2,0"/>)",
              R"(<belt path="0,5 1,5"/><splitter at="2,5" facing="east" priority="left"/>
                 <belt path="2,4 2,1"/><storage at="3,5"/>)");
  EXPECT_THAT(scene.deliveredPerMinute("a"), isRate(135));
  EXPECT_EQ(scene.heldAt(aheadOfFork), 0);
}

TEST(Priority, DoesNotOverruleAFilter) {
  Scene scene = forkWith(R"(<splitter at="2,5" facing="east" filter="b" priority="ahead"/>)");
  EXPECT_EQ(scene.run(20).heldAt(aheadOfFork), 0);
  EXPECT_GT(scene.heldAt(leftOfFork), 0);
}

TEST(StorageLimit, StopsBeltsArmsAndMinersAndLetsThemGoOnWhenThereIsRoom) {
  Scene scene(std::string(feedAt5) + R"(<deposit at="2,4" item="b"/><outtake at="4,5"/>)",
              R"(<belt path="0,5 1,5"/><storage at="2,5" limit="7"/><miner at="2,4" facing="south"/>
                 <arm at="2,6" facing="north"/><storage at="2,7" holds="c" count="1000"/>)");
  EXPECT_EQ(scene.run(30).heldAt({2, 5}), 7);
  EXPECT_EQ(scene.reasonAt({2, 5}), Reason::Full);
  EXPECT_EQ(scene.factory.ledger().scrapped, 0);
  scene.factory.place({MachineKind::Arm, {3, 5}, Facing::East});
  EXPECT_THAT(
      scene.perMinute([&] { return scene.delivered("a") + scene.delivered("b") + scene.delivered("c"); }),
      isRate(60));
  EXPECT_LE(scene.heldAt({2, 5}), 7);
}

TEST(StorageLimit, CanBeLoweredWithoutLossAndLifted) {
  Scene scene(feedAt5, R"(<belt path="0,5 1,5"/><storage at="2,5" holds="b c" count="4"/>)");
  EXPECT_EQ(scene.created("b") + scene.created("c"), 8);
  scene.factory.adjust({.kind = MachineKind::Storage, .at = {2, 5}, .tuning = {.limit = 3}});
  EXPECT_EQ(scene.run(20).heldAt({2, 5}), 8);
  scene.factory.adjust({.kind = MachineKind::Storage, .at = {2, 5}});
  EXPECT_GT(scene.run(20).heldAt({2, 5}, "a"), 30);
  EXPECT_EQ(scene.factory.ledger().scrapped, 0);
}

TEST(Switch, GivesOnlyWhereItPointsEvenIfThatIsBlocked) {
  Scene scene = forkWith(R"(<switch at="2,5" facing="east" way="left"/>)", R"(limit="4")");
  EXPECT_EQ(scene.run(30).heldAt(leftOfFork), 4);
  EXPECT_EQ(scene.heldAt(aheadOfFork) + scene.heldAt(rightOfFork), 0);
  scene.factory.adjust(
      {.kind = MachineKind::Switch, .at = {2, 5}, .facing = Facing::East, .tuning = {Way::Right}});
  EXPECT_GT(scene.run(10).heldAt(rightOfFork), 15);
  EXPECT_EQ(scene.heldAt(aheadOfFork), 0);
  EXPECT_EQ(scene.factory.ledger().scrapped, 0);
}

TEST(Switch, FollowsTheOrdersAlsoFromAStandstillAndThroughReloads) {
  const auto build = [] {
    return Scene(std::string(feedAt5) +
                     R"(<intake at="0,9" item="b" every="4"/><outtake at="2,9"/><outtake at="2,3"/>)",
                 R"(<belt path="0,5 1,5"/><switch at="2,5" facing="east" way="left" follows="a"/>
                    <belt at="2,4" facing="north"/><storage at="3,5" limit="2"/><belt path="0,9 1,9"/>)",
                 R"(<order time="99"><deliver item="b" count="5"/></order>
                    <order time="99"><deliver item="a" count="6"/><deliver item="c" count="1"/></order>)");
  };
  Scene scene = build();
  Factory reloaded = std::move(build().factory);
  const auto catalog = std::make_shared<Catalog>(scene.factory.catalog());
  for (int tick = 0; tick < 40 * ticksPerSecond; ++tick) {
    Archive written;
    reloaded.save(written);
    const std::string bytes = written.takeBytes();
    Archive read(bytes);
    reloaded = Factory(catalog, read);
    reloaded.tick();
    scene.factory.tick();
    ASSERT_EQ(reloaded.checksum(), scene.factory.checksum()) << tick;
    if (scene.factory.orderProgress().index == 0) {
      ASSERT_EQ(scene.factory.ledger().rejected, 0);
    }
  }
  EXPECT_EQ(scene.heldAt(aheadOfFork), 2);
  // What was past the switch when the count was reached still arrives.
  EXPECT_THAT(scene.delivered("a"), testing::AllOf(testing::Ge(6), testing::Le(9)));
  EXPECT_EQ(scene.factory.openSidesAt({2, 5}), sideBit(Facing::East));
}

} // namespace
} // namespace rush
