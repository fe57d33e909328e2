#include "plan/verify.h"
#include "store/replay_file.h"

#include <gtest/gtest.h>

namespace rush {
namespace {

// Each was played in the game's window. A replay holds its own level, so retuning the campaign breaks none.
TEST(Replays, EachWinsOnTheTickThatItDidWhenPlayed) {
  int count = 0;
  for (const auto& entry : std::filesystem::directory_iterator(SOURCE_DIR "/tests/campaign/replays")) {
    SCOPED_TRACE(entry.path());
    const Replay replay = readReplay(entry.path());
    const Verification rerun = verifyReplay(replay);
    EXPECT_TRUE(rerun.won) << rerun.reason;
    EXPECT_EQ(rerun.result.time, replay.length);
    ++count;
  }
  EXPECT_GT(count, 0);
}

} // namespace
} // namespace rush
