#include "base/files.h"
#include "desktop/bare_game.h"
#include "view/gpu/canvas.h"

#include <csignal>

namespace rush {
namespace {

using testing::ExitedWithCode;

/// Runs the loop until it ends, with `mishap` in the middle of its third frame, and ends as the game would.
[[noreturn]] void playUntil(const std::function<void()>& mishap) {
  int status = 0;
  try {
    BareGame game;
    int frames = 0;
    game.screen->onFrame = [&](Desk& desk) {
      desk.kit.wake();
      if (++frames == 3) mishap();
    };
    game.screen->onLeave = [&] { std::fprintf(stderr, "saved after %d frames\n", frames); };
    game.loop->run();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    status = 1;
  }
  std::exit(status);
}

/// Each of these runs in a program of its own, which keeps its files in the test's folder.
class Ending : public testing::Test {
protected:
  Ending() {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    setenv("TMPDIR", (folder / "").c_str(), 1);
  }
  ~Ending() override { setenv("TMPDIR", usual.c_str(), 1); }

  const std::filesystem::path usual = std::filesystem::temp_directory_path();
  ScratchFolder folder;
};

TEST_F(Ending, ASignalToStopSavesFirst) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    const auto play = [signal] {
      std::signal(signal, SIG_DFL);
      playUntil([signal] { std::raise(signal); });
    };
    EXPECT_EXIT(play(), ExitedWithCode(0), "saved after 3 frames") << signal;
  }
}

TEST_F(Ending, ADisplayThatGoesAwaySavesFirst) {
  const auto play = [this] {
    const std::filesystem::path number = folder.write("display", "");
    Program server(fmt::format("Xvfb -displayfd 1 -screen 0 640x480x24 -noreset >'{}'", number.string()));
    eventually([&] { return readFile(number, 100).ends_with('\n'); });
    setenv("DISPLAY", fmt::format(":{}", std::stoi(readFile(number, 100))).c_str(), 1);
    playUntil([&] { server.stop(SIGTERM); });
  };
  EXPECT_EXIT(play(), ExitedWithCode(1), "saved after 3 frames\nRush Order has lost its display");
}

TEST_F(Ending, AWindowThatIsKilledSavesFirst) {
  EXPECT_EXIT(playUntil([] { printedBy("xdotool windowkill " + gameWindow()); }), ExitedWithCode(1),
              "saved after . frames\nRush Order ");
}

TEST_F(Ending, AnExceptionFromOgreSavesFirstAndCanStillBeRead) {
  EXPECT_EXIT(playUntil([] { const view::Canvas tooWide(1 << 20, 1); }), ExitedWithCode(1),
              "saved after 3 frames\n.*Exception");
}

/// `screenshot` and `profile`, with far more to do than a test waits for.
class LongCommand : public testing::Test {
protected:
  std::string command(const std::string& words) const {
    return fmt::format("'{}' {} '{}' --size 96x64 --no-hud", PROGRAM, words,
                       folder.write("level.xml", levelWith("")).string());
  }
  std::string filming() const {
    return command(fmt::format("screenshot --frames 9999 -o '{}'", (folder / "a.png").string()));
  }
  std::filesystem::path picture(int number) const { return folder / fmt::format("a-{:04}.png", number); }

  ScratchFolder folder;
};

TEST_F(LongCommand, ObeysASignalToStop) {
  for (const std::string& line : {filming(), command("profile --frames 1000000")})
    for (const int signal : {SIGINT, SIGTERM}) {
      Program program(line);
      gameWindow();
      EXPECT_TRUE(testing::KilledBySignal(signal)(program.stop(signal))) << line;
      // The next one's window is not to be mistaken for this one's.
      eventually([] { return printedBy("xdotool search --name '^Rush Order$' || true").empty(); });
    }
}

TEST_F(LongCommand, KeepsItsSizeWhateverAWindowManagerDoes) {
  const Program program(filming());
  const std::string window = gameWindow();
  EXPECT_THAT(printedBy("xprop WM_NORMAL_HINTS -id " + window), testing::HasSubstr("maximum size: 96 by 64"));
  for (const char* size : {"400 300", "20 20"}) {
    printedBy(fmt::format("xdotool windowsize {} {} getmouselocation", window, size));
    int later = 3;
    while (exists(picture(later - 3))) ++later;
    ASSERT_TRUE(eventually([&] { return exists(picture(later + 1)); }));
    EXPECT_EQ(readFile(picture(later), 1 << 20).substr(16, 8), std::string("\0\0\0\x60\0\0\0\x40", 8))
        << size;
  }
}

} // namespace
} // namespace rush
