#include "ui/screens/shift_screen.h"

#include "game/translate.h"
#include "ui/book/recipe_book.h"
#include "ui/kit/key_caps.h"
#include "ui/screens/briefing.h"
#include "ui/screens/hint_dialog.h"
#include "ui/screens/pause_dialog.h"
#include "ui/screens/result_dialog.h"
#include "ui/shift/inspector.h"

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
  auto screen = std::make_unique<ShiftScreen>(
      std::make_shared<Shift>(place.course->level(place.index).level, ui.settings.relaxed), place);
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

std::string ShiftScreen::progressId() const {
  return place_ ? place_->course->progressId(place_->index) : shift_->level().id;
}

void ShiftScreen::start(Ui& ui) {
  attempt_.started = true;
  attempt_.held = shift_->phase() == Phase::Building && !shift_->sandbox();
  if (const std::optional<Replay> best = ui.progress().bestRun(progressId(), shift_->level()))
    attempt_.ghost.emplace(*best);
  if (!std::exchange(briefed_, true) && shift_->phase() == Phase::Plan) ui.screens.open<Briefing>(shift_);
}

void ShiftScreen::frame(Ui& ui) {
  if (std::shared_ptr<const Level> level = reload_ ? reload_->poll(ui) : nullptr) {
    play(std::make_shared<Shift>(std::move(level), shift_->relaxed()));
    if (!ui.screens.onTop(*this) && ui.screens.top()->dialog()) ui.screens.pop();
  }
  const bool opening = !attempt_.started;
  if (opening) start(ui);
  const bool inFront = ui.screens.onTop(*this) && !opening;
  const bool briefing = dynamic_cast<Briefing*>(ui.screens.top()) != nullptr ||
                        (opening && !keepCamera_ && shift_->phase() == Phase::Plan);
  const bool wasSketching = attempt_.sketching.has_value();
  if (inFront) camera_.act(ui);
  if (inFront && !shift_->over() && makesAMove(ui) && !wasSketching) attempt_.held = false;
  shift_->setPaused(!shift_->over() && (!inFront || wasSketching || attempt_.held));
  if (inFront && !shift_->over())
    act(ui);
  else
    attempt_.controls.letGo(*shift_);
  shift_->advance(ui.frameTime());
  if (!playtesting()) autosaving_.update(ui, *shift_);

  ui.frameFloorWithin({.left = briefing ? Briefing::width + 2 * hudMargin : 0});
  ui.show(shift_, std::exchange(keepCamera_, false));
  if (attempt_.ghost && ui.settings.raceGhost && shift_->phase() == Phase::Building &&
      attempt_.ghost->poseBeside(*shift_))
    ui.world.marks.rival = &attempt_.ghost->shift();
  attempt_.hud.draw(ui, *shift_, !briefing);
  if (reload_) reload_->draw(ui);
  if (shift_->over()) return finish(ui);
  if (!inFront) return;

  drawTools(ui);
  if (wasSketching && attempt_.sketching) {
    drawInspector(ui, *shift_, attempt_.sketching->cursor());
    if (!attempt_.sketching->frame(ui, *shift_, camera_.rightClicked())) attempt_.sketching.reset();
  } else if (!attempt_.sketching) {
    if (const std::optional<TilePos> at = attempt_.controls.target()) drawInspector(ui, *shift_, *at);
    drawHint(ui);
    attempt_.controls.draw(ui, shift_);
  }
  drawState(ui);
}

void ShiftScreen::leave(Ui& ui) {
  if (!playtesting()) autosaving_.finish(ui, shift_);
}

void ShiftScreen::act(Ui& ui) {
  const Input& input = ui.kit.input();
  if (input.interrupted && !shift_->paused() && shift_->phase() == Phase::Building)
    command(ui, Control::Pause);
  if (attempt_.sketching) return;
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
  case Control::Orders:
    if (!shift_->sandbox()) ui.screens.open<Briefing>(shift_);
    break;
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
    if (ui.kit.manner().device == Device::Pointer) continue;
    const float width = capWidth(ui.kit, control, 21);
    drawCap(ui.kit, Box::around({box.middle().x, box.bottom() + 21}, width, 21), control);
  }
  if (ui.kit.manner().device == Device::Pointer) drawCameraButtons(ui, row.moved(0, 49));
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

void ShiftScreen::drawHint(Ui& ui) {
  const Hint* hint = shift_->hint();
  attempt_.hintAge = std::exchange(attempt_.hint, hint) == hint ? attempt_.hintAge + ui.seconds() : 0;
  if (!hint) return;
  const CharacterPose pose = shift_->characterPose();
  if (hint->at) ui.world.marks.tiles.push_back({{*hint->at, *hint->at}, TileMark::Look::Hint});
  const Vec tip = (hint->at ? ui.spotOf(*hint->at, 1.9F)
                            : ui.spotOf(FloorPoint{pose.x, pose.y}, shift_->slot().empty() ? 1.7F : 2.5F)) +
                  Vec{0, 2 * ui.sway(0.6F)};
  const Canvas::Effect popIn(ui.canvas, tip, ui.entrance(attempt_.hintAge));
  drawSpeech(ui, tip, hint->text, paint::yellow.mixed(paint::cream, 0.45F));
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
