#include "base/data_folder.h"
#include "base/files.h"
#include "store/blueprint_file.h"
#include "store/save.h"
#include "ui/book/recipe_book.h"
#include "ui/menus/title_screen.h"
#include "ui/saves/file_dialog.h"
#include "ui/saves/saves_dialog.h"
#include "window/open_sandbox.h"
#include "window/own_files.h"

namespace rush {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Saving : public OpenSandbox {
protected:
  static void wall(Shift& shift, int x) { shift.perform(Action::rebuild(FloorEdit::wall({{x, 0}, {x, 0}}))); }
  static bool hasWall(const Shift& shift, int x) { return shift.factory().groundAt({x, 0}) == Ground::Wall; }

  OwnFiles own;
};

TEST_F(Saving, AShiftIsContinuedButALookAtALevelIsNot) {
  play(0);
  tap(SDL_SCANCODE_I);
  ASSERT_TRUE(onTop<RecipeBook>());
  frames(90);
  restart();
  EXPECT_FALSE(latestAutosave());

  Shift& shift = play(0);
  shift.perform(Action::take(shift.stock().racks().front().at));
  ASSERT_TRUE(until([&] { return !shift.player().slot.empty(); }));
  restart();
  tap(SDL_SCANCODE_RETURN);
  const Shift& continued = shiftOnTop();
  EXPECT_EQ(continued.elapsed(), shift.elapsed());
  EXPECT_EQ(continued.player().slot.count, shift.player().slot.count);
}

TEST_F(Saving, ANamedSaveIsExportedDeletedImportedAndOpened) {
  Shift& shift = openNew();
  wall(shift, 1);
  tapWithCtrl(SDL_SCANCODE_S);
  type("Works");
  tap(SDL_SCANCODE_RETURN);
  // The same name is offered again, and replacing is asked about.
  wall(shift, 2);
  tapWithCtrl(SDL_SCANCODE_S);
  tap(SDL_SCANCODE_RETURN);
  ASSERT_TRUE(onTop<MessageDialog>());
  tap(SDL_SCANCODE_RETURN);
  ASSERT_TRUE(onTop<SandboxScreen>());
  wall(shift, 3);

  ui().screens.open<SavesDialog>();
  frames(2);
  taps({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
  ASSERT_TRUE(onTop<FileDialog>());
  tap(SDL_SCANCODE_RETURN);
  ASSERT_TRUE(fs::exists(own.folder / "Works.save"));
  taps({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
  EXPECT_TRUE(saveShelf().list().empty());

  taps({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
  ASSERT_TRUE(onTop<FileDialog>());
  taps({SDL_SCANCODE_RETURN, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
  const Shift& opened = sandboxOnTop();
  EXPECT_TRUE(hasWall(opened, 2));
  EXPECT_FALSE(hasWall(opened, 3));
}

TEST_F(Saving, ADroppedSaveIsImportedAndTakesThePlaceOfTheOpenGame) {
  const std::unique_ptr<Shift> gift = newSandbox();
  wall(*gift, 1);
  writeSave(*gift, home / "gift.save");
  writeBlueprint(copyArea(gift->factory(), {{0, 0}, {2, 2}}), gift->factory().catalog(),
                 home / "plan.blueprint");

  wall(openNew(), 5);
  drop(home / "plan.blueprint");
  EXPECT_TRUE(blueprintShelf().has("plan"));
  drop(home / "gift.save");
  EXPECT_TRUE(hasWall(sandboxOnTop(), 1));
  EXPECT_TRUE(saveShelf().has("gift"));
  EXPECT_TRUE(hasWall(*readSave(latestAutosave().value().file), 5));
  ui().screens.pop();
  frames();
  EXPECT_TRUE(onTop<TitleScreen>());
}

TEST_F(Saving, ADamagedOrNewerAutosaveIsRefusedKeptAndPassedOverForTheOneBefore) {
  const std::pair<std::string, std::string> cases[] = {{"Rush Order save 1\n(", "cut off"},
                                                       {"Rush Order save 9\n", "newer"},
                                                       {std::string(99, '\0'), "not a Rush Order save"}};
  const fs::path file = sandboxAutosaveShelf().fileFor("Works");
  for (const auto& [bytes, cause] : cases) {
    SCOPED_TRACE(cause);
    fs::remove_all(file.parent_path());
    const std::unique_ptr<Shift> shift = newSandbox();
    for (const int x : {1, 2}) {
      wall(*shift, x);
      writeSave(*shift, file);
    }
    std::ofstream(file, std::ios::binary) << bytes;
    ui().screens.open<TitleScreen>();
    frames(2);
    tap(SDL_SCANCODE_RETURN);
    ASSERT_TRUE(onTop<MessageDialog>());
    EXPECT_THAT(onTop<MessageDialog>()->text(), HasSubstr(cause));
    tap(SDL_SCANCODE_RETURN);
    Shift& before = sandboxOnTop();
    EXPECT_TRUE(hasWall(before, 1) && !hasWall(before, 2));
    wall(before, 3);
    ui().screens.pop();
    frames();
    EXPECT_EQ(readFile(file, 1000), bytes);
    EXPECT_EQ(sandboxAutosaveShelf().list().size(), 2);
  }
}

TEST_F(Saving, AFailureIsToldAndHoldsUpQuittingUntilTheFactoryIsSafe) {
  home.write("data/rushorder/autosaves", "a file where the folder should be");
  wall(openNew(), 1);
  const auto noticeSounds = [&] {
    return std::any_of(ui().sound.voices.begin(), ui().sound.voices.end(),
                       [](const auto& voice) { return voice.sound == Sound::Notice; });
  };
  EXPECT_TRUE(until(noticeSounds));

  send({.type = SDL_QUIT});
  frames(3);
  tap(SDL_SCANCODE_RETURN);
  ASSERT_FALSE(ui().screens.empty());
  taps({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
  ASSERT_TRUE(onTop<FileDialog>());
  tap(SDL_SCANCODE_RETURN);
  EXPECT_TRUE(ui().screens.empty());
  EXPECT_TRUE(hasWall(*readSave(entriesOf(own.folder).at(0)), 1));
}

} // namespace
} // namespace rush
