// Measures the committed sounds, as SDL_mixer decodes them.
#include "audio/speakers.h"
#include "base/data_folder.h"

#include <SDL_mixer.h>
#include <gtest/gtest.h>

#include <cmath>
#include <numeric>
#include <span>

namespace rush {
namespace {

constexpr std::size_t samplesPerSecond = 2 * 44100;
using Samples = std::span<const Sint16>;

double decibels(double amplitude) { return 20 * std::log10(amplitude / 32768); }

double level(Samples samples) {
  double energy = 0;
  for (const Sint16 sample : samples) energy += sample * sample;
  return decibels(std::sqrt(energy / static_cast<double>(samples.size())));
}

void expectClean(Samples samples) {
  const auto [lowest, highest] = std::minmax_element(samples.begin(), samples.end());
  EXPECT_LT(decibels(std::max<int>(-*lowest, *highest)), -0.5);
  EXPECT_LT(std::abs(std::accumulate(samples.begin(), samples.end(), 0.0)) /
                static_cast<double>(samples.size()),
            66);
}

void expectSeamless(Samples samples) {
  int largestStep = 0;
  for (std::size_t index = 2; index < samplesPerSecond / 100; ++index) {
    const std::size_t late = samples.size() - index + 1;
    largestStep = std::max({largestStep, std::abs(samples[index] - samples[index - 2]),
                            std::abs(samples[late] - samples[late - 2])});
  }
  EXPECT_LT(std::abs(samples[0] - samples[samples.size() - 2]), 1.5 * largestStep);
}

template <class Check>
void forEachSound(const char* folder, Check check) {
  setenv("SDL_AUDIODRIVER", "dummy", 1);
  Speakers speakers(dataFolder() / "media/sounds");
  speakers.waitUntilLoaded();
  for (const auto& file : std::filesystem::directory_iterator(dataFolder() / "media/sounds" / folder)) {
    SCOPED_TRACE(file.path());
    const std::shared_ptr<Mix_Chunk> chunk(Mix_LoadWAV(file.path().c_str()), Mix_FreeChunk);
    ASSERT_TRUE(chunk);
    check(file.path().stem(), Samples(reinterpret_cast<const Sint16*>(chunk->abuf), chunk->alen / 2));
  }
}

TEST(SoundFiles, EffectsAreCleanAudibleAndEndInSilence) {
  int count = 0;
  forEachSound("effects", [&](const std::string& name, Samples samples) {
    ++count;
    expectClean(samples);
    EXPECT_NEAR(level(samples), -24, 10);
    if (name == "belts") return expectSeamless(samples);
    EXPECT_LT(std::abs(samples.front()), 650);
    EXPECT_LT(std::abs(samples.back()), 650);
  });
  int listed = 0;
  for (const SoundEntry& entry : soundEntries) listed += entry.takes;
  EXPECT_EQ(count, listed);
}

TEST(SoundFiles, MusicIsCleanEvenlyLoudAndLoops) {
  forEachSound("music", [](const std::string&, Samples samples) {
    expectClean(samples);
    expectSeamless(samples);
    EXPECT_NEAR(level(samples), -19, 1);
  });
}

} // namespace
} // namespace rush
