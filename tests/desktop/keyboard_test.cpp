#include "desktop/bare_game.h"

namespace rush {
namespace {

/// A text field that fills the window, and a list of the shortcuts that were pressed.
class Keyboard : public testing::Test {
protected:
  ~Keyboard() override { printedBy("setxkbmap us"); }

  void start(const std::string& layout) {
    game.reset();
    printedBy("setxkbmap " + layout);
    game.emplace().screen->onFrame = [this](Desk& desk) {
      if (const int key = desk.kit.input().shortcut; key >= 'a' && key <= 'z')
        shortcuts += static_cast<char>(key);
      desk.kit.textField(desk.canvas.bounds(), text);
    };
  }

  /// Presses the keys that lie where QWERTY has these letters.
  void press(std::string_view places, bool ctrl) {
    constexpr int firstKeyCode = 24;
    constexpr std::string_view keyCodes = "qwertyuiop[]..asdfghjkl;'`..zxcvbnm,./";
    for (const char place : places)
      game->xdotool(fmt::format("key {}{}", ctrl ? "37+" : "", firstKeyCode + keyCodes.find(place)));
  }

  std::optional<BareGame> game;
  std::string text;
  std::string shortcuts;
};

TEST_F(Keyboard, ShortcutsFollowTheLetterOrElseItsPlace) {
  // Dvorak has punctuation at Q, W and Z, and AZERTY at M. Those are no second way to a letter.
  const std::vector<std::array<const char*, 3>> layouts{{"ru", "szyq", "szyq"},
                                                        {"gr", "szyq", "szyq"},
                                                        {"fr", "qwm;", "azm"},
                                                        {"de", "zy", "yz"},
                                                        {"us dvorak", "qwz/;i", "zsc"}};
  for (const auto& [layout, places, letters] : layouts) {
    start(layout);
    shortcuts.clear();
    press(places, true);
    EXPECT_EQ(shortcuts, letters) << layout;
  }
}

TEST_F(Keyboard, ATextFieldCopiesAndPastesInCyrillic) {
  start("ru");
  game->xdotool("mousemove 512 300 click 1");
  press("lf", false);
  ASSERT_EQ(text, "да");
  press("acvv", true);
  EXPECT_EQ(text, "дада");
}

TEST_F(Keyboard, TextInputIsOnOnlyWhileAFieldHasTheKeyboard) {
  start("us");
  EXPECT_FALSE(SDL_IsTextInputActive());
  game->xdotool("mousemove 512 300 click 1");
  EXPECT_TRUE(SDL_IsTextInputActive());
  game->xdotool("key w Return");
  EXPECT_EQ(text, "w");
  EXPECT_FALSE(SDL_IsTextInputActive());

  game->xdotool("mousemove 512 300 click 1");
  game->loop->ui().screens.open<Puppet>();
  game->catchUp();
  EXPECT_FALSE(SDL_IsTextInputActive()) << "another screen lies over the field";
}

} // namespace
} // namespace rush
