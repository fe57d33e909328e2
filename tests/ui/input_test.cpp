#include "ui/input/input_reader.h"

#include <SDL_events.h>
#include <gtest/gtest.h>

namespace rush {
namespace {

class Reading : public testing::Test {
protected:
  void key(SDL_Scancode code, bool down) {
    SDL_Event event{.type = down ? SDL_KEYDOWN : SDL_KEYUP};
    event.key.keysym.scancode = code;
    reader.feed(event);
  }
  void button(bool down, int x, int y) {
    reader.feed({.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                            .button = SDL_BUTTON_LEFT,
                            .x = x,
                            .y = y}});
  }
  void tilt(SDL_GameControllerAxis axis, Sint16 value) {
    reader.feed(
        {.caxis = {.type = SDL_CONTROLLERAXISMOTION, .axis = static_cast<Uint8>(axis), .value = value}});
  }
  void pad(Source which, SDL_GameControllerButton code, bool down) {
    reader.feed({.cbutton = {.type = down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP,
                             .which = which,
                             .button = static_cast<Uint8>(code)}});
  }
  const Input& seat(std::size_t index) { return reader.seating.seats()[index].input; }
  Input frame(float seconds = 0.016F) { return reader.nextFrame(bindings, seconds, 2); }

  Bindings bindings;
  InputReader reader;
};

TEST_F(Reading, ATapWithinOneFrameIsStillAPressAndARelease) {
  key(SDL_SCANCODE_E, true);
  key(SDL_SCANCODE_E, false);
  EXPECT_TRUE(frame()[Control::Use].pressed);
  EXPECT_TRUE(frame()[Control::Use].released);
  frame();
  EXPECT_FALSE(reader.busy());
}

TEST_F(Reading, AClickStaysWhereItWasMade) {
  button(true, 10, 20);
  reader.feed({.motion = {.type = SDL_MOUSEMOTION, .x = 300, .y = 300}});
  button(false, 300, 300);
  EXPECT_EQ(frame().pointer, (Vec{5, 10}));
  EXPECT_EQ(frame().pointer, (Vec{150, 150}));
  EXPECT_EQ(reader.device(), Device::Pointer);
}

TEST_F(Reading, LosingTheFocusLeavesNoKeyDown) {
  key(SDL_SCANCODE_W, true);
  EXPECT_EQ(frame().walk(), (Vec{0, -1}));
  reader.feed({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
  const Input input = frame();
  EXPECT_TRUE(input.interrupted);
  EXPECT_EQ(input.walk(), Vec{});
}

TEST_F(Reading, TwoKeysWalkNoFasterThanOne) {
  key(SDL_SCANCODE_W, true);
  key(SDL_SCANCODE_RIGHT, true);
  frame();
  EXPECT_FLOAT_EQ(frame().walk().length(), 1);
}

TEST_F(Reading, AStickHasADeadZoneAndThenAnySpeed) {
  tilt(SDL_CONTROLLER_AXIS_LEFTX, 4000);
  EXPECT_EQ(frame().walk(), Vec{});
  EXPECT_EQ(reader.device(), Device::Keyboard);
  tilt(SDL_CONTROLLER_AXIS_LEFTX, -26000);
  EXPECT_NEAR(frame().walk().x, -0.73, 0.02);
  EXPECT_EQ(reader.device(), Device::Gamepad);
}

TEST_F(Reading, AHeldKeyRepeatsButNotBecauseOneFrameWasSlow) {
  key(SDL_SCANCODE_DOWN, true);
  EXPECT_TRUE(frame()[Control::MenuDown].repeated);
  EXPECT_FALSE(frame(2)[Control::MenuDown].repeated);
  int repeats = 0;
  for (int count = 0; count < 60; ++count) repeats += frame()[Control::MenuDown].repeated;
  EXPECT_GT(repeats, 3);
}

TEST_F(Reading, ARebindingTakesEffect) {
  bindings.bind(Control::Rotate, BindingSlot::Key, SDL_SCANCODE_F9);
  key(SDL_SCANCODE_R, true);
  key(SDL_SCANCODE_F9, true);
  EXPECT_FALSE(frame()[Control::Rotate].pressed);
  EXPECT_TRUE(frame()[Control::Rotate].pressed);
}

TEST_F(Reading, EachGamepadHasAStateOfItsOwn) {
  pad(4, SDL_CONTROLLER_BUTTON_A, true);
  frame();
  pad(7, SDL_CONTROLLER_BUTTON_A, true);
  frame();
  ASSERT_EQ(reader.seating.knocking, 7);
  reader.seating.seat(7);
  frame();
  pad(4, SDL_CONTROLLER_BUTTON_A, false);
  pad(7, SDL_CONTROLLER_BUTTON_X, true);
  frame();
  EXPECT_TRUE(seat(0)[Control::Use].released && !seat(0)[Control::Rotate].held);
  EXPECT_TRUE(seat(1)[Control::Use].held && seat(1)[Control::Rotate].pressed);
  // The button that asked to join places nothing.
  EXPECT_FALSE(seat(1)[Control::Use].pressed);
}

TEST_F(Reading, TheArrowsGoToWhoeverHasTheRightHalf) {
  key(SDL_SCANCODE_UP, true);
  frame();
  EXPECT_EQ(seat(0).walk(), (Vec{0, -1}));
  reader.seating.seat(rightKeysSource);
  key(SDL_SCANCODE_D, true);
  frame();
  EXPECT_EQ(seat(0).walk(), (Vec{1, 0}));
  EXPECT_EQ(seat(1).walk(), (Vec{0, -1}));
}

TEST_F(Reading, AGamepadStaysTheFirstPlayersUntilTheyWalkWithKeys) {
  pad(4, SDL_CONTROLLER_BUTTON_A, true);
  frame();
  key(SDL_SCANCODE_RETURN, true);
  frame();
  EXPECT_NE(reader.seating.seatOf(4), nullptr);
  key(SDL_SCANCODE_W, true);
  frame();
  pad(4, SDL_CONTROLLER_BUTTON_START, true);
  frame();
  EXPECT_EQ(reader.seating.knocking, 4);
}

TEST_F(Reading, AKeyCanWalkAlongTheGrid) {
  reader.keysAlongGrid = true;
  key(SDL_SCANCODE_W, true);
  const Vec way = frame().walk();
  EXPECT_FLOAT_EQ(way.x, -way.y);
  EXPECT_FLOAT_EQ(way.length(), 1);
}

TEST(Seats, TheFirstKeepsSomethingToPlayWith) {
  Seating seating;
  seating.seat(pointerSource);
  EXPECT_FALSE(seating.canSeat(pointerSource));
  EXPECT_FALSE(seating.canSeat(leftKeysSource));
  EXPECT_TRUE(seating.canSeat(rightKeysSource));
}

TEST(Bindings, TheUsualOnesDoNotClash) {
  const Bindings bindings;
  for (const ControlInfo& info : allControls())
    for (const BindingSlot slot : {BindingSlot::Key, BindingSlot::OtherKey, BindingSlot::Pad})
      EXPECT_FALSE(bindings.rivalFor(info.control, slot, bindings.in(info.control, slot))) << info.id;
}

TEST(Bindings, TakingAKeyThatIsInUseSwaps) {
  Bindings bindings;
  EXPECT_EQ(bindings.rivalFor(Control::Rotate, BindingSlot::Key, SDL_SCANCODE_Q), Control::Lift);
  bindings.bind(Control::Rotate, BindingSlot::Key, SDL_SCANCODE_Q);
  EXPECT_EQ(bindings[Control::Rotate].key, SDL_SCANCODE_Q);
  EXPECT_EQ(bindings[Control::Lift].key, SDL_SCANCODE_R);
}

} // namespace
} // namespace rush
