#include "ui/screens/shift_screen.h"

#include "game/translate.h"
#include "ui/book/recipe_book.h"
#include "ui/kit/key_caps.h"
#include "ui/open_file.h"
#include "ui/sandbox/sandbox_screen.h"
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

bool makesAMove(const Ui& ui) {
  const Input& input = ui.kit.input();
  const bool clicked = input[Button::Left].pressed && !ui.kit.pointerCovered();
  const std::array moves{Control::Use,       Control::Lift,  Control::Rotate,
                         Control::Configure, Control::Sweep, Control::Undo};
  return clicked || input.walk() != Vec{} ||
         std::any_of(moves.begin(), moves.end(), [&](Control move) { return input[move].pressed; });
}

} // namespace

void openLevelOf(Ui& ui, const CoursePlace& place) {
  const PackLevel& entry = place.course->level(place.index);
  if (entry.level->orders.empty())
    return ui.screens.open<SandboxScreen>(std::make_shared<Shift>(entry.level), entry.file);
  auto screen =
      std::make_unique<ShiftScreen>(std::make_shared<Shift>(entry.level, ui.settings.relaxed), place);
  screen->followFile();
  ui.screens.push(std::move(screen));
}

void ShiftScreen::play(std::shared_ptr<Shift> shift) {
  shift_ = std::move(shift);
  attempt_ = {};
  keepCamera_ = true;
}

void ShiftScreen::retry(const Ui& ui) {
  std::shared_ptr<Shift> next = retryShift(*shift_);
  if (next->relaxed() != ui.settings.relaxed) {
    const std::vector<Placement> layout = next->sketch().ghosts();
    next = std::make_shared<Shift>(shift_->sharedLevel(), ui.settings.relaxed);
    if (!layout.empty()) next->perform(Action::sketch(layout));
  }
  play(std::move(next));
}

void ShiftScreen::playtest(std::function<void(Ui&, const Shift&)> onWin) {
  onPlaytestWin_ = std::move(onWin);
  place_.reset();
  briefed_ = true;
}

void ShiftScreen::startSketching() {
  attempt_.controls.letGo(*shift_);
  attempt_.sketching.emplace(*shift_);
}

void ShiftScreen::openBriefing(Ui& ui, bool atRecipes) const {
  ui.screens.open<Briefing>(shift_, place_, atRecipes);
}

std::string ShiftScreen::progressId() const {
  return place_ ? place_->course->progressId(place_->index) : shift_->level().id;
}

void ShiftScreen::start(Ui& ui) {
  attempt_.started = true;
  attempt_.held = shift_->phase() == Phase::Building;
  if (const std::optional<Replay> best = ui.progress().bestRun(progressId(), shift_->level()))
    attempt_.ghost.emplace(*best);
  if (!std::exchange(briefed_, true) && shift_->phase() == Phase::Plan) openBriefing(ui);
}

void ShiftScreen::frame(Ui& ui) {
  if (std::shared_ptr<const Level> level = reload_ ? reload_->poll(ui) : nullptr) {
    if (level->orders.empty()) return reopenAsOtherKind(ui, shift_);
    play(std::make_shared<Shift>(std::move(level), shift_->relaxed()));
    if (!ui.screens.onTop(*this) && ui.screens.top()->dialog()) ui.screens.pop();
  }
  const bool opening = !attempt_.started;
  if (opening) start(ui);
  const bool inFront = ui.screens.onTop(*this) && !opening;
  const bool wasSketching = attempt_.sketching.has_value();
  if (inFront) camera_.act(ui);
  if (inFront && !shift_->over() && makesAMove(ui) && !wasSketching) attempt_.held = false;
  shift_->setPaused(!shift_->over() && (!inFront || wasSketching || attempt_.held));
  if (inFront && !shift_->over())
    act(ui);
  else
    attempt_.controls.letGo(*shift_);
  const std::size_t order = shift_->orderProgress().index;
  shift_->advance(ui.frameTime());
  // A new order needs the player back at work.
  if (shift_->orderProgress().index != order) shift_->setSpeed(1);
  if (!playtesting()) autosaving_.update(ui, *shift_);

  showFloor(ui, opening);
  if (reload_) reload_->draw(ui);
  if (shift_->over()) return finish(ui);
  if (!inFront) return;

  drawTools(ui);
  if (wasSketching && attempt_.sketching) {
    drawInspector(ui, *shift_, attempt_.sketching->cursor());
    if (!attempt_.sketching->frame(ui, *shift_, camera_.rightClicked())) attempt_.sketching.reset();
  } else if (!attempt_.sketching) {
    if (const std::optional<TilePos> at = attempt_.controls.target()) drawInspector(ui, *shift_, *at);
    attempt_.hint.draw(ui, *shift_);
    // A held shift goes on with any move, so no move is shown as refused for the pause.
    shift_->setPaused(false);
    attempt_.controls.draw(ui, shift_);
    shift_->setPaused(attempt_.held);
  }
  drawState(ui);
}

void ShiftScreen::leave(Ui& ui) {
  if (!playtesting()) autosaving_.finish(ui, shift_);
}

void ShiftScreen::showFloor(Ui& ui, bool opening) {
  const bool planning = shift_->phase() == Phase::Plan;
  const bool arriving = opening && !keepCamera_ && planning;
  const bool lossShown = shift_->phase() == Phase::Lost && !ui.screens.onTop(*this);
  const bool besideCard =
      dynamic_cast<Briefing*>(ui.screens.top()) != nullptr || (arriving && !playtesting()) || lossShown;
  ui.frameFloorWithin({.left = besideCard ? Dialog::sideWidth + 2 * hudMargin : 0});
  ui.show(shift_, std::exchange(keepCamera_, false));

  constexpr int widestOverview = 64;
  const bool fits = shift_->factory().width() + shift_->factory().height() <= widestOverview;
  if ((arriving || lossShown) && fits) camera_.showWhole(ui);
  if (arriving) ui.renderer.camera().settle();
  if (attempt_.ghost && ui.settings.raceGhost && shift_->phase() == Phase::Building &&
      attempt_.ghost->poseBeside(*shift_)) {
    ui.world.marks.rival = attempt_.ghost->shift();
    Box rival = characterBox(ui, *attempt_.ghost->shift());
    ui.canvas.text(rival.cutTop(0).centred(160, 18), tr("Your best"),
                   {Type::Caption, paint::cream, Align::Centre, true});
  }
  attempt_.hud.draw(ui, *shift_, !besideCard);
}

void ShiftScreen::act(Ui& ui) {
  const Input& input = ui.kit.input();
  if (input.interrupted && !shift_->paused() && shift_->phase() == Phase::Building)
    command(ui, Control::Pause);
  if (attempt_.sketching) return;
  if (input.walk() != Vec{}) camera_.closeIn(ui);
  attempt_.controls.act(ui, shift_, camera_.rightClicked());
  for (const Tool& tool : tools)
    if (input[tool.control].pressed) command(ui, tool.control);
  if (input[Control::Recipes].pressed) openRecipeBook(ui, *shift_, attempt_.controls.target());
  // A tap leaves fast-forward on, and a long press ends with the key.
  if (input[Control::FastForward].released && attempt_.fastHeldFor > 0.5F) shift_->setSpeed(1);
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
    shift_->setSpeed(shift_->speed() > 1 ? 1 : shift_->level().catalog->rates().fastForward);
    attempt_.held = false;
    break;
  default: break;
  }
}

void ShiftScreen::drawTools(Ui& ui) {
  const Box clock = Hud::clockBox(ui);
  const Box row{clock.x, clock.bottom() + 16, clock.width, 34};
  for (std::size_t index = 0; index < tools.size(); ++index) {
    const Control control = tools[index].control;
    const bool on = (control == Control::FastForward && shift_->speed() > 1) ||
                    (control == Control::Sketch && attempt_.sketching);
    const Box box = row.column(static_cast<int>(index), tools.size(), 11);
    if (toolButton(ui, box, tools[index].symbol, control, on)) command(ui, control);
    const float width = capWidth(ui.kit, control, 21);
    drawCap(ui.kit, Box::around({box.middle().x, box.bottom() + 21}, width, 21), control);
  }
  if (playtesting() && ui.kit.button(ui.canvas.bounds().inset(hudMargin).cutBottom(34).centred(200, 34),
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
  else if (shift_->phase() == Phase::Plan)
    drawBanner(ui, tr("Take your time. The clock starts with your first step."));
  else if (attempt_.held)
    drawBanner(ui, tr("The clock goes on with your next step."));
  else if (shift_->speed() > 1)
    drawBanner(ui, trf("Fast-forward: {}×", shift_->speed()));
}

void ShiftScreen::finish(Ui& ui) {
  if (!attempt_.recordBefore)
    attempt_.recordBefore = playtesting() ? LevelRecord() : ui.progress().record(progressId(), *shift_);
  if (!ui.screens.onTop(*this)) return;
  attempt_.overFor += ui.seconds();
  const bool skipped =
      attempt_.overFor > 0.5F && (ui.kit.pressed(Control::Accept) || ui.kit.pressed(Control::Back) ||
                                  ui.kit.input()[Button::Left].released);
  if (!skipped && (attempt_.overFor <= 1.4F || ui.renderer.playingFinale())) return;
  if (!playtesting() || shift_->phase() != Phase::Won)
    return ui.screens.open<ResultDialog>(*this, *attempt_.recordBefore);
  ui.screens.pop();
  onPlaytestWin_(ui, *shift_);
}

} // namespace rush
