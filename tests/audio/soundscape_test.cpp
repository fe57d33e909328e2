#include "audio/soundscape.h"
#include "game/shift.h"
#include "level/read/reader.h"

#include <gmock/gmock.h>

#include <numbers>

namespace rush {
namespace {

/// A line that slices logs, in a shift that wants that many planks in a minute.
class Sawmill {
public:
  explicit Sawmill(int planks)
      : shift(std::make_shared<Level>(readLevelText(R"(<level format="1" name="Sounds">
          <floor width="60" height="8" theme="foundry">
            <start at="4,6"/><intake at="0,3" item="log"/><outtake at="6,3"/>
          </floor>
          <order time="1:00"><deliver item="plank" count=")" +
                                                    std::to_string(planks) + R"("/></order>
          <machines><belt path="0,3 6,3"/><slicer at="3,2" facing="south"/></machines>
        </level>)")
                                          .level.value())) {
    shift.perform(Action::begin());
  }

  void run(int seconds) {
    for (int tick = 0; tick < seconds * ticksPerSecond; ++tick) {
      shift.tick();
      last = soundscape_.listen(shift, listener, 1.F / ticksPerSecond, shift.paused());
      voices_.insert(voices_.end(), last.voices.begin(), last.voices.end());
    }
  }

  std::vector<Voice> heard(Sound sound) const {
    std::vector<Voice> found = voices_;
    std::erase_if(found, [&](const Voice& voice) { return voice.sound != sound; });
    return found;
  }

  Shift shift;
  Listener listener{3, 3};
  Mix last;

private:
  Soundscape soundscape_{shift};
  std::vector<Voice> voices_;
};

TEST(Soundscape, AMachineSoundsOnceAJob) {
  Sawmill mill(100);
  mill.run(30);
  EXPECT_NEAR(mill.heard(Sound::Slicer).size(), mill.shift.factory().readoutAt({3, 2}).handled, 1);
  EXPECT_GT(mill.heard(Sound::Slicer).size(), 10U);
  EXPECT_GT(mill.last.belts.gain, 0);
}

TEST(Soundscape, FarOffOnlyDeliveriesAreHeard) {
  Sawmill mill(100);
  mill.listener.x = 50;
  mill.run(30);
  EXPECT_THAT(mill.heard(Sound::Slicer), testing::IsEmpty());
  EXPECT_EQ(mill.last.belts.gain, 0);
  EXPECT_LT(mill.heard(Sound::Delivered).at(0).pan, 0);
}

TEST(Soundscape, DeliveriesClimbToTheWin) {
  Sawmill mill(7);
  mill.run(40);
  for (int index = 0; index < 7; ++index) EXPECT_EQ(mill.heard(Sound::Delivered).at(index).take, index + 1);
  EXPECT_EQ(mill.heard(Sound::Start).size(), 1U);
  EXPECT_EQ(mill.heard(Sound::Win).size(), 1U);
}

TEST(Soundscape, TheMusicTightensAndTheClockCountsDown) {
  Sawmill mill(100);
  mill.run(39);
  EXPECT_EQ(tuneNames[mill.last.music.tune], "foundry");
  EXPECT_FALSE(mill.last.music.rushed);
  mill.run(2);
  EXPECT_TRUE(mill.last.music.rushed);
  mill.run(20);
  EXPECT_EQ(mill.heard(Sound::Hurry).size(), 1U);
  EXPECT_EQ(mill.heard(Sound::Countdown).size(), 7U);
  EXPECT_EQ(mill.heard(Sound::LastSeconds).size(), 3U);
  EXPECT_EQ(mill.heard(Sound::Lose).size(), 1U);
  EXPECT_FALSE(mill.last.music.rushed);
}

TEST(Soundscape, StepsSoundOnlyWhileWalking) {
  Sawmill mill(100);
  mill.run(1);
  EXPECT_THAT(mill.heard(Sound::Step), testing::IsEmpty());
  mill.shift.perform(Action::steer(1, 0));
  mill.run(2);
  EXPECT_NEAR(mill.heard(Sound::Step).size(), 8, 1);
}

TEST(Listener, TurnsWithTheCameraAndFadesWithDistance) {
  EXPECT_GT(Listener{}.hear({}, {4, 0}).pan, 0.3);
  EXPECT_LT(Listener{.heading = std::numbers::pi_v<float>}.hear({}, {4, 0}).pan, -0.3);
  EXPECT_GT(Listener{}.hear({}, {2, 0}).gain, Listener{}.hear({}, {8, 0}).gain);
  EXPECT_EQ(Listener{}.hear({}, {Listener::range, 0}).gain, 0);
}

} // namespace
} // namespace rush
