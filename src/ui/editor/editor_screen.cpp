#include "ui/editor/editor_screen.h"

#include "base/files.h"
#include "base/translate.h"
#include "game/reports/words.h"
#include "level/models/author_model.h"
#include "level/xml/values.h"
#include "plan/played_solution.h"
#include "store/stored_file.h"
#include "ui/editor/overlay.h"
#include "ui/editor/palette.h"
#include "ui/editor/problem_dialog.h"
#include "ui/editor/sharing.h"
#include "ui/editor/value_picker.h"
#include "ui/kit/prose.h"
#include "ui/sandbox/sandbox_screen.h"
#include "ui/saves/unsaved_dialog.h"
#include "ui/screens/shift_screen.h"

#include <SDL_keycode.h>

namespace rush {
namespace {

constexpr float margin = 14;
constexpr float gap = 18;
constexpr float barHeight = 38;
constexpr float paletteWidth = 226;
constexpr float problemsHeight = 140;
constexpr float panelWidth = 310;

struct PageInfo {
  const char* name;
  void (*draw)(const PageParts&);
};

/// In the order of Page.
constexpr std::array<PageInfo, 6> pages{{{trNoop("Tool"), drawToolPage},
                                         {trNoop("Level"), drawLevelPage},
                                         {trNoop("Orders"), drawOrdersPage},
                                         {trNoop("Recipes"), drawRecipesPage},
                                         {trNoop("Hints"), drawHintsPage},
                                         {trNoop("Steps"), drawStepsPage}}};

/// The innermost tag that starts at or before the problem.
const Tag& tagOf(const Document& document, const Problem& problem) {
  const auto after =
      std::ranges::upper_bound(document.tags(), std::pair(problem.line, problem.column), {},
                               [](const Tag& tag) { return std::pair(tag.place.line, tag.place.column); });
  return after == document.tags().begin() ? document.root() : after[-1];
}

/// For a level that is closed while no draft of it can be written.
UnsavedDialog::Work unsavedLevel(const std::shared_ptr<Workbench>& bench, std::string failure) {
  const auto save = [bench]() -> std::string {
    try {
      return bench->save() ? "" : bench->keepDraft();
    } catch (const FileError& error) {
      return bench->keepDraft().empty()
                 ? ""
                 : fmt::format("{}: {}", bench->document().file().string(), error.what());
    }
  };
  const auto write = [bench](Ui&, const std::filesystem::path& file) {
    try {
      bench->saveCopyAs(file);
    } catch (const FileError& error) {
      throw StorageError(file, StorageError::Cause::Unwritable, error.what());
    }
  };
  return {tr("The level is not saved"),
          std::move(failure),
          tr("Save"),
          save,
          bench->document().file().stem().string() + ".xml",
          write};
}

} // namespace

void EditorScreen::frame(Ui& ui) {
  Box room = ui.canvas.bounds().inset(margin);
  const Box bar = room.cutTop(barHeight, gap);
  const Box palette = room.cutLeft(paletteWidth, gap);
  const Box panel = room.cutRight(panelWidth, gap);

  if (bench_.update()) ui.wake();
  if (ui.screens.onTop(*this) && bench_.takeNewConflict()) askWhichVersion(ui);
  for (std::string& notice : bench_.takeNotices()) ui.notify(std::move(notice));
  showFloor(ui, {room.x - gap / 2, room.y - 10, ui.canvas.bounds().width - room.right() - gap / 2, 120});
  // Held here, because an edit in this frame may make the workbench let go of it.
  const std::shared_ptr<const Level> picture = bench_.picture();
  drawOverFloor(ui);
  floor_.act(ui, *picture);
  handles_.frame(ui, Box(room).cutTop(room.height - (bench_.problems().empty() ? 0 : problemsHeight)),
                 bench_.document(), picture->floor);
  floor_.selection().refresh();
  if (std::exchange(picksSeen_, floor_.picks()) != floor_.picks()) turnTo(Page::Tool);

  drawPalette(ui, palette, floor_, *picture->catalog);
  drawSidePanel(ui, panel);
  form_.applyChanges();
  drawStatus(ui, room);
  drawTopBar(ui, bar);
  actOnShortcuts(ui);
}

void EditorScreen::showFloor(Ui& ui, Insets insets) {
  constexpr int largestRefitted = 48;
  Camera& camera = ui.renderer.camera();
  const FloorPlan& floor = bench_.picture()->floor;
  const bool opening = !shown_;
  const bool resized = !opening && boundsOf(shown_->level().floor) != boundsOf(floor);
  // A playtest has had the camera.
  if (!opening && !ui.showing(*shown_)) {
    view_.setViewport(camera.viewport());
    camera = view_;
  }
  if (opening || shown_->sharedLevel() != bench_.picture()) {
    const auto shift = std::make_shared<Shift>(bench_.picture());
    shift->perform(Action::pause());
    shown_ = shift;
    labels_ = {};
  }
  ui.frameFloorWithin(insets);
  ui.show(shown_, !opening);
  if (opening || (resized && std::max(floor.width, floor.height) <= largestRefitted)) camera.frameWhole();
  if (opening) camera.settle();
  // It has no reason to follow the player here, and then zooms about the pointer.
  if (camera.following() && camera.settled()) camera.moveTo(camera.middle());
  view_ = camera;
}

void EditorScreen::drawOverFloor(Ui& ui) {
  ui.world.marks.grid = true;
  labels_.draw(ui, *shown_);
  if (floor_.layer() == Layer::Solution) markSolution(ui, shown_->level());
  std::map<TilePos, float> stacked;
  for (const auto& [at, number] : std::exchange(badges_, {})) {
    ui.world.marks.tiles.push_back({{at, at}, TileMark::Look::Hint});
    drawBadge(ui, ui.spotOf(at) + Vec{-26, -8 + 26 * stacked[at]++}, number, paint::yellow);
  }
}

void EditorScreen::turnTo(Page page) {
  form_.applyChanges(true);
  if (page == Page::Steps) floor_.setLayer(Layer::Solution);
  if (page_ == Page::Steps && page != Page::Steps && page != Page::Tool) floor_.setLayer(Layer::Start);
  if (std::exchange(page_, page) != page) form_.reset();
  floor_.selection().refresh();
}

void EditorScreen::actOnShortcuts(Ui& ui) {
  const Input& input = ui.kit.input();
  const auto asked = [&](SDL_Keycode key, Control control) {
    return !ui.kit.typing() && (input.ctrl ? input.shortcut == key : input[control].repeated);
  };
  if (input.shortcut == SDLK_s && !input.keyRepeats) save(ui);
  if (input.key == SDL_SCANCODE_F5 && !input.keyRepeats) playtest(ui);
  if (input.shortcut == SDLK_c && !ui.kit.typing()) floor_.copySelection();
  if (asked(SDLK_y, Control::Redo) || (asked(SDLK_z, Control::Undo) && input.shift))
    bench_.document().redo();
  else if (asked(SDLK_z, Control::Undo))
    bench_.document().undo();
  if (input[Control::Back].pressed && !floor_.cancel()) close(ui);
}

void EditorScreen::drawTopBar(Ui& ui, Box bar) {
  const auto button = [&](Box box, std::string_view label, Symbol symbol, std::string tip,
                          bool enabled = true, Paint paint = paint::cream) {
    return ui.kit.button(box, label,
                         {.paint = paint,
                          .symbol = symbol,
                          .type = Type::Body,
                          .rules = {.enabled = enabled, .focusable = false},
                          .tip = std::move(tip)});
  };
  Document& document = bench_.document();
  const bool sound = bench_.level() != nullptr;
  if (button(bar.cutLeft(104, gap), tr("Close"), Symbol::Left, "")) close(ui);
  if (button(bar.cutLeft(46, 12), "", Symbol::Anticlockwise, tr("Undo (Ctrl+Z)"), document.canUndo()))
    document.undo();
  if (button(bar.cutLeft(46, gap), "", Symbol::Clockwise, tr("Redo (Ctrl+Y)"), document.canRedo()))
    document.redo();
  if (button(bar.cutRight(142, 16), tr("Playtest"), Symbol::Play,
             sound ? tr("Play it as it is now (F5)") : tr("Fix the errors first."), sound, paint::green))
    playtest(ui);
  if (button(bar.cutRight(142, gap), bench_.unsaved() ? tr("Save") : tr("Saved"),
             bench_.unsaved() ? Symbol::Disk : Symbol::Check, tr("Save (Ctrl+S)"), true,
             bench_.unsaved() ? paint::yellow : paint::cream))
    save(ui);
  if (button(bar.cutRight(104, gap), tr("Share"), Symbol::Export,
             sound ? tr("Save, and zip it for a friend") : tr("Fix the errors first."), sound))
    share(ui);
  ui.canvas.text(bar, document.file().filename().string(),
                 {.type = Type::Label, .paint = paint::cream, .outlined = true});
}

void EditorScreen::drawSidePanel(Ui& ui, Box panel) {
  ui.kit.panel(panel);
  panel = panel.inset(14);
  Box row;
  for (int index = 0; index < static_cast<int>(pages.size()); ++index) {
    if (index % 3 == 0) row = panel.cutTop(28, 13);
    const auto page = static_cast<Page>(index);
    if (ui.kit.button(row.column(index % 3, 3, 10), tr(pages[index].name),
                      {.paint = page == page_ ? paint::yellow : paint::white,
                       .type = Type::Caption,
                       .rules = byPointer}))
      turnTo(page);
  }
  panel.cutTop(8);
  form_.begin(ui, panel, *bench_.picture());
  pages[static_cast<std::size_t>(page_)].draw({ui, form_, bench_, floor_, badges_});
  form_.end();
}

void EditorScreen::drawStatus(Ui& ui, Box room) {
  Box top = room.cutTop(28);
  drawCameraButtons(ui, top.cutRight(148, 12));
  if (ui.kit.button(top.cutRight(28), {},
                    {.paint = paint::cream,
                     .symbol = Symbol::Expand,
                     .rules = byPointer,
                     .tip = tr("Show the whole floor")}))
    ui.renderer.camera().frameWhole();
  if (const std::string errand = floor_.errand(); !errand.empty())
    drawProse(ui.kit, top, errand, {.paint = paint::yellow, .outlined = true});
  else if (const auto at = floor_.pointed())
    ui.canvas.text(top, trf("Tile {}", tileText(*at)), {.paint = paint::cream, .outlined = true});

  const std::vector<Problem>& problems = bench_.problems();
  if (problems.empty()) return drawStanding(ui, room, bench_);
  const std::string heading = problems.size() == 1
                                  ? tr("One problem. Click it to go there.")
                                  : trf("{} problems. Click one to go there.", problems.size());
  if (const Problem* clicked = problems_.drawCard(ui, room.cutBottom(problemsHeight), problems, heading))
    return goTo(ui, *clicked, room);
  room.cutBottom(12);
  if (!hasErrors(problems)) drawStanding(ui, room, bench_);
}

void EditorScreen::goTo(Ui& ui, const Problem& problem, Box clear) {
  form_.applyChanges(true);
  const Tag& tag = tagOf(bench_.document(), problem);
  turnTo(pageOf(tag));
  floor_.select(page_ == Page::Tool ? &tag : nullptr);
  Camera& camera = ui.renderer.camera();
  const std::vector<TilePos> tiles = problem.tiles.empty() ? tilesOf(bench_.document(), tag) : problem.tiles;
  if (tiles.empty() || (clear.contains(ui.spotOf(tiles.front())) && !camera.showsMap())) return;
  constexpr float readableTile = 40;
  camera.moveTo(FloorPoint::of(tiles.front()));
  camera.zoomBy(std::max(1.F, readableTile * ui.canvas.scale() / camera.pixelsPerTile()));
}

bool EditorScreen::save(Ui& ui, bool overwriting) {
  form_.applyChanges(true);
  try {
    const bool saved = overwriting ? bench_.overwrite() : bench_.save();
    if (!saved) askWhichVersion(ui);
    return saved;
  } catch (const FileError& error) {
    const auto saveCopy = [this](Ui& target) { saveAsCopy(target, ownLevelsFolder()); };
    ui.screens.open<MessageDialog>(
        tr("The level is not saved"), fmt::format("{}: {}", bench_.document().file().string(), error.what()),
        std::vector<Choice>{{tr("Save with my levels"), saveCopy, paint::yellow}, {tr("Close")}}, paint::red);
    return false;
  }
}

void EditorScreen::askWhichVersion(Ui& ui) {
  const std::filesystem::path& file = bench_.document().file();
  const auto keepBoth = [this, folder = folderOf(file)](Ui& target) { saveAsCopy(target, folder); };
  std::vector<Choice> choices{{tr("Keep both"), keepBoth, paint::yellow}};
  if (bench_.canUseFile()) choices.push_back({tr("Use the file"), [this](Ui&) { bench_.useFile(); }});
  choices.push_back({tr("Overwrite it"), [this](Ui& target) { save(target, true); }});
  choices.push_back({tr("Decide later")});
  ui.screens.open<MessageDialog>(
      tr("Two versions of this level"),
      trf("{} may hold work that was done elsewhere, and that your unsaved version here lacks. If you keep "
          "both, yours is saved beside it under a new name.",
          file.filename().string()),
      std::move(choices));
}

void EditorScreen::saveAsCopy(Ui& ui, const std::filesystem::path& folder) {
  form_.applyChanges(true);
  try {
    const std::filesystem::path copy = unusedPath(folder, bench_.document().file().stem(), ".xml");
    bench_.saveCopyAs(copy);
    discarded_ = true;
    ui.screens.pop();
    openEditor(ui, copy);
  } catch (const FileError& error) {
    showError(ui, tr("The level is not saved"), fmt::format("{}: {}", folder.string(), error.what()));
  }
}

void EditorScreen::close(Ui& ui) {
  form_.applyChanges(true);
  bench_.update();
  if (!bench_.unsaved()) return ui.screens.pop();
  const auto saveAndClose = [this](Ui& target) {
    if (save(target)) target.screens.pop();
  };
  const auto discardAndClose = [this](Ui& target) {
    discarded_ = true;
    target.screens.pop();
  };
  ui.screens.open<MessageDialog>(tr("Save the level?"), tr("It has changes that are not in its file yet."),
                                 std::vector<Choice>{{tr("Save"), saveAndClose, paint::yellow},
                                                     {tr("Discard"), discardAndClose},
                                                     {tr("Keep editing")}});
}

void EditorScreen::leave(Ui& ui) {
  if (discarded_) return bench_.discard();
  form_.applyChanges(true);
  if (std::string failure = bench_.keepDraft(); !failure.empty())
    ui.screens.open<UnsavedDialog>(unsavedLevel(sharedBench_, std::move(failure)));
}

void EditorScreen::share(Ui& ui) {
  if (!save(ui)) return;
  bench_.update();
  if (bench_.level()) shareLevels(ui, {bench_.document().file()}, bench_.level()->name);
}

void EditorScreen::playtest(Ui& ui) {
  form_.applyChanges(true);
  bench_.update();
  if (!bench_.level()) return;
  Playthrough game(std::make_shared<Shift>(bench_.level()));
  if (!game.shift()->rules().ends) return ui.screens.open<SandboxScreen>(std::move(game));
  auto screen = std::make_unique<ShiftScreen>(std::move(game));
  screen->handWinTo([this](Ui& target, const Shift& won) { offerAsSolution(target, won); });
  ui.screens.push(std::move(screen));
}

void EditorScreen::offerAsSolution(Ui& ui, const Shift& won) {
  const std::optional<Replay> replay = replayOf(won);
  if (!replay) return;
  const auto keep = [this, replay](Ui&) {
    setSolution(bench_.document(), solutionPlayedIn(*replay), *replay->level->catalog);
    turnTo(Page::Steps);
  };
  ui.screens.open<MessageDialog>(
      tr("Playtest won"),
      trf("You won in {}. Should what you built become the level's solution?",
          clockText(won.result().time, true)),
      std::vector<Choice>{{tr("Use as solution"), keep, paint::yellow}, {tr("No thanks")}}, paint::green);
}

bool EditorScreen::takeFile(Ui& ui, const std::filesystem::path& file) {
  if (!hasModelExtension(file)) return false;
  try {
    floor_.chooseProp(adoptModel(file, folderOf(bench_.document().file())));
    ui.notify(tr("Click to place the model as a prop. An item can use it too."));
  } catch (const FileError& error) {
    showError(ui, tr("This model cannot be used"), fmt::format("{} {}", file.string(), error.what()));
  }
  return true;
}

std::string openEditor(Ui& ui, const std::filesystem::path& file) {
  Problem cause{.file = file};
  try {
    ui.screens.open<EditorScreen>(file);
    return "";
  } catch (const FileError& error) {
    cause.message = error.what();
  } catch (const MalformedDocument& error) {
    cause = error.problem;
  }
  ui.screens.open<ProblemDialog>(tr("The editor cannot open this file"), std::vector{cause});
  return cause.text();
}

} // namespace rush
