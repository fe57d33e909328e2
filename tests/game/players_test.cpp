#include "game/play.h"
#include "game/replay.h"
#include "plan/verify.h"

namespace rush {
namespace {

TEST(Players, HaveTheirOwnSlotErrandAndUndoAndShareTheRacks) {
  Shift shift(sawLevel());
  EXPECT_EQ(shift.perform(Action::take({2, 7}).by(1)).reason, "there is no such player");
  act(shift, Action::join());
  act(shift, Action::take({6, 7}).by(1));
  EXPECT_EQ(eventsOf(shift, Event::Kind::Took).at(0).player, 1);
  EXPECT_TRUE(shift.player(0).slot.empty());
  EXPECT_EQ(attempt(shift, Action::take({6, 7})), "this rack is empty");
  act(shift, Action::place({5, 2}).by(1));
  EXPECT_EQ(attempt(shift, Action::undo()), "there is nothing to undo");
  act(shift, Action::lift({5, 2}));
  EXPECT_EQ(attempt(shift, Action::undo().by(1)), "somebody has changed that since");
}

TEST(Players, FourActingAtRandomAreSavedAndReplayed) {
  std::mt19937 random(7);
  Shift shift(busyLevel());
  while (shift.perform(Action::join()).allowed) continue;
  ASSERT_EQ(shift.players().size(), mostPlayers);
  for (int step = 0; step < 600; ++step) {
    shift.perform(randomAction(shift, random).by(static_cast<PlayerId>(step % mostPlayers)));
    runTicks(shift, 3);
  }
  const std::string bytes = bytesOf(shift);
  Archive archive(bytes);
  EXPECT_EQ(bytesOf(Shift(shift.sharedLevel(), archive)), bytes);
  const std::unique_ptr<Shift> watched = watchReplay(replayOf(shift).value());
  runTicks(*watched, shift.elapsed());
  EXPECT_EQ(watched->checksum(), shift.checksum());
  EXPECT_EQ(watched->factory().checksum(), shift.factory().checksum());
}

TEST(Replay, RepeatsWhatBulletDidAndReportsADivergence) {
  Shift shift(sawLevel());
  shift.perform(Action::steer(1, 0.3F));
  runTicks(shift, 200);
  shift.perform(Action::steer(0, 0));
  buildSawLine(shift);
  runToEnd(shift);
  Replay replay = replayOf(shift).value();
  EXPECT_TRUE(verifyReplay(replay).won);

  // It follows the recorded deflections and not this system's Bullet, so one that differs shows.
  ASSERT_FALSE(replay.recording.deflections.empty());
  replay.recording.deflections.front().by.x += 1;
  const Verification astray = verifyReplay(replay);
  EXPECT_FALSE(astray.won);
  EXPECT_THAT(astray.reason, testing::HasSubstr("not what happened"));
}

TEST(Result, DoesNotCountWhatIsBoltedDown) {
  const Shift shift(testLevel(
      "", R"(<machines><belt path="0,3 5,3" fixed="true"/><belt at="1,1" facing="east"/></machines>)"));
  EXPECT_EQ(shift.result().machines, 1);
}

} // namespace
} // namespace rush
