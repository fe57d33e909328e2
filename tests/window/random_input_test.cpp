#include "game/retry.h"
#include "game/sandbox.h"
#include "level/pack/pack_sharing.h"
#include "plan/autopilot.h"
#include "store/open.h"
#include "ui/book/crew_dialog.h"
#include "ui/book/item_picker.h"
#include "ui/book/recipe_book.h"
#include "ui/hud/recipes.h"
#include "ui/menus/map_screen.h"
#include "ui/menus/rebind_dialog.h"
#include "ui/menus/settings_screen.h"
#include "ui/menus/title_screen.h"
#include "ui/sandbox/blueprint_dialog.h"
#include "ui/sandbox/floor_dialog.h"
#include "ui/sandbox/production_dialog.h"
#include "ui/sandbox/sandbox_chooser.h"
#include "ui/sandbox/sandbox_menu.h"
#include "ui/sandbox/sandbox_screen.h"
#include "ui/saves/name_dialog.h"
#include "ui/saves/saves_dialog.h"
#include "ui/shift/briefing.h"
#include "ui/shift/ending_screen.h"
#include "ui/shift/hint_dialog.h"
#include "ui/shift/pause_dialog.h"
#include "ui/shift/result_dialog.h"
#include "ui/shift/watch_screen.h"
#include "window/open_game.h"
#include "window/own_files.h"

#include <SDL.h>

#include <random>

namespace rush {
namespace {

/// RUSH_ORDER_RANDOM_ROUNDS makes the run longer.
class RandomInput : public OpenGame {
protected:
  static int roundsAsked() {
    const char* asked = std::getenv("RUSH_ORDER_RANDOM_ROUNDS");
    return asked ? std::stoi(asked) : 1;
  }
  int below(int limit) { return static_cast<int>(random_() % limit); }

  void sendSomething() {
    const Binding& binding = allControls()[below(allControls().size())].usual;
    const Pixel size = ui().view.camera.viewport();
    const int x = below(size.x);
    const int y = below(size.y);
    const bool down = below(2) == 0;
    const auto key = static_cast<SDL_Scancode>(binding.key);
    const auto mouse = [&](Uint32 type, int button) {
      send({.button = {.type = type, .button = static_cast<Uint8>(button), .x = x, .y = y}});
    };
    switch (below(12)) {
    case 0:
    case 1:
    case 2: tap(key); break;
    case 3: send({.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {.scancode = key}}}); break;
    case 4:
    case 5:
    case 6:
      mouse(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT);
      mouse(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT);
      break;
    case 7: mouse(down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, 1 + below(3)); break;
    case 8: send({.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}}); break;
    case 9: send({.wheel = {.type = SDL_MOUSEWHEEL, .y = below(5) - 2}}); break;
    case 10:
      send({.cbutton = {.type = down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP,
                        .button = static_cast<Uint8>(below(15))}});
      break;
    default: send({.text = {.type = SDL_TEXTINPUT, .text = "é{Ж"}});
    }
    frames(2);
  }

  /// Opens a screen over the title, and then presses things, wherever they lead.
  template <class Kind>
  void shake(const std::function<void()>& open, int events = 25) {
    SCOPED_TRACE(typeid(Kind).name());
    constexpr std::array<std::array<int, 2>, 4> sizes{{{1024, 600}, {600, 600}, {1024, 300}, {800, 600}}};
    const std::array<int, 2> size = sizes[below(sizes.size())];
    SDL_SetWindowSize(loop->window().sdl(), size[0], size[1]);
    ui().screens.clear();
    send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    frames(4);
    ui().settings = {.view = {.quality = Quality::Low}};
    ui().screens.open<TitleScreen>();
    frames();
    open();
    ASSERT_TRUE(reach<Kind>());
    while (events-- > 0 && !ui().screens.empty()) {
      sendSomething();
      ui().settings.fullScreen = false;
    }
  }

  ShiftScreen& level() {
    const std::size_t index = below(course->size());
    winBefore(*course, index);
    play(index).perform(Action::begin());
    return *onTop<ShiftScreen>();
  }

  void finished(bool won) {
    ShiftScreen& page = level();
    page.play(won ? watchAutopilot(page.shift()->sharedLevel()) : retryShift(*page.shift(), false));
    if (!won) page.shift()->perform(Action::begin());
    while (!page.shift()->over()) page.shift()->tick();
  }

  /// The example factory, running, with part of it in hand to paste.
  SandboxScreen& sandbox() {
    const std::shared_ptr<Shift> shift = openShift(exampleFactoryFile());
    shift->simulate(30 * ticksPerSecond, false);
    ui().openGame(shift);
    frames();
    onTop<SandboxScreen>()->controls().hold(
        copyArea(shift->factory(), TileRect::around({below(30), below(20)}, 4)));
    return *onTop<SandboxScreen>();
  }

  OwnFiles own;
  std::shared_ptr<const Course> course = std::make_shared<Course>(readPack(campaignFolder()));

private:
  std::mt19937 random_{2027};
};

TEST_F(RandomInput, NoScreenCrashes) {
  const std::shared_ptr<const Level> first = course->level(0).level;
  home.write("pack/pack.xml",
             R"(<pack format="1" name="Mine"><chapter name="One"><level file="one.xml"/></chapter></pack>)");
  home.write("pack/one.xml", first->source.levelXml);
  const Course installed(installPack(home / "pack"));
  winBefore(installed, 0);
  for (int rounds = roundsAsked(); rounds > 0; --rounds) {
    shake<TitleScreen>([] {});
    shake<MapScreen>([&] { ui().openMap(campaignFolder()); });
    shake<MapScreen>([&] { ui().openMap(installed.pack().folder); });
    shake<SettingsScreen>([&] { ui().openSettings(); }, 50);
    shake<RebindDialog>([&] {
      ui().screens.open<RebindDialog>(ui().settings.bindings, Control::Use,
                                      static_cast<BindingSlot>(below(3)));
    });
    shake<MessageDialog>(
        [&] { showError(ui().desk, "Ошибка λ", std::string(3000, 'x') + " {walk} {nothing} {"); });
    shake<ShiftScreen>([&] { level(); }, 200);
    shake<ShiftScreen>([&] { level().startSketching(); }, 50);
    shake<Briefing>([&] { ui().screens.open<Briefing>(level().shift()); });
    shake<PauseDialog>([&] { ui().screens.open<PauseDialog>(level()); });
    shake<HintDialog>([&] { ui().screens.open<HintDialog>(level()); });
    shake<ResultDialog>([&] { finished(true); });
    shake<ResultDialog>([&] { finished(false); });
    shake<WatchScreen>([&] { ui().screens.open<WatchScreen>("", [&] { return watchAutopilot(first); }); });
    shake<EndingScreen>(
        [&] { ui().screens.open<EndingScreen>(course, ui().progress(), std::make_shared<Shift>(first)); });
    shake<ItemPicker>([&] {
      ui().screens.open<ItemPicker>(ItemQuestion{first->catalog, MachineKind::Assembler,
                                                 settingsOf(MachineKind::Assembler, *first->catalog), noItem,
                                                 [](ItemId) {}});
    });
  }
}

TEST_F(RandomInput, NoSandboxOrSavesScreenCrashes) {
  for (int rounds = roundsAsked(); rounds > 0; --rounds) {
    shake<SandboxChooser>([&] { ui().screens.open<SandboxChooser>(); });
    shake<SandboxScreen>([&] { sandbox(); }, 150);
    shake<SandboxMenu>([&] { ui().screens.open<SandboxMenu>(sandbox()); });
    shake<FloorDialog>([&] { ui().screens.open<FloorDialog>(sandbox().shift()); });
    shake<ProductionDialog>([&] { ui().screens.open<ProductionDialog>(sandbox().shift()); });
    shake<BlueprintDialog>([&] { ui().screens.open<BlueprintDialog>(sandbox()); });
    shake<NameDialog>([&] { sandbox().saveByName(ui().desk); });
    shake<CrewDialog>([&] { ui().screens.open<CrewDialog>(level().roster()); });
    shake<RecipeBook>([&] { openRecipeBook(ui().desk, *level().shift()); });
    shake<SavesDialog>([&] { ui().screens.open<SavesDialog>(SavesDialog::Autosaves); });
    shake<FileDialog>([&] {
      ui().screens.open<FileDialog>(static_cast<FileDialog::Purpose>(below(2)), "x.save", importAndTell);
    });
  }
}

} // namespace
} // namespace rush
