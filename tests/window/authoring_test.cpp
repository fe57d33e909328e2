#include "base/files.h"
#include "level/limits.h"
#include "level/pack/pack_sharing.h"
#include "level/starter.h"
#include "plan/verify.h"
#include "ui/editor/editor_screen.h"
#include "ui/editor/problem_dialog.h"
#include "ui/editor/solve_dialog.h"
#include "ui/menus/map_screen.h"
#include "ui/saves/file_dialog.h"
#include "ui/saves/unsaved_dialog.h"
#include "ui/shift/briefing.h"
#include "ui/shift/watch_screen.h"
#include "window/open_game.h"
#include "window/own_files.h"

#include <SDL.h>

#include <random>
#include <set>

namespace rush {
namespace {
namespace fs = std::filesystem;

using testing::HasSubstr;

class Authoring : public OpenGame {
protected:
  /// Of the last widget of that name to be drawn.
  Box placeOf(const std::string& name) {
    frames(2);
    std::optional<Box> place;
    ui().kit.onNamed = [&](std::string_view drawn, Box box) {
      if (drawn == name) place = box;
    };
    frames();
    ui().kit.onNamed = nullptr;
    if (!place) throw std::runtime_error("there is no widget named " + name);
    return *place;
  }

  std::string moveTo(Vec at) {
    return fmt::format("mousemove {:.0f} {:.0f}", ui().view.pixelOf(at).x, ui().view.pixelOf(at).y);
  }
  void click(const std::string& name) { xdotool(moveTo(placeOf(name).middle()) + " click 1"); }
  void clickTile(TilePos at) {
    pointAt(at);
    xdotool("click 1");
  }
  void drag(TilePos from, TilePos to) {
    pointAt(from);
    xdotool("mousedown 1");
    pointAt(to);
    xdotool("mouseup 1");
  }
  void type(const std::string& text) {
    for (const char letter : text) xdotool(fmt::format("key {}", letter));
  }

  const Workbench& edit(const std::string& xml) {
    openEditor(ui().desk, home.write("level.xml", xml));
    return bench();
  }
  const Workbench& bench() {
    if (!reach<EditorScreen>()) throw std::runtime_error("the editor is not on top");
    frames(2);
    return onTop<EditorScreen>()->bench();
  }

  const OwnFiles ownFiles;
};

TEST_F(Authoring, SolveFinishesTheStepsAndSetsTheMedalsInOneStepToUndo) {
  const std::string begun = levelWith(
      R"(<intake at="0,3" item="log"/><outtake at="11,3"/>
    <rack at="2,7" machine="belt" count="16"/><rack at="6,7" machine="slicer" count="1"/>)",
      R"(<order time="90"><deliver item="plank" count="3"/></order><solution><slicer at="8,1" facing="south"/></solution>)");
  const Workbench& bench = edit(begun);
  click("Solve");
  click("Design its own");
  ASSERT_TRUE(reach<SolveDialog>());
  click("Cancel");
  ASSERT_TRUE(reach<EditorScreen>());
  EXPECT_EQ(bench.document().text(), begun);

  click("Solve");
  click("Finish mine");
  ASSERT_TRUE(reach<SolveDialog>());
  ASSERT_TRUE(until([&] { return onTop<SolveDialog>()->best().won; }));
  click("Use as solution");
  ASSERT_TRUE(reach<EditorScreen>());
  frames(2);
  EXPECT_THAT(bench.document().text(), HasSubstr(R"(<slicer at="8,1" facing="south"/>)"));
  EXPECT_EQ(verifySolution(bench.level()).result.medal, Medal::Gold);
  xdotool("key ctrl+z");
  EXPECT_EQ(bench.document().text(), begun);
}

TEST_F(Authoring, ALevelMadeWithTheMouseAloneIsWonByVerify) {
  click("Level editor");
  click("Empty floor");
  const Workbench& work = bench();
  click("Intake");
  clickTile({0, 3});
  click("Outtake");
  clickTile({11, 3});
  click("Rack");
  clickTile({2, 7});
  click("Orders");
  click("Add an order");
  EXPECT_THAT(textOf(work.problems()), HasSubstr("nothing here can make plank"));
  click("Tool");
  click("Machine");
  click("Slicer");
  clickTile({6, 7});
  ASSERT_EQ(textOf(work.problems()), "");

  const std::string beforePlaytest = work.document().text();
  click("Playtest");
  const Shift& shift = shiftOnTop();
  clickTile({6, 7});
  ASSERT_TRUE(until([&] { return !shift.player().slot.empty(); }));
  drag({5, 2}, {5, 3});
  ASSERT_TRUE(until([&] { return shift.player().slot.empty(); }));
  clickTile({2, 7});
  ASSERT_TRUE(until([&] { return !shift.player().slot.empty(); }));
  drag({0, 3}, {11, 3});
  onTop<ShiftScreen>()->shift()->perform(Action::setSpeed(8));
  ASSERT_TRUE(reach<MessageDialog>()) << shift.lossReason();
  EXPECT_EQ(work.document().text(), beforePlaytest);
  click("Use as solution");
  while (bench().verifying()) SDL_Delay(5);
  click("Orders");
  click("Set medals from par");
  click("Save");

  const LevelReading saved = readLevelFile(ownLevelsFolder() / "my-level.xml");
  const Verification verification = verifySolution(std::make_shared<const Level>(saved.level.value()));
  EXPECT_EQ(verification.reason, "");
  EXPECT_EQ(verification.result.medal, Medal::Gold);
  click("Share");
  click("Export");
  EXPECT_EQ(installPack(ownFiles.folder / "my-level.zip").name, "My level");
}

TEST_F(Authoring, OwnLevelsAreGatheredIntoAPackOrRemoved) {
  for (const std::string file : {"a.xml", "b.xml"})
    writeFileSafely(ownLevelsFolder() / file, starterLevel(file));
  for (const char* widget : {"Level editor", "Make a pack", "B", "A", "The pack's name"}) click(widget);
  type("ba");
  click("Share");
  click("Export");
  const Pack pack = installPack(ownFiles.folder / "ba.zip");
  EXPECT_EQ(pack.chapters.at(0).levels.at(0).name + pack.chapters.at(0).levels.at(1).name, "BA");
  click("Remove");
  click("Remove");
  EXPECT_FALSE(fs::exists(ownLevelsFolder() / "b.xml"));
  EXPECT_TRUE(fs::exists(ownLevelsFolder() / "removed/b.xml"));
}

TEST_F(Authoring, ThingsAreBoxedMovedCopiedAndUndoneAndWallsDragged) {
  const std::string xml =
      levelWith(R"(<start at="11,7"/>)", R"(<machines><belt path="2,2 4,2"/></machines>)");
  const Workbench& work = edit(xml);
  drag({1, 1}, {5, 3});
  drag({3, 2}, {3, 4});
  click("Copy");
  clickTile({8, 1});
  xdotool("click 3");
  EXPECT_THAT(work.document().text(), HasSubstr(R"(<belt path="2,4 4,4"/>)"));
  EXPECT_THAT(work.document().text(), HasSubstr(R"(<belt path="7,1 9,1"/>)"));

  const Vec knob = placeOf("Drag to move the west wall").middle();
  xdotool(moveTo(knob) + " mousedown 1");
  xdotool(moveTo(knob + ui().view.spotOf(TilePos{2, 0}) - ui().view.spotOf(TilePos{0, 0})) + " mouseup 1");
  EXPECT_EQ(work.level()->floor.width, 10);
  EXPECT_THAT(work.document().text(), HasSubstr(R"(<belt path="0,4 2,4"/>)"));
  for (int step = 0; step < 3; ++step) click("Undo (Ctrl+Z)");
  EXPECT_EQ(work.document().text(), xml);
}

TEST_F(Authoring, QuittingKeepsEvenWhatIsStillBeingTyped) {
  edit(levelWith(""));
  click("Briefing");
  type("one");
  xdotool("key Return");
  type("two");
  click("Name");
  type("abc");
  xdotool("key Left BackSpace");
  restart();
  openEditor(ui().desk, home / "level.xml");
  EXPECT_EQ(bench().level()->name, "ac");
  EXPECT_EQ(bench().level()->briefing, "one\n\ntwo");
  click("Close");
  click("Discard");
  openEditor(ui().desk, home / "level.xml");
  EXPECT_EQ(bench().level()->name, "Test");
}

TEST_F(Authoring, AFileThatChangedElsewhereIsAskedAboutAndBothVersionsCanStay) {
  edit(levelWith(""));
  click("Wall");
  clickTile({3, 3});
  const std::string mine = bench().document().text();
  const std::string theirs = levelWith(R"(<outtake at="2,2"/>)");
  home.write("level.xml", theirs);
  click("Decide later");
  click("Save");
  click("Keep both");
  EXPECT_EQ(bench().document().file(), home / "level-2.xml");
  EXPECT_EQ(readLevelBytes(home / "level-2.xml"), mine);
  EXPECT_EQ(readLevelBytes(home / "level.xml"), theirs);
}

TEST_F(Authoring, QuittingAsksIfNoDraftCanBeWritten) {
  home.write("data/rushorder/drafts", "in the way");
  edit(levelWith(""));
  click("Wall");
  clickTile({3, 3});
  send({.type = SDL_QUIT});
  ASSERT_TRUE(reach<UnsavedDialog>());
  click("Save");
  frames(3);
  EXPECT_TRUE(ui().screens.empty());
  EXPECT_THAT(readLevelBytes(home / "level.xml").value(), HasSubstr("<wall"));
}

TEST_F(Authoring, AModelWhoseNameIsNotTextIsRefused) {
  edit(levelWith(""));
  drop(home.write("caf\xe9.obj", triangleObj));
  ASSERT_TRUE(reach<MessageDialog>());
  EXPECT_THAT(onTop<MessageDialog>()->text(), HasSubstr("not UTF-8"));
}

TEST_F(Authoring, AProblemLeadsToItsCauseAndADroppedModelBecomesAProp) {
  const Workbench& work = edit(levelWith(R"(<rack at="40,2" machine="belt" count="1"/>)"));
  click(work.problems().at(0).message);
  click("Remove");
  EXPECT_EQ(textOf(work.problems()), "");
  drop(home.write("art/statue.obj", triangleObj));
  clickTile({2, 2});
  EXPECT_EQ(work.level()->props.at(0).model, home / "art/statue.obj");

  for (const char* widget : {"Recipes", "Add an item", "Model", "My own"}) click(widget);
  drop(ownFiles.root.write("doll.obj", triangleObj));
  EXPECT_EQ(work.level()->catalog->item(work.level()->catalog->findItem("toy")).model, home / "doll.obj");
}

TEST_F(Authoring, RandomClicksBreakNothingAndCanAllBeUndone) {
  const std::string xml = readFile(SOURCE_DIR "/tests/level/everything.xml", limits::fileBytes);
  const Workbench& work = edit(xml);
  std::mt19937 random(1);
  const auto button = [&](Uint32 type, Vec at) {
    const Pixel pixel = ui().view.pixelOf(at);
    send({.button = {.type = type,
                     .button = SDL_BUTTON_LEFT,
                     .x = static_cast<int>(pixel.x),
                     .y = static_cast<int>(pixel.y)}});
    loop->update(0.1F);
  };
  // Between the panels, so that no click leaves the editor.
  const auto anyTile = [&] {
    return Vec{260.F + static_cast<float>(random() % 400), 130.F + static_cast<float>(random() % 330)};
  };
  const std::set<std::string_view> leaving{"Close", "Share", "Playtest", "My own", "Watch the autopilot"};
  for (int move = 0; move < 300; ++move) {
    std::vector<Box> widgets;
    ui().kit.onNamed = [&](std::string_view name, Box box) {
      if (!leaving.contains(name) && ui().kit.canvas.bounds().contains(box.middle())) widgets.push_back(box);
    };
    loop->update(0.1F);
    ui().kit.onNamed = nullptr;
    if (onTop<FileDialog>() != nullptr || onTop<WatchScreen>() != nullptr) ui().screens.pop();
    const bool onFloor = widgets.empty() || random() % 3 == 0;
    const Vec from = onFloor ? anyTile() : widgets[random() % widgets.size()].middle();
    button(SDL_MOUSEBUTTONDOWN, from);
    button(SDL_MOUSEBUTTONUP, onFloor && random() % 2 == 0 ? anyTile() : from);
    if (move % 60 == 0) loop->draw();
  }
  while (onTop<EditorScreen>() == nullptr) tap(SDL_SCANCODE_ESCAPE);
  tap(SDL_SCANCODE_TAB);
  EXPECT_GT(work.document().revision(), 20);
  while (work.document().canUndo()) tap(SDL_SCANCODE_Z);
  EXPECT_EQ(work.document().bytes(), xml);
}

TEST_F(Authoring, APlayedLevelFollowsItsFileAndKeepsTheCamera) {
  const fs::path file = home.write("level.xml", "<level");
  const auto saveWith = [&](const std::string& added) {
    std::string xml = starterLevel(file);
    home.write("level.xml", xml.insert(xml.find("</floor>"), added));
    frames(3);
  };
  EXPECT_NE(ui().openFile(file), "");
  ASSERT_TRUE(reach<ProblemDialog>());
  saveWith("");
  ASSERT_TRUE(reach<Briefing>());
  tap(SDL_SCANCODE_RETURN);
  Camera& camera = ui().view.camera;
  camera.turn(1);
  camera.zoomBy(1.5F);
  camera.moveTo({3, 3});
  camera.settle();
  const float scale = camera.pixelsPerTile();

  saveWith(R"(<prop at="1,1" model="cone"/>)");
  const Shift& reloaded = shiftOnTop();
  EXPECT_EQ(reloaded.level().props.size(), 2);
  EXPECT_EQ(camera.quarter(), 1);
  EXPECT_EQ(camera.pixelsPerTile(), scale);
  EXPECT_EQ(camera.middle().x, 3);

  saveWith(R"(<wall at="0,3"/>)");
  EXPECT_EQ(&shiftOnTop(), &reloaded);
  EXPECT_TRUE(std::ranges::any_of(ui().scenery.world.marks.tiles, [](const TileMark& mark) {
    return mark.look == TileMark::Look::Error && mark.area.first == TilePos{0, 3};
  }));
}

TEST_F(Authoring, ADroppedPackIsInstalledAndItsBrokenLevelSaysWhy) {
  home.write("gift/pack.xml", R"(<pack format="1" name="Gift"><chapter name="One">
    <level file="bad.xml"/><level file="good.xml"/></chapter></pack>)");
  home.write("gift/bad.xml", levelWith("<wal/>"));
  home.write("gift/good.xml", starterLevel("good.xml"));
  drop(home / "gift");
  ASSERT_TRUE(reach<MapScreen>());
  frames(3);
  tap(SDL_SCANCODE_LEFT);
  tap(SDL_SCANCODE_RETURN);
  ASSERT_TRUE(reach<ProblemDialog>());
  EXPECT_THAT(textOf(onTop<ProblemDialog>()->problems()), HasSubstr("did you mean"));
  tap(SDL_SCANCODE_ESCAPE);
  tap(SDL_SCANCODE_RIGHT);
  tap(SDL_SCANCODE_RETURN);
  EXPECT_TRUE(reach<Briefing>());
}

} // namespace
} // namespace rush
