#include "sim/rate_meter.h"
#include "sim/scene.h"

namespace rush {
namespace {

/// Items pass with these gaps between them, over and over. Returns each reading from `from` on.
std::vector<float> readings(sim::RateMeter& meter, Tick& now, const std::vector<Tick>& gaps, int rounds,
                            Tick from) {
  std::vector<float> rates;
  const Tick start = now;
  for (int round = 0; round < rounds; ++round)
    for (const Tick gap : gaps) {
      for (const Tick next = now + gap; now < next; ++now) {
        MachineReadout readout;
        meter.fill(readout, now);
        if (now - start >= from) rates.push_back(readout.perMinute);
      }
      meter.count(now);
    }
  return rates;
}

TEST(RateMeter, BunchesReadAsTheirAverage) {
  for (const std::vector<Tick>& gaps :
       {std::vector{120}, {27, 213}, {0, 0, 360}, {27, 27, 27, 399}, {60, 100, 200}}) {
    sim::RateMeter meter;
    Tick now = 0;
    const std::vector<float> rates = readings(meter, now, gaps, 40, 20 * ticksPerSecond);
    EXPECT_NEAR(std::ranges::min(rates), 30, 0.5) << gaps.back();
    EXPECT_NEAR(std::ranges::max(rates), 30, 0.5) << gaps.back();
  }
}

TEST(RateMeter, FollowsAChangeOfPace) {
  sim::RateMeter meter;
  Tick now = 0;
  readings(meter, now, {87}, 40, 0);
  EXPECT_NEAR(std::ranges::max(readings(meter, now, {120}, 30, 7 * ticksPerSecond)), 30, 0.5);
  EXPECT_NEAR(std::ranges::min(readings(meter, now, {30}, 200, 36 * ticksPerSecond)), 120, 0.5);
}

TEST(RateMeter, AnOuttakeForgetsTheQueueThatItStartedWith) {
  Scene scene(R"(<intake at="0,5" item="a" every="2"/><outtake at="8,5"/>)", R"(<belt path="0,5 6,5"/>)");
  scene.run(16).factory.place({MachineKind::Belt, {7, 5}, Facing::East});
  for (int second = 0; second < 60; ++second) {
    const MachineReadout readout = scene.run(1).factory.doorReadoutAt({8, 5});
    if (second > 12 || readout.perMinute > 0) {
      EXPECT_NEAR(readout.perMinute, 30, 0.5) << second;
    }
  }
}

} // namespace
} // namespace rush
