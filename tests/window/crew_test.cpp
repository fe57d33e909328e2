#include "ui/shift/pause_dialog.h"
#include "ui/shift/result_dialog.h"
#include "window/hands.h"
#include "window/open_sandbox.h"

namespace rush {
namespace {

class Together : public OpenSandbox {
protected:
  /// A hall with a rack of arms, a rack of belts, and logs that come in on a belt.
  Shift& openHall(int side = 12) {
    ui().openFile(home.write("hall.xml", fmt::format(R"(<level format="1" name="Hall">
      <floor width="{0}" height="{0}"><start at="4,4"/><intake at="0,1" item="log" every="1"/><outtake at="9,0"/>
        <rack at="4,7" machine="arm" count="4"/><rack at="7,7" machine="belt" count="9"/></floor>
      <machines><belt path="0,1 3,1"/></machines>
      <order time="20:00"><deliver item="log" count="9"/></order></level>)",
                                                     side)));
    frames(3);
    tap(SDL_SCANCODE_RETURN);
    return shiftOnTop();
  }

  void press(VirtualPad& pad, SDL_GameControllerButton button) {
    for (const bool down : {true, false}) {
      pad.set(button, down);
      frames(3);
    }
  }
  void setKey(SDL_Scancode key, bool down) {
    send({.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {.scancode = key}}});
  }
  void hold(SDL_Scancode key, int count) {
    setKey(key, true);
    frames(count);
    setKey(key, false);
    frames(3);
  }
  std::optional<Box> find(std::string_view wanted) {
    std::optional<Box> found;
    ui().kit.onNamed = [&](std::string_view name, Box box) {
      if (name == wanted) found = box;
    };
    frames(20);
    ui().kit.onNamed = {};
    return found;
  }
  void clickOn(std::string_view wanted) {
    const Pixel middle = ui().view.pixelOf(find(wanted).value().middle());
    xdotool(fmt::format("mousemove {:.0f} {:.0f} click 1", middle.x, middle.y));
  }
  void doAndWait(Shift& shift, const Action& action) {
    ASSERT_TRUE(shift.perform(action).allowed);
    ASSERT_TRUE(until([&] {
      return !shift.player(action.player).errand && !shift.player(action.player).character.destination();
    }));
  }
  static Point feet(const Shift& shift, PlayerId id) { return shift.player(id).character.position(); }
};

TEST_F(Together, TwoGamepadsAndAKeyboardWinALevelAndGoOnToTheNext) {
  std::array<VirtualPad, 2> pads;
  const Course course(readPack(campaignFolder()));
  std::size_t index = 0;
  while (course.level(index).level->id != "the-long-way-round") ++index;
  const Shift& shift = play(index);
  for (VirtualPad& pad : pads) press(pad, SDL_CONTROLLER_BUTTON_START);
  ASSERT_EQ(shift.players().size(), 3);
  ASSERT_TRUE(onTop<ShiftScreen>());

  // They take turns only because one test plays all three, so the deadline is lifted.
  ui().settings.relaxed = true;
  onTop<ShiftScreen>()->retry();
  frames(2);
  const Shift& again = shiftOnTop();
  ASSERT_EQ(again.players().size(), 3);
  std::array crew{Hands(*loop, again, Device::Keyboard), Hands(*loop, again, Device::Gamepad, 1, pads.data()),
                  Hands(*loop, again, Device::Gamepad, 2, &pads[1])};
  std::size_t turn = 0;
  for (const SolutionStep& step : again.level().solution) {
    Hands& hands = crew[turn++ % crew.size()];
    ASSERT_NO_THROW(hands.carryOut(step)) << "line " << step.line;
    hands.walkTo({11 + static_cast<int>(turn), 5});
  }
  for (const Player& player : again.players()) EXPECT_TRUE(again.query(Action::undo().by(player.id)).allowed);
  ASSERT_TRUE(reach<ResultDialog>());
  EXPECT_EQ(again.phase(), Phase::Won);
  EXPECT_EQ(again.crewSize(), 3);

  frames(3);
  press(pads[1], SDL_CONTROLLER_BUTTON_A);
  press(pads[0], SDL_CONTROLLER_BUTTON_A);
  EXPECT_EQ(shiftOnTop().players().size(), 3);
}

TEST_F(Together, ARobotMateBuildsTheSketchAndTheMapShowsThatCrewsBests) {
  ui().openMap(campaignFolder());
  frames(2);
  Shift& shift = play(0);
  tap(SDL_SCANCODE_P);
  for (const char* button : {"Crew", "Add a robot mate"}) clickOn(button);
  taps({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE});
  shift.perform(Action::sketch(shift.level().solution.front().machines));
  hold(SDL_SCANCODE_D, 5);
  ASSERT_TRUE(reach<ResultDialog>());
  ASSERT_EQ(shift.phase(), Phase::Won);
  tap(SDL_SCANCODE_ESCAPE);

  const auto offersBestRun = [&] {
    xdotool("mousemove 140 200");
    return find("Best run").has_value();
  };
  EXPECT_TRUE(offersBestRun());
  clickOn("2");
  EXPECT_FALSE(offersBestRun());
}

TEST_F(Together, EachHalfOfTheKeyboardWalksItsOwnCharacter) {
  const Shift& shift = openHall();
  tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(shift.players().size(), 1);
  hold(SDL_SCANCODE_RETURN, 40);
  ASSERT_EQ(shift.players().size(), 2);
  hold(SDL_SCANCODE_D, 30);
  const std::array before{feet(shift, 0), feet(shift, 1)};
  hold(SDL_SCANCODE_LEFT, 20);
  EXPECT_EQ(feet(shift, 0), before[0]);
  EXPECT_NE(feet(shift, 1), before[1]);
}

TEST_F(Together, OnePlayersMenuOrSketchStopsNobody) {
  VirtualPad pad;
  Shift& shift = openHall();
  press(pad, SDL_CONTROLLER_BUTTON_START);
  doAndWait(shift, Action::take({4, 7}).by(1));
  press(pad, SDL_CONTROLLER_BUTTON_Y);
  ASSERT_TRUE(onTop<ShiftScreen>());
  const Point stood = feet(shift, 0);
  hold(SDL_SCANCODE_W, 15);
  EXPECT_NE(feet(shift, 0), stood);
  press(pad, SDL_CONTROLLER_BUTTON_A);
  EXPECT_EQ(shift.player(1).slot.item, shift.factory().catalog().findItem("log"));

  tap(SDL_SCANCODE_G);
  const Tick then = shift.elapsed();
  tap(SDL_SCANCODE_E);
  EXPECT_GT(shift.elapsed(), then);
  EXPECT_EQ(shift.sketch().ghosts().size(), 1);
}

TEST_F(Together, AnUnpluggedGamepadPausesAndTheNextOneGetsItsCharacter) {
  std::optional<VirtualPad> pad(std::in_place);
  const Shift& shift = openHall();
  press(*pad, SDL_CONTROLLER_BUTTON_START);
  hold(SDL_SCANCODE_W, 5);
  pad.reset();
  ASSERT_TRUE(reach<PauseDialog>());
  pad.emplace();
  frames(3);
  press(*pad, SDL_CONTROLLER_BUTTON_A);
  ASSERT_TRUE(onTop<ShiftScreen>());
  EXPECT_EQ(shift.players().size(), 2);
  const Point stood = feet(shift, 1);
  pad->tilt(SDL_CONTROLLER_AXIS_LEFTX, 1);
  frames(15);
  EXPECT_NE(feet(shift, 1), stood);
}

TEST_F(Together, TheCrewsCardAddsThePointerAndARobotAndDismissesThemInASandbox) {
  const Shift& shift = openNew();
  tap(SDL_SCANCODE_P);
  for (const char* button : {"Crew", "Pointer", "Add a robot mate"}) clickOn(button);
  ASSERT_EQ(shift.players().size(), 3);
  EXPECT_TRUE(shift.player(2).isRobot());
  clickOn("Dismiss player 3");
  taps({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_1});
  EXPECT_FALSE(shift.player(0).slot.empty());
  EXPECT_TRUE(shift.player(1).slot.empty());
  click({12, 8});
  EXPECT_TRUE(until([&] { return shift.player(1).tile() == TilePos{12, 8}; }));
  EXPECT_FALSE(shift.factory().machineAt({12, 8}));

  tap(SDL_SCANCODE_P);
  for (const char* button : {"Crew", "Dismiss player 1"}) clickOn(button);
  taps({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_1});
  ASSERT_EQ(shift.players().size(), 1);
  EXPECT_FALSE(shift.player(1).slot.empty());
}

TEST_F(Together, TheCameraKeepsBothInView) {
  Shift& shift = openHall(60);
  hold(SDL_SCANCODE_RETURN, 40);
  hold(SDL_SCANCODE_W, 5);
  doAndWait(shift, Action::walkTo({40, 9}).by(1));
  ASSERT_TRUE(until([&] { return ui().view.camera.settled(); }));
  for (const Player& player : shift.players())
    EXPECT_TRUE(ui().kit.canvas.bounds().inset(60).contains(ui().view.spotOf(player.tile())));
}

TEST_F(Together, ALargeFloorIsSeenWideWholeAndClose) {
  openHall(60);
  std::vector<float> sizes;
  for (int framing = 0; framing < 3; ++framing) {
    ASSERT_TRUE(until([&] { return ui().view.camera.settled(); }));
    sizes.push_back(ui().view.tileSize());
    tap(SDL_SCANCODE_M);
  }
  EXPECT_GT(sizes[0], 1.3F * sizes[1]);
  EXPECT_GT(sizes[2], 1.3F * sizes[0]);
}

TEST_F(Together, AnItemIsPickedUpAndThrownToWhereItWasShownToLand) {
  Shift& shift = openHall();
  doAndWait(shift, Action::walkTo({3, 3}));
  doAndWait(shift, Action::walkTo({3, 2}));
  ASSERT_TRUE(until([&] { return shift.actionAt({3, 1}).verb == Action::Verb::PickUp; }));
  tap(SDL_SCANCODE_E);
  ASSERT_TRUE(until([&] { return shift.player().slot.holdsItem(); }));
  hold(SDL_SCANCODE_S, 4);
  setKey(SDL_SCANCODE_V, true);
  frames(10);
  ASSERT_EQ(ui().view.marks.tiles.size(), 1);
  const TilePos shown = ui().view.marks.tiles.front().area.first;
  setKey(SDL_SCANCODE_V, false);
  EXPECT_TRUE(until([&] { return shift.parcels().lyingAt(shown) != nullptr; }));
}

TEST_F(Together, ShiftDashesOnlyWhileWalking) {
  const Shift& shift = openHall();
  EventReader reader;
  const auto dashed = [&] {
    return std::ranges::count(reader.read(shift.events()), Event::Kind::Dashed, &Event::kind);
  };
  tap(SDL_SCANCODE_LSHIFT);
  EXPECT_EQ(dashed(), 0);
  setKey(SDL_SCANCODE_D, true);
  tap(SDL_SCANCODE_LSHIFT);
  EXPECT_EQ(dashed(), 1);
}

TEST_F(Together, AHintsPlanReplacesTheGhostsThatWereThere) {
  Shift& shift = play(0);
  shift.perform(Action::sketch({{MachineKind::Belt, {5, 5}}}));
  tap(SDL_SCANCODE_H);
  taps({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
  EXPECT_NE(shift.sketch().ghostAt({5, 3}), nullptr);
  EXPECT_EQ(shift.sketch().ghostAt({5, 5}), nullptr);
}

} // namespace

} // namespace rush
