#include <gtest/gtest.h>

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

// These tests press real keys, so they start themselves again on a display of their own.
int main(int argc, char** argv) {
  if (std::getenv("RUSH_ORDER_TEST_DISPLAY") == nullptr) {
    setenv("RUSH_ORDER_TEST_DISPLAY", "1", 1);
    std::vector<const char*> command{"xvfb-run", "--auto-servernum",
                                     "--server-args=-screen 0 1024x600x24 -noreset"};
    command.insert(command.end(), argv, argv + argc + 1);
    execvp(command.front(), const_cast<char**>(command.data()));
    std::perror("xvfb-run");
    return 1;
  }
  setenv("SDL_AUDIODRIVER", "dummy", 1);
  setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
