#include "ui/shift/shift_screen.h"

#include "base/translate.h"
#include "game/retry.h"
#include "ui/book/item_picker.h"
#include "ui/book/recipe_book.h"
#include "ui/floor/speech.h"
#include "ui/hud/inspector.h"
#include "ui/hud/omen_signs.h"
#include "ui/kit/key_caps.h"
#include "ui/shift/briefing.h"
#include "ui/shift/hint_dialog.h"
#include "ui/shift/pause_dialog.h"
#include "ui/shift/result_dialog.h"

namespace rush {
namespace {

struct Tool {
  Control control;
  Symbol symbol;
};

constexpr std::array tools{Tool{Control::Orders, Symbol::Menu}, Tool{Control::Sketch, Symbol::Pencil},
                           Tool{Control::Hint, Symbol::Bulb}, Tool{Control::FastForward, Symbol::FastForward},
                           Tool{Control::Pause, Symbol::Pause}};

} // namespace

void ShiftScreen::play(std::shared_ptr<Shift> shift) {
  game_->play(std::move(shift));
  startAttempt();
}

void ShiftScreen::startAttempt() {
  attempt_ = {{seating_, shift()}};
  keepCamera_ = true;
}

void ShiftScreen::retry() { play(retryShift(*shift(), settings_.relaxed)); }

void ShiftScreen::startSketching() {
  if (ShiftControls& player = attempt_.crew.controlsOf(asker_); !player.sketching()) player.toggleSketching();
}

void ShiftScreen::openBriefing(Desk& desk, bool atRecipes) const {
  desk.screens.open<Briefing>(shift(), game_->place(), atRecipes);
}

void ShiftScreen::act(Desk& desk) {
  const Input& input = desk.kit.input();
  if (!attempt_.started) return;
  camera_.act(desk.view);
  if (shift()->over()) return;
  if (input.interrupted && !sketchingAlone() && !shift()->paused() && shift()->phase() == Phase::Building)
    command(desk, attempt_.crew.controlsOf(), Control::Pause);
  attempt_.crew.act(desk.view, camera_.clicks(), [&](ShiftControls& player) {
    if (desk.kit.input().walk() != Vec{}) camera_.closeIn(desk.view);
    for (const ControlInfo& info : allControls())
      if (desk.kit.pressed(info.control)) command(desk, player, info.control);
  });

  // A tap leaves fast-forward on, and a long press ends with the key.
  if (input[Control::FastForward].released && attempt_.fastHeldFor > 0.5F)
    shift()->perform(Action::setSpeed(1));
  attempt_.fastHeldFor =
      input[Control::FastForward].held ? attempt_.fastHeldFor + std::min(desk.kit.seconds(), 0.05F) : 0;
}

void ShiftScreen::followReload(Desk& desk) {
  std::shared_ptr<const Level> level = reload_ ? reload_->poll(desk.kit) : nullptr;
  if (!level) return;
  // With no order it needs the sandbox's screen.
  if (level->isSandbox()) return void(desk.routes.openFile(level->source.file));
  game_->reload(std::move(level));
  startAttempt();
  if (!desk.screens.onTop(*this) && desk.screens.top()->dialog()) desk.screens.pop();
}

void ShiftScreen::advance(Desk& desk) {
  followReload(desk);
  const bool opening = !std::exchange(attempt_.started, true);
  if (!std::exchange(briefed_, true) && shift()->phase() == Phase::Plan) openBriefing(desk);
  const bool inFront = desk.screens.onTop(*this) && !opening;
  const bool held = !shift()->over() && (!inFront || sketchingAlone());
  if (!inFront || shift()->over()) attempt_.crew.letGo();
  game_->advance(desk.kit.frameTime(), held);
  playing_ = inFront && !shift()->over();
  saveWatch_.update(desk.kit, *game_);
  showFloor(desk, opening, held);
  if (shift()->over()) finish(desk);
}

void ShiftScreen::draw(FloorView& view) {
  if (settings_.raceGhost) view.marks.rivals = game_->ghosts();
  for (const CharacterPose& rival : view.marks.rivals)
    view.canvas.text(characterBox(view, rival).cutTop(0).centred(160, 18), tr("Your best"),
                     {Type::Caption, paint::cream, Align::Centre, true});
  Crew<ShiftControls>& crew = attempt_.crew;
  const PlayerId first = crew.controlsOf().actor().id();
  attempt_.hud.draw(view, *shift(), !besideCard_, crew.several() ? std::nullopt : std::optional(first));
  if (!playing_) return;
  attempt_.advice.draw(view, shift()->factory());
  drawState(view.kit);
  if (!sketchingAlone()) attempt_.hint.draw(view, *shift(), first);
  crew.draw(view, 0, {0, 102});
}

void ShiftScreen::widgets(Desk& desk) {
  if (reload_) reload_->draw(desk.view);
  if (!playing_) return;
  drawTools(desk);
  if (auto question = attempt_.crew.widgets(desk.view, 0))
    desk.screens.open<ItemPicker>(std::move(*question));
}

void ShiftScreen::leave(Desk& desk) { SaveWatch::finish(desk, game_); }

void ShiftScreen::showFloor(Desk& desk, bool opening, bool held) {
  const bool planning = shift()->phase() == Phase::Plan;
  const bool arriving = opening && !keepCamera_ && planning;
  const bool lossShown = shift()->phase() == Phase::Lost && !desk.screens.onTop(*this);
  besideCard_ =
      dynamic_cast<Briefing*>(desk.screens.top()) != nullptr || (arriving && !game_->playtest()) || lossShown;
  desk.scenery.show(shift(), {{.left = besideCard_ ? Dialog::sideWidth + 2 * hudMargin : 0},
                              std::exchange(keepCamera_, false),
                              held});

  if (arriving || lossShown) camera_.standBack(desk.view);
  if (arriving) desk.view.camera.settle();
}

void ShiftScreen::command(Desk& desk, ShiftControls& player, Control control) {
  switch (control) {
  case Control::Recipes: openRecipeBook(desk, *shift(), player.target()); break;
  case Control::Overview: desk.view.camera.nextFraming(); break;
  case Control::Orders: openBriefing(desk); break;
  case Control::Hint: desk.screens.open<HintDialog>(*this); break;
  case Control::Pause:
    // Two may press it in one frame.
    if (std::exchange(playing_, false)) desk.screens.open<PauseDialog>(*this);
    asker_ = player.actor().id();
    break;
  case Control::Sketch: player.toggleSketching(); break;
  case Control::FastForward:
    if (sketchingAlone()) break;
    shift()->perform(
        Action::setSpeed(shift()->speed() > 1 ? 1 : shift()->level().catalog->rates().fastForward));
    shift()->perform(Action::pause(false));
    break;
  default: break;
  }
}

void ShiftScreen::drawTools(Desk& desk) {
  ShiftControls& player = attempt_.crew.controlsWith(pointerSource);
  const Box clock = Hud::clockBox(desk.kit);
  const Box row{clock.x, clock.bottom() + 16, clock.width, 34};
  for (std::size_t index = 0; index < tools.size(); ++index) {
    const Control control = tools[index].control;
    const bool on = (control == Control::FastForward && shift()->speed() > 1) ||
                    (control == Control::Sketch && player.sketching());
    const Box box = row.column(static_cast<int>(index), tools.size(), 11);
    if (toolButton(desk.kit, box, tools[index].symbol, control, on)) command(desk, player, control);
    const float width = capWidth(desk.kit, control, 21);
    drawCap(desk.kit, Box::around({box.middle().x, box.bottom() + 21}, width, 21), control);
  }
  if (game_->playtest() &&
      desk.kit.button(desk.canvas.bounds().inset(hudMargin).cutBottom(34).centred(200, 34),
                      tr("Back to the editor"),
                      {.paint = paint::cream,
                       .symbol = Symbol::Pencil,
                       .type = Type::Body,
                       .rules = {.focusable = false}}))
    desk.screens.pop();
  // They stay a while, so that they do not flicker for someone who uses keys and pointer together.
  pointerIdle_ = desk.kit.manner().device == Device::Pointer ? 0 : pointerIdle_ + desk.kit.seconds();
  Box below = row.moved(0, 78);
  const bool large = desk.view.camera.floorIsLarge();
  if (large) attempt_.minimap.draw(desk.view, *shift(), below.cutTop(104, 14));
  below.height = row.height;
  if (pointerIdle_ >= 3) return;
  drawCameraButtons(desk.view, below);
  if (large && toolButton(desk.kit, below.cutLeft(row.height), Symbol::Expand, Control::Overview))
    command(desk, player, Control::Overview);
}

void ShiftScreen::drawState(Kit& kit) {
  if (sketchingAlone())
    drawBanner(kit, tr("Sketching is free, and the clock waits."), roomForTimeline(*shift()));
  else if (shift()->phase() == Phase::Plan)
    drawBanner(kit, tr("Take your time. The clock starts with your first step."), roomForTimeline(*shift()));
  else if (shift()->paused())
    drawBanner(kit, tr("The clock goes on with your next step."), roomForTimeline(*shift()));
  else if (shift()->speed() > 1)
    drawBanner(kit, trf("Fast-forward: {}×", shift()->speed()), roomForTimeline(*shift()));
}

void ShiftScreen::finish(Desk& desk) {
  if (!desk.screens.onTop(*this)) return;
  attempt_.overFor += desk.kit.seconds();
  const bool skipped =
      attempt_.overFor > 0.5F && (desk.kit.pressed(Control::Accept) || desk.kit.pressed(Control::Back) ||
                                  desk.kit.input()[Button::Left].released);
  if (Voices& voices = attempt_.hud.voices(); voices.closing() && !desk.kit.pressed(Control::Back)) {
    if (skipped) voices.skipLine();
    return;
  }
  if (!skipped && (attempt_.overFor <= 1.4F || desk.scenery.playingFinale())) return;
  if (!onWin_ || shift()->phase() != Phase::Won) return desk.screens.open<ResultDialog>(*this);
  desk.screens.pop();
  onWin_(desk, *shift());
}

} // namespace rush
