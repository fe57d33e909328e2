#include "campaign/levels.h"
#include "game/replay.h"
#include "game/retry.h"
#include "plan/autopilot.h"

#include <gmock/gmock.h>

namespace rush {
namespace {

using testing::HasSubstr;

std::string prompt(const Shift& shift) { return shift.hint() != nullptr ? shift.hint()->text : ""; }

void carryOut(Shift& shift, const Action& action) {
  ASSERT_TRUE(shift.perform(action).allowed);
  while (shift.player().errand.has_value()) shift.tick();
}

void fetch(Shift& shift, MachineKind kind) {
  carryOut(shift, Action::take(shift.stock().stockedRack({.kind = kind})->at));
}

TEST(Tutorial, NoPromptOutlastsTheSolution) {
  for (const std::shared_ptr<const Level>& level : campaignLevels()) {
    SCOPED_TRACE(level->id);
    Shift shift(level);
    // It acts as a player here, since a pilot is shown no prompts.
    Autopilot player;
    std::string last;
    while (!shift.over()) {
      last = prompt(shift);
      player.act(shift);
      shift.tick();
    }
    EXPECT_EQ(shift.phase(), Phase::Won);
    EXPECT_THAT(last, testing::AnyOf("", HasSubstr("{fast-forward}")));
  }
}

TEST(Tutorial, HelpsWithWhateverWasFetchedFirst) {
  Shift shift(campaignLevel("first-cut"));
  EXPECT_THAT(prompt(shift), HasSubstr("lay a belt"));
  fetch(shift, MachineKind::Slicer);
  EXPECT_THAT(prompt(shift), HasSubstr("Put it down"));
  carryOut(shift, Action::place({5, 2}));
  EXPECT_THAT(prompt(shift), HasSubstr("lay a belt"));
}

TEST(Tutorial, SendsThePlayerBackForWhatWasPutBack) {
  Shift shift(campaignLevel("first-day"));
  fetch(shift, MachineKind::Belt);
  EXPECT_THAT(prompt(shift), HasSubstr("blue tile"));
  carryOut(shift, Action::putBack());
  EXPECT_THAT(prompt(shift), HasSubstr("take the reel"));
}

TEST(Tutorial, StartsAgainAfterALoss) {
  Shift shift(campaignLevel("first-day"));
  const std::string first = prompt(shift);
  fetch(shift, MachineKind::Belt);
  while (!shift.over()) shift.tick();
  EXPECT_EQ(prompt(shift), "");
  EXPECT_EQ(prompt(*retryShift(shift, false)), first);
}

} // namespace
} // namespace rush
