#include "campaign/levels.h"
#include "window/hands.h"
#include "window/open_game.h"

#include <set>

namespace rush {
namespace {

/// RUSH_ORDER_ALL_LEVELS plays all the lessons.
class WithoutAPointer : public OpenGame, public testing::WithParamInterface<Device> {
protected:
  void win(std::size_t index) {
    const Shift& shift = play(index);
    SCOPED_TRACE(shift.level().id);
    Hands hands(*loop, shift, GetParam());
    for (const SolutionStep& step : shift.level().solution)
      ASSERT_NO_THROW(hands.carryOut(step)) << "line " << step.line;
    for (int quarters = 0; quarters < 1200 && !shift.over(); ++quarters) loop->update(0.25F);
    EXPECT_EQ(shift.phase(), Phase::Won) << shift.lossReason();
    EXPECT_EQ(ui().kit.manner().device, GetParam());
  }
};

TEST_P(WithoutAPointer, LevelsOfEveryChapterAreWon) {
  // Between them: moving a robot and sweeping, tunnels, filters, an assembler ringed by arms, and the silo.
  const std::set<std::string> usual{"moving-day", "mind-the-gap", "light-fingers", "jack-of-all-trades",
                                    "some-rocket-science"};
  const Course course(readPack(campaignFolder()));
  ui().settings.relaxed = true;
  for (std::size_t index = 0; index < course.size(); ++index) {
    const Level& level = *course.level(index).level;
    if (std::getenv("RUSH_ORDER_ALL_LEVELS") == nullptr ? !usual.contains(level.id) : !isLesson(level))
      continue;
    win(index);
    ui().screens.popPage();
    frames();
  }
}

INSTANTIATE_TEST_SUITE_P(Campaign, WithoutAPointer, testing::Values(Device::Keyboard, Device::Gamepad),
                         [](const auto& device) {
                           return device.param == Device::Keyboard ? "Keys" : "Gamepad";
                         });

} // namespace
} // namespace rush
