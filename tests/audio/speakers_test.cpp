#include "audio/speakers.h"
#include "audio/voice_pool.h"
#include "base/data_folder.h"
#include "base/files.h"

#include <SDL.h>
#include <gmock/gmock.h>

#include <fstream>
#include <thread>

namespace rush {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::ThrowsMessage;

class SpeakersTest : public testing::Test {
protected:
  void SetUp() override { fs::create_directories(folder); }
  void TearDown() override { fs::remove_all(folder); }

  /// The energy of the left and right channels that SDL's disk driver writes.
  std::array<double, 2> record(const Mix& mix, const Volumes& volumes) {
    const fs::path file = folder / "out.raw";
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", file.c_str(), 1);
    {
      Speakers speakers(sounds);
      speakers.waitUntilLoaded();
      speakers.play(mix, volumes, 1);
      speakers.play({}, volumes, 1);
      for (const auto start = fs::file_size(file); fs::file_size(file) < start + 40000;)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    const std::string bytes = readFile(file, 1 << 28);
    const auto* samples = reinterpret_cast<const std::int16_t*>(bytes.data());
    std::array<double, 2> energy{};
    for (std::size_t index = 0; index < bytes.size() / 2; ++index)
      energy[index % 2] += samples[index] * samples[index];
    return energy;
  }

  void expectRefusal(const char* name) {
    setenv("SDL_AUDIODRIVER", "no-such-driver", 1);
    Speakers speakers(folder);
    EXPECT_THAT([&] { speakers.waitUntilLoaded(); }, ThrowsMessage<std::runtime_error>(HasSubstr(name)));
  }

  const fs::path sounds = dataFolder() / "media/sounds";
  const fs::path folder = fs::temp_directory_path() / ("rushorder-audio-" + std::to_string(getpid()));
  const Mix thudOnTheLeft{.voices = {{.sound = Sound::Place, .pan = -0.8F}}};
};

TEST_F(SpeakersTest, PansAnEffect) {
  const auto [left, right] = record(thudOnTheLeft, {.music = 0});
  EXPECT_GT(right, 0);
  EXPECT_NEAR(left / right, 5, 0.3);
}

TEST_F(SpeakersTest, EachVolumeSilencesItsOwn) {
  EXPECT_GT(record({}, {.effects = 0})[0], 0);
  EXPECT_EQ(record(thudOnTheLeft, {.music = 0, .effects = 0})[0], 0);
  EXPECT_EQ(record(thudOnTheLeft, {.master = 0})[0], 0);
}

TEST_F(SpeakersTest, AnUnavailableDriverOrDeviceIsNoErrorAndLeavesNoTrace) {
  setenv("SDL_DISKAUDIOFILE", (folder / "no/such/file").c_str(), 1);
  for (const char* driver : {"no-such-driver", "disk"}) {
    ASSERT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0U) << "it has to start as the game does";
    setenv("SDL_AUDIODRIVER", driver, 1);
    Speakers speakers(sounds);
    speakers.waitUntilLoaded();
    EXPECT_NO_THROW(speakers.play(thudOnTheLeft, {.master = 0}, 1));
    EXPECT_STREQ(SDL_GetHint(SDL_HINT_AUDIODRIVER), driver);
  }
}

TEST_F(SpeakersTest, NamesAMissingCutOrDamagedFile) {
  fs::copy(sounds, folder, fs::copy_options::recursive);
  fs::resize_file(folder / "music/launch-rushed.ogg", 100000);
  expectRefusal("launch-rushed.ogg");
  std::fstream(folder / "music/quarry.ogg").seekp(50000) << "damage";
  expectRefusal("quarry.ogg");
  fs::remove(folder / "effects/press.ogg");
  expectRefusal("press.ogg");
}

TEST(VoicePool, MachinesLeaveRoomForThePlayer) {
  VoicePool pool;
  int heard = 0;
  for (int index = 0; index < 100; ++index) {
    heard += pool.claim({static_cast<Sound>(index % 20), Rank::Machine}, 60) ? 1 : 0;
    pool.advance(0.2F);
  }
  EXPECT_EQ(heard, VoicePool::mostMachines);
  EXPECT_EQ(pool.claim({Sound::Click}, 1), VoicePool::mostMachines);
}

TEST(VoicePool, NeverCutsOffASignalForAnAction) {
  VoicePool pool;
  const auto fanfare = pool.claim({Sound::Win, Rank::Signal}, 60);
  for (int index = 0; index < 100; ++index) {
    pool.advance(0.1F);
    const auto channel = pool.claim({static_cast<Sound>(index % 20)}, 90);
    ASSERT_TRUE(channel);
    EXPECT_NE(channel, fanfare);
  }
}

TEST(VoicePool, PlaysTheSameSoundOnceAtATime) {
  VoicePool pool;
  EXPECT_TRUE(pool.claim({Sound::Lay}, 1));
  EXPECT_FALSE(pool.claim({Sound::Lay}, 1));
}

} // namespace
} // namespace rush
