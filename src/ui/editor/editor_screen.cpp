#include "ui/editor/editor_screen.h"

#include "base/files.h"
#include "base/translate.h"
#include "game/reports/words.h"
#include "level/models/author_model.h"
#include "level/xml/values.h"
#include "plan/crew/crew_par.h"
#include "plan/played_solution.h"
#include "store/stored_file.h"
#include "ui/desk/dialog.h"
#include "ui/editor/overlay.h"
#include "ui/editor/palette.h"
#include "ui/editor/problem_dialog.h"
#include "ui/editor/sharing.h"
#include "ui/editor/solve_dialog.h"
#include "ui/editor/value_picker.h"
#include "ui/kit/prose.h"
#include "ui/saves/unsaved_dialog.h"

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
constexpr std::array<PageInfo, 8> pages{{{trNoop("Tool"), drawToolPage},
                                         {trNoop("Level"), drawLevelPage},
                                         {trNoop("Orders"), drawOrdersPage},
                                         {trNoop("Recipes"), drawRecipesPage},
                                         {trNoop("Hints"), drawHintsPage},
                                         {trNoop("Steps"), drawStepsPage},
                                         {trNoop("Events"), drawEventsPage},
                                         {trNoop("Cast"), drawCastPage}}};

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
  const auto write = [bench](Desk&, const std::filesystem::path& file) {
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

void EditorScreen::act(Desk& desk) {
  if (start_) floor_.act(desk.view, *start_);
}

void EditorScreen::advance(Desk& desk) {
  if (bench_.update()) desk.kit.wake();
  if (desk.screens.onTop(*this) && bench_.takeNewConflict()) askWhichVersion(desk);
  for (std::string& notice : bench_.takeNotices()) desk.kit.notify(std::move(notice));
  showFloor(desk, {margin + paletteWidth + gap / 2, margin + barHeight + gap - 10,
                   margin + panelWidth + gap / 2, 120});
  floor_.selection().refresh();
}

void EditorScreen::widgets(Desk& desk) {
  Box room = desk.canvas.bounds().inset(margin);
  const Box bar = room.cutTop(barHeight, gap);
  const Box palette = room.cutLeft(paletteWidth, gap);
  const Box panel = room.cutRight(panelWidth, gap);

  const Level& picture = shown_->level();
  handles_.frame(desk.view, Box(room).cutTop(room.height - (bench_.problems().empty() ? 0 : problemsHeight)),
                 bench_.document(), picture.floor);
  floor_.selection().refresh();
  if (std::exchange(picksSeen_, floor_.picks()) != floor_.picks()) turnTo(Page::Tool);
  drawPalette(desk.view, palette, floor_, *picture.catalog);
  drawSidePanel(desk, panel);
  form_.applyChanges();
  drawStatus(desk.view, room);
  drawTopBar(desk, bar);
  actOnShortcuts(desk);
}

void EditorScreen::showFloor(Desk& desk, Insets insets) {
  constexpr int largestRefitted = 48;
  Camera& camera = desk.view.camera;
  const FloorPlan& floor = bench_.picture()->floor;
  const bool opening = !shown_;
  const bool resized = !opening && boundsOf(shown_->level().floor) != boundsOf(floor);
  // A playtest has had the camera.
  if (!opening && !desk.scenery.showing(*shown_)) {
    view_.setViewport(camera.viewport());
    camera = view_;
  }
  if (opening || start_->sharedLevel() != bench_.picture()) {
    const auto shift = std::make_shared<Shift>(bench_.picture());
    // Somebody stands on each start.
    muster(*shift, shift->level().moreStarts.size() + 1);
    shift->perform(Action::pause());
    start_ = shift;
  }
  const std::shared_ptr<const Shift> preview = scrubber_.preview(bench_.level());
  if (shown_ != (preview ? preview : start_)) labels_ = {};
  shown_ = preview ? preview : start_;
  desk.scenery.show(shown_, {insets, !opening});
  if (opening || (resized && std::max(floor.width, floor.height) <= largestRefitted)) camera.frameWhole();
  if (opening) camera.settle();
  // It has no reason to follow the player here, and then zooms about the pointer.
  if (camera.following() && camera.settled()) camera.moveTo(camera.middle());
  view_ = camera;
}

void EditorScreen::draw(FloorView& view) {
  view.marks.grid = true;
  labels_.draw(view, *shown_);
  if (floor_.layer() == Layer::Solution) markSolution(view, shown_->level());
  floor_.draw(view, shown_->level());
  std::map<TilePos, float> stacked;
  for (const auto& [at, number] : std::exchange(badges_, {})) {
    view.mark(at, TileMark::Look::Hint);
    drawBadge(view.kit, view.spotOf(at) + Vec{-26, -8 + 26 * stacked[at]++}, number, paint::yellow);
  }
}

void EditorScreen::turnTo(Page page) {
  form_.applyChanges(true);
  if (page != Page::Events) scrubber_.rewind();
  if (page == Page::Steps) floor_.setLayer(Layer::Solution);
  if (page_ == Page::Steps && page != Page::Steps && page != Page::Tool) floor_.setLayer(Layer::Start);
  if (std::exchange(page_, page) != page) form_.reset();
  floor_.selection().refresh();
}

void EditorScreen::actOnShortcuts(Desk& desk) {
  const Input& input = desk.kit.input();
  const auto asked = [&](SDL_Keycode key, Control control) {
    return !desk.kit.typing() && (input.ctrl ? input.shortcut == key : input[control].repeated);
  };
  if (input.shortcut == SDLK_s && !input.keyRepeats) save(desk);
  if (input.key == SDL_SCANCODE_F5 && !input.keyRepeats) playtest(desk);
  if (input.key == SDL_SCANCODE_F6 && !input.keyRepeats) solve(desk);
  if (input.shortcut == SDLK_c && !desk.kit.typing()) floor_.copySelection();
  if (asked(SDLK_y, Control::Redo) || (asked(SDLK_z, Control::Undo) && input.shift))
    bench_.document().redo();
  else if (asked(SDLK_z, Control::Undo))
    bench_.document().undo();
  if (input[Control::Back].pressed && !floor_.cancel()) close(desk);
}

void EditorScreen::drawTopBar(Desk& desk, Box bar) {
  const auto button = [&](Box box, std::string_view label, Symbol symbol, std::string tip,
                          bool enabled = true, Paint paint = paint::cream) {
    return desk.kit.button(box, label,
                           {.paint = paint,
                            .symbol = symbol,
                            .type = Type::Body,
                            .rules = {.enabled = enabled, .focusable = false},
                            .tip = std::move(tip)});
  };
  Document& document = bench_.document();
  const bool sound = bench_.level() != nullptr;
  if (button(bar.cutLeft(104, gap), tr("Close"), Symbol::Left, "")) close(desk);
  if (button(bar.cutLeft(46, 12), "", Symbol::Anticlockwise, tr("Undo (Ctrl+Z)"), document.canUndo()))
    document.undo();
  if (button(bar.cutLeft(46, gap), "", Symbol::Clockwise, tr("Redo (Ctrl+Y)"), document.canRedo()))
    document.redo();
  if (button(bar.cutRight(142, 16), tr("Playtest"), Symbol::Play,
             sound ? tr("Play it as it is now (F5)") : tr("Fix the errors first."), sound, paint::green))
    playtest(desk);
  const bool solvable = sound && !bench_.level()->isSandbox();
  if (button(bar.cutRight(122, gap), tr("Solve"), Symbol::Bulb,
             solvable ? tr("Let the planner design a solution (F6)")
             : sound  ? tr("Add an order first.")
                      : tr("Fix the errors first."),
             solvable))
    solve(desk);
  if (button(bar.cutRight(142, gap), bench_.unsaved() ? tr("Save") : tr("Saved"),
             bench_.unsaved() ? Symbol::Disk : Symbol::Check, tr("Save (Ctrl+S)"), true,
             bench_.unsaved() ? paint::yellow : paint::cream))
    save(desk);
  if (button(bar.cutRight(104, gap), tr("Share"), Symbol::Export,
             sound ? tr("Save, and zip it for a friend") : tr("Fix the errors first."), sound))
    share(desk);
  desk.canvas.text(bar, document.file().filename().string(),
                   {.type = Type::Label, .paint = paint::cream, .outlined = true});
}

void EditorScreen::drawSidePanel(Desk& desk, Box panel) {
  desk.kit.panel(panel);
  panel = panel.inset(14);
  Box row;
  for (int index = 0; index < static_cast<int>(pages.size()); ++index) {
    if (index % 4 == 0) row = panel.cutTop(28, 13);
    const auto page = static_cast<Page>(index);
    if (desk.kit.button(row.column(index % 4, 4, 9), tr(pages[index].name),
                        {.paint = page == page_ ? paint::yellow : paint::white,
                         .type = Type::Caption,
                         .rules = byPointer}))
      turnTo(page);
  }
  panel.cutTop(8);
  form_.begin(desk, panel, *bench_.picture());
  pages[static_cast<std::size_t>(page_)].draw({desk, form_, bench_, floor_, badges_, chosenEvent_});
  form_.end();
}

void EditorScreen::drawStatus(FloorView& view, Box room) {
  Box top = room.cutTop(28);
  drawCameraButtons(view, top.cutRight(148, 12));
  if (view.kit.button(top.cutRight(28), {},
                      {.paint = paint::cream,
                       .symbol = Symbol::Expand,
                       .rules = byPointer,
                       .tip = tr("Show the whole floor")}))
    view.camera.frameWhole();
  if (const std::string errand = floor_.errand(); !errand.empty())
    drawProse(view.kit, top, errand, {.paint = paint::yellow, .outlined = true});
  else if (const auto at = floor_.pointed())
    view.canvas.text(top, trf("Tile {}", tileText(*at)), {.paint = paint::cream, .outlined = true});

  const std::vector<Problem>& problems = bench_.problems();
  if (page_ == Page::Events) scrubber_.draw(view, room.cutBottom(80, 16), *start_);
  if (problems.empty()) return drawStanding(view.kit, room, bench_);
  const std::string heading = problems.size() == 1
                                  ? tr("One problem. Click it to go there.")
                                  : trf("{} problems. Click one to go there.", problems.size());
  if (const Problem* clicked = problems_.drawCard(view, room.cutBottom(problemsHeight), problems, heading))
    return goTo(view, *clicked, room);
  room.cutBottom(12);
  if (!hasErrors(problems)) drawStanding(view.kit, room, bench_);
}

void EditorScreen::goTo(FloorView& view, const Problem& problem, Box clear) {
  form_.applyChanges(true);
  const Tag& tag = tagOf(bench_.document(), problem);
  turnTo(pageOf(tag));
  if (const Tag* when = tag.name == "when" ? &tag : tag.parent; when != nullptr && when->name == "when")
    chosenEvent_ = std::ranges::find(when->parent->children, when) - when->parent->children.begin();
  floor_.select(page_ == Page::Tool ? &tag : nullptr);
  Camera& camera = view.camera;
  const std::vector<TilePos> tiles = problem.tiles.empty() ? tilesOf(bench_.document(), tag) : problem.tiles;
  if (tiles.empty() || (clear.contains(view.spotOf(tiles.front())) && !camera.showsMap())) return;
  constexpr float readableTile = 40;
  camera.moveTo(FloorPoint::of(tiles.front()));
  camera.zoomBy(std::max(1.F, readableTile * view.canvas.scale() / camera.pixelsPerTile()));
}

bool EditorScreen::save(Desk& desk, bool overwriting) {
  form_.applyChanges(true);
  try {
    const bool saved = overwriting ? bench_.overwrite() : bench_.save();
    if (!saved) askWhichVersion(desk);
    return saved;
  } catch (const FileError& error) {
    const auto saveCopy = [this](Desk& target) { saveAsCopy(target, ownLevelsFolder()); };
    desk.screens.open<MessageDialog>(
        tr("The level is not saved"), fmt::format("{}: {}", bench_.document().file().string(), error.what()),
        std::vector<Choice>{{tr("Save with my levels"), saveCopy, paint::yellow}, {tr("Close")}}, paint::red);
    return false;
  }
}

void EditorScreen::askWhichVersion(Desk& desk) {
  const std::filesystem::path& file = bench_.document().file();
  const auto keepBoth = [this, folder = folderOf(file)](Desk& target) { saveAsCopy(target, folder); };
  std::vector<Choice> choices{{tr("Keep both"), keepBoth, paint::yellow}};
  if (bench_.canUseFile()) choices.push_back({tr("Use the file"), [this](Desk&) { bench_.useFile(); }});
  choices.push_back({tr("Overwrite it"), [this](Desk& target) { save(target, true); }});
  choices.push_back({tr("Decide later")});
  desk.screens.open<MessageDialog>(
      tr("Two versions of this level"),
      trf("{} may hold work that was done elsewhere, and that your unsaved version here lacks. If you keep "
          "both, yours is saved beside it under a new name.",
          file.filename().string()),
      std::move(choices));
}

void EditorScreen::saveAsCopy(Desk& desk, const std::filesystem::path& folder) {
  form_.applyChanges(true);
  try {
    const std::filesystem::path copy = unusedPath(folder, bench_.document().file().stem(), ".xml");
    bench_.saveCopyAs(copy);
    discarded_ = true;
    desk.screens.pop();
    openEditor(desk, copy);
  } catch (const FileError& error) {
    showError(desk, tr("The level is not saved"), fmt::format("{}: {}", folder.string(), error.what()));
  }
}

void EditorScreen::close(Desk& desk) {
  form_.applyChanges(true);
  bench_.update();
  if (!bench_.unsaved()) return desk.screens.pop();
  const auto saveAndClose = [this](Desk& target) {
    if (save(target)) target.screens.pop();
  };
  const auto discardAndClose = [this](Desk& target) {
    discarded_ = true;
    target.screens.pop();
  };
  desk.screens.open<MessageDialog>(tr("Save the level?"), tr("It has changes that are not in its file yet."),
                                   std::vector<Choice>{{tr("Save"), saveAndClose, paint::yellow},
                                                       {tr("Discard"), discardAndClose},
                                                       {tr("Keep editing")}});
}

void EditorScreen::leave(Desk& desk) {
  if (discarded_) return bench_.discard();
  form_.applyChanges(true);
  if (std::string failure = bench_.keepDraft(); !failure.empty())
    desk.screens.open<UnsavedDialog>(unsavedLevel(sharedBench_, std::move(failure)));
}

void EditorScreen::share(Desk& desk) {
  if (!save(desk)) return;
  bench_.update();
  if (bench_.level()) shareLevels(desk, {bench_.document().file()}, bench_.level()->name);
}

void EditorScreen::playtest(Desk& desk) {
  form_.applyChanges(true);
  bench_.update();
  if (bench_.level())
    desk.routes.playtest(bench_.level(),
                         [this](Desk& target, const Shift& won) { offerAsSolution(target, won); });
}

void EditorScreen::solve(Desk& desk) {
  form_.applyChanges(true);
  bench_.update();
  if (bench_.level()) solveInEditor(desk, bench_, [this] { turnTo(Page::Steps); });
}

void EditorScreen::offerAsSolution(Desk& desk, const Shift& won) {
  const std::optional<Replay> replay = replayOf(won);
  if (!replay) return;
  const auto keep = [this, replay](Desk&) {
    setSolution(bench_.document(), solutionPlayedIn(*replay), *replay->level->catalog);
    turnTo(Page::Steps);
  };
  desk.screens.open<MessageDialog>(
      tr("Playtest won"),
      trf("You won in {}. Should what you built become the level's solution?",
          clockText(won.result().time, true)),
      std::vector<Choice>{{tr("Use as solution"), keep, paint::yellow}, {tr("No thanks")}}, paint::green);
}

bool EditorScreen::takeFile(Desk& desk, const std::filesystem::path& file) {
  if (!hasModelExtension(file)) return false;
  try {
    floor_.chooseProp(adoptModel(file, folderOf(bench_.document().file())));
    desk.kit.notify(tr("Click to place the model as a prop. An item can use it too."));
  } catch (const FileError& error) {
    showError(desk, tr("This model cannot be used"), fmt::format("{} {}", file.string(), error.what()));
  }
  return true;
}

std::string openEditor(Desk& desk, const std::filesystem::path& file) {
  Problem cause{.file = file};
  try {
    desk.screens.open<EditorScreen>(file);
    return "";
  } catch (const FileError& error) {
    cause.message = error.what();
  } catch (const MalformedDocument& error) {
    cause = error.problem;
  }
  desk.screens.open<ProblemDialog>(tr("The editor cannot open this file"), std::vector{cause});
  return cause.text();
}

} // namespace rush
