#include "ui/screens/shift_screen.h"

#include "base/translate.h"
#include "game/retry.h"
#include "ui/book/recipe_book.h"
#include "ui/kit/key_caps.h"
#include "ui/open_file.h"
#include "ui/screens/briefing.h"
#include "ui/screens/hint_dialog.h"
#include "ui/screens/pause_dialog.h"
#include "ui/screens/result_dialog.h"
#include "ui/shift/inspector.h"
#include "ui/shift/speech.h"

namespace rush {
namespace {

struct Tool {
  Control control;
  Symbol symbol;
};

constexpr std::array tools{Tool{Control::Orders, Symbol::Menu}, Tool{Control::Sketch, Symbol::Pencil},
                           Tool{Control::Hint, Symbol::Bulb}, Tool{Control::FastForward, Symbol::FastForward},
                           Tool{Control::Pause, Symbol::Pause}};

void startLevel(Ui& ui, const CoursePlace& place) {
  const PackLevel& entry = place.course->level(place.index);
  openGame(ui, {std::make_shared<Shift>(entry.level, ui.settings.relaxed), ui.progress(), entry.file, place},
           entry.file);
}

} // namespace

void openLevelOf(Ui& ui, const CoursePlace& place) {
  const std::optional<std::filesystem::path> left = halfPlayed(place);
  if (!left) return startLevel(ui, place);
  ui.screens.open<MessageDialog>(
      trData(place.course->level(place.index).name), tr("You left a shift here half played."),
      std::vector<Choice>{
          {tr("Go on with it"), [=](Ui& target) { openFile(target, *left, place); }, paint::green},
          {tr("Start again"), [=](Ui& target) { startLevel(target, place); }},
          {tr("Cancel")}});
}

void ShiftScreen::play(std::shared_ptr<Shift> shift) {
  game_->play(std::move(shift));
  startAttempt();
}

void ShiftScreen::startAttempt() {
  attempt_ = {};
  keepCamera_ = true;
}

void ShiftScreen::retry(const Ui& ui) { play(retryShift(*shift(), ui.settings.relaxed)); }

void ShiftScreen::startSketching() {
  attempt_.controls.letGo(*shift());
  attempt_.sketching.emplace(*shift());
}

void ShiftScreen::openBriefing(Ui& ui, bool atRecipes) const {
  ui.screens.open<Briefing>(shift(), game_->place(), atRecipes);
}

void ShiftScreen::frame(Ui& ui) {
  if (std::shared_ptr<const Level> level = reload_ ? reload_->poll(ui) : nullptr) {
    if (level->orders.empty()) return reopenAsOtherKind(ui, shift());
    game_->reload(std::move(level));
    startAttempt();
    if (!ui.screens.onTop(*this) && ui.screens.top()->dialog()) ui.screens.pop();
  }
  const bool opening = !std::exchange(attempt_.started, true);
  if (!std::exchange(briefed_, true) && shift()->phase() == Phase::Plan) openBriefing(ui);
  const bool inFront = ui.screens.onTop(*this) && !opening;
  const bool wasSketching = attempt_.sketching.has_value();
  const bool held = !shift()->over() && (!inFront || wasSketching);
  if (inFront) camera_.act(ui);
  if (inFront && !shift()->over())
    act(ui);
  else
    attempt_.controls.letGo(*shift());
  game_->advance(ui.frameTime(), held);
  saveWatch_.update(ui, *game_);

  showFloor(ui, opening, held);
  if (reload_) reload_->draw(ui);
  if (shift()->over()) return finish(ui);
  if (!inFront) return;

  drawTools(ui);
  if (wasSketching && attempt_.sketching) {
    drawInspector(ui, *shift(), attempt_.sketching->cursor());
    if (!attempt_.sketching->frame(ui, *shift(), camera_.rightClicked())) attempt_.sketching.reset();
  } else if (!attempt_.sketching) {
    if (const std::optional<TilePos> at = attempt_.controls.target()) drawInspector(ui, *shift(), *at);
    attempt_.hint.draw(ui, *shift());
    attempt_.controls.draw(ui, shift());
  }
  drawState(ui);
}

void ShiftScreen::leave(Ui& ui) { SaveWatch::finish(ui, game_); }

void ShiftScreen::showFloor(Ui& ui, bool opening, bool held) {
  const bool planning = shift()->phase() == Phase::Plan;
  const bool arriving = opening && !keepCamera_ && planning;
  const bool lossShown = shift()->phase() == Phase::Lost && !ui.screens.onTop(*this);
  const bool besideCard =
      dynamic_cast<Briefing*>(ui.screens.top()) != nullptr || (arriving && !game_->playtest()) || lossShown;
  ui.frameFloorWithin({.left = besideCard ? Dialog::sideWidth + 2 * hudMargin : 0});
  ui.show(shift(), std::exchange(keepCamera_, false), held);

  constexpr int widestOverview = 64;
  const bool fits = shift()->factory().width() + shift()->factory().height() <= widestOverview;
  if ((arriving || lossShown) && fits) camera_.showWhole(ui);
  if (arriving) ui.renderer.camera().settle();
  if (ui.settings.raceGhost) ui.world.marks.rivals = game_->ghosts();
  for (const CharacterPose& rival : ui.world.marks.rivals)
    ui.canvas.text(characterBox(ui, rival).cutTop(0).centred(160, 18), tr("Your best"),
                   {Type::Caption, paint::cream, Align::Centre, true});
  attempt_.hud.draw(ui, *shift(), !besideCard);
}

void ShiftScreen::act(Ui& ui) {
  const Input& input = ui.kit.input();
  if (input.interrupted && !attempt_.sketching && !shift()->paused() && shift()->phase() == Phase::Building)
    command(ui, Control::Pause);
  if (attempt_.sketching) return;
  if (input.walk() != Vec{}) camera_.closeIn(ui);
  attempt_.controls.act(ui, shift(), camera_.rightClicked());
  for (const Tool& tool : tools)
    if (input[tool.control].pressed) command(ui, tool.control);
  if (input[Control::Recipes].pressed) openRecipeBook(ui, *shift(), attempt_.controls.target());
  // A tap leaves fast-forward on, and a long press ends with the key.
  if (input[Control::FastForward].released && attempt_.fastHeldFor > 0.5F)
    shift()->perform(Action::setSpeed(1));
  attempt_.fastHeldFor =
      input[Control::FastForward].held ? attempt_.fastHeldFor + std::min(ui.seconds(), 0.05F) : 0;
}

void ShiftScreen::command(Ui& ui, Control control) {
  switch (control) {
  case Control::Orders: openBriefing(ui); break;
  case Control::Hint: ui.screens.open<HintDialog>(*this); break;
  case Control::Pause: ui.screens.open<PauseDialog>(*this); break;
  case Control::Sketch:
    if (attempt_.sketching)
      attempt_.sketching.reset();
    else
      startSketching();
    break;
  case Control::FastForward:
    if (attempt_.sketching) break;
    shift()->perform(
        Action::setSpeed(shift()->speed() > 1 ? 1 : shift()->level().catalog->rates().fastForward));
    shift()->perform(Action::pause(false));
    break;
  default: break;
  }
}

void ShiftScreen::drawTools(Ui& ui) {
  const Box clock = Hud::clockBox(ui);
  const Box row{clock.x, clock.bottom() + 16, clock.width, 34};
  for (std::size_t index = 0; index < tools.size(); ++index) {
    const Control control = tools[index].control;
    const bool on = (control == Control::FastForward && shift()->speed() > 1) ||
                    (control == Control::Sketch && attempt_.sketching);
    const Box box = row.column(static_cast<int>(index), tools.size(), 11);
    if (toolButton(ui, box, tools[index].symbol, control, on)) command(ui, control);
    const float width = capWidth(ui.kit, control, 21);
    drawCap(ui.kit, Box::around({box.middle().x, box.bottom() + 21}, width, 21), control);
  }
  if (game_->playtest() && ui.kit.button(ui.canvas.bounds().inset(hudMargin).cutBottom(34).centred(200, 34),
                                         tr("Back to the editor"),
                                         {.paint = paint::cream,
                                          .symbol = Symbol::Pencil,
                                          .type = Type::Body,
                                          .rules = {.focusable = false}}))
    ui.screens.pop();
  // They stay a while, so that they do not flicker for someone who uses keys and pointer together.
  pointerIdle_ = ui.kit.manner().device == Device::Pointer ? 0 : pointerIdle_ + ui.seconds();
  if (pointerIdle_ < 3) drawCameraButtons(ui, row.moved(0, 78));
}

void ShiftScreen::drawState(Ui& ui) {
  if (attempt_.sketching)
    drawBanner(ui, tr("Sketching is free, and the clock waits."));
  else if (shift()->phase() == Phase::Plan)
    drawBanner(ui, tr("Take your time. The clock starts with your first step."));
  else if (shift()->paused())
    drawBanner(ui, tr("The clock goes on with your next step."));
  else if (shift()->speed() > 1)
    drawBanner(ui, trf("Fast-forward: {}×", shift()->speed()));
}

void ShiftScreen::finish(Ui& ui) {
  if (!ui.screens.onTop(*this)) return;
  attempt_.overFor += ui.seconds();
  const bool skipped =
      attempt_.overFor > 0.5F && (ui.kit.pressed(Control::Accept) || ui.kit.pressed(Control::Back) ||
                                  ui.kit.input()[Button::Left].released);
  if (!skipped && (attempt_.overFor <= 1.4F || ui.renderer.playingFinale())) return;
  if (!onWin_ || shift()->phase() != Phase::Won) return ui.screens.open<ResultDialog>(*this);
  ui.screens.pop();
  onWin_(ui, *shift());
}

} // namespace rush
