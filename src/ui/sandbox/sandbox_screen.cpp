#include "ui/sandbox/sandbox_screen.h"

#include "base/translate.h"
#include "store/shelf.h"
#include "ui/book/item_picker.h"
#include "ui/book/recipe_book.h"
#include "ui/hud/inspector.h"
#include "ui/sandbox/blueprint_dialog.h"
#include "ui/sandbox/floor_dialog.h"
#include "ui/sandbox/production_dialog.h"
#include "ui/sandbox/sandbox_menu.h"
#include "ui/saves/name_dialog.h"

#include <SDL_keycode.h>

namespace rush {
namespace {

int speedAfter(int speed) {
  const auto& speeds = SandboxHud::speeds;
  const auto* faster = std::upper_bound(speeds.begin(), speeds.end(), speed);
  return faster == speeds.end() ? speeds.front() : *faster;
}

void brief(Desk& desk, const Level& level) {
  constexpr std::size_t longestNotice = 160;
  if (level.briefing.size() > longestNotice)
    desk.screens.open<MessageDialog>(trData(level.name), trData(level.briefing),
                                     std::vector<Choice>{{tr("Let's go")}});
  else if (!level.briefing.empty())
    desk.kit.notify(trData(level.briefing));
}

} // namespace

SandboxScreen::SandboxScreen(Playthrough game, const std::filesystem::path& openedFrom)
    : game_(std::make_shared<Playthrough>(std::move(game))),
      saveName_(saveShelf().nameOf(openedFrom).value_or("")), briefed_(storedKindOf(openedFrom)) {
  if (!openedFrom.empty() && !briefed_) reload_.emplace(shift()->sharedLevel());
}

void SandboxScreen::saveByName(Desk& desk) {
  rush::saveByName(desk, *shift(), saveName_);
  inMenu_ = true;
}

void SandboxScreen::leave(Desk& desk) {
  controls_.letGo();
  SaveWatch::finish(desk, game_);
}

void SandboxScreen::act(Desk& desk) {
  const Input& input = desk.kit.input();
  // A builder zooms in on what they point at, wherever the character is.
  if (Camera& camera = desk.view.camera; input.wheel > 0 && camera.following() && input.walk() == Vec{})
    camera.moveTo(camera.middle());
  camera_.act(desk.view);
  controls_.act(desk.view, camera_);
  if (input.shortcut == SDLK_s) saveByName(desk);
  if (input.ctrl) return;
  if (halted()) CameraControls::panByKeys(desk.view);
  if (input[Control::Pause].pressed && input[Control::Back].pressed && controls_.putBack()) return;
  for (const ControlInfo& info : allControls())
    if (input[info.control].pressed) command(desk, info.control);
}

void SandboxScreen::followReload(Desk& desk) {
  std::shared_ptr<const Level> level = reload_ ? reload_->poll(desk.kit) : nullptr;
  if (!level) return;
  // With an order it needs a shift's screen.
  if (!level->isSandbox()) return void(desk.routes.openFile(level->source.file));
  game_->reload(std::move(level));
  controls_ = SandboxControls(Actor(shift()));
  hud_ = {};
  hint_ = {};
  keepCamera_ = true;
}

void SandboxScreen::advance(Desk& desk) {
  const bool wasInFront = std::exchange(inFront_, desk.screens.onTop(*this));
  inMenu_ &= wasInFront || !inFront_;
  if (!std::exchange(briefed_, true)) brief(desk, shift()->level());
  if (inFront_)
    followReload(desk);
  else
    controls_.letGo();
  game_->advance(desk.kit.frameTime(), inMenu_);
  saveWatch_.update(desk.kit, *game_);
  const float covered = desk.canvas.bounds().bottom() - controls_.toolbar().box(desk.kit).y - hudMargin;
  desk.scenery.show(shift(), {{.bottom = covered}, std::exchange(keepCamera_, false), inMenu_});
  frameNewFloor(desk.view);
}

void SandboxScreen::draw(FloorView& view) {
  view.marks.stallOverlay = showsStalls_;
  hud_.drawLabels(view, *shift());
  if (!inFront_) return;
  const Box bar = controls_.toolbar().box(view.kit);
  const bool roomBeside = bar.x > 255;
  if (const std::optional<TilePos> at = controls_.target())
    drawInspector(view, *shift(), *at, roomBeside ? 3 : bar.height + 67);
  hint_.draw(view, *shift());
  controls_.draw(view);

  const Factory& factory = shift()->factory();
  if (halted())
    drawBanner(view.kit, tr("The factory is halted. Build on, and start it with {halt}"));
  else if (shift()->level().hints.empty() && shift()->changes() == 0 && factory.itemsInTransit() == 0 &&
           factory.ticks() < 60 * ticksPerSecond)
    drawBanner(view.kit,
               tr("Lay a deposit {deposits}, put a miner {sources} on it, and lead a belt {belts} away."));
}

void SandboxScreen::widgets(Desk& desk) {
  const SandboxHud::Wish wish =
      hud_.draw(desk.view, *shift(), {halted(), showsStalls_, game_->saveFailure()});
  if (wish.control) command(desk, *wish.control);
  if (wish.speed) {
    shift()->perform(Action::setSpeed(*wish.speed));
    shift()->perform(Action::pause(false));
  }
  if (const auto clicked = inFront_ ? controls_.widgets(desk.view) : std::nullopt) command(desk, *clicked);
  controls_.drawToolbar(desk.view);
  if (auto question = controls_.takeQuestion()) desk.screens.open<ItemPicker>(std::move(*question));
  if (reload_) reload_->draw(desk.view);
}

void SandboxScreen::frameNewFloor(FloorView& view) {
  const TileRect floor = shift()->factory().bounds();
  const TileRect before = std::exchange(framed_, floor);
  if (before == floor) return;
  Camera& camera = view.camera;
  constexpr int largestSeenWhole = 50;
  if (shift()->factory().width() + shift()->factory().height() <= largestSeenWhole)
    camera.frameWhole();
  else
    camera.reset();
  if (before == TileRect{}) camera.settle();
}

void SandboxScreen::command(Desk& desk, Control control) {
  switch (control) {
  case Control::Halt: shift()->perform(Action::pause(!halted())); break;
  case Control::FastForward:
    shift()->perform(halted() ? Action::pause(false) : Action::setSpeed(speedAfter(shift()->speed())));
    break;
  case Control::Stalls: showsStalls_ = !showsStalls_; break;
  case Control::Production: desk.screens.open<ProductionDialog>(shift()); break;
  case Control::Recipes: openRecipeBook(desk, *shift(), controls_.target()); break;
  case Control::Blueprints: desk.screens.open<BlueprintDialog>(*this); break;
  case Control::FloorSettings: desk.screens.open<FloorDialog>(shift()); break;
  case Control::Pause:
    desk.screens.open<SandboxMenu>(*this);
    inMenu_ = true;
    break;
  default: break;
  }
}

} // namespace rush
