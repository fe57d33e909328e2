#include "ui/sandbox/sandbox_screen.h"

#include "base/translate.h"
#include "store/shelf.h"
#include "ui/book/item_picker.h"
#include "ui/book/recipe_book.h"
#include "ui/hud/inspector.h"
#include "ui/hud/omen_signs.h"
#include "ui/sandbox/blueprint_dialog.h"
#include "ui/sandbox/floor_dialog.h"
#include "ui/sandbox/production_dialog.h"
#include "ui/sandbox/sandbox_menu.h"
#include "ui/saves/name_dialog.h"

#include <SDL_keycode.h>

namespace rush {
namespace {

/// Clear of the toolbar, and of its row of choices.
float cardsAbove(Box toolbar) { return toolbar.height + 58; }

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

SandboxScreen::SandboxScreen(Playthrough game, Seating& seating, const std::filesystem::path& openedFrom)
    : game_(std::make_shared<Playthrough>(std::move(game))), seating_(seating),
      saveName_(saveShelf().nameOf(openedFrom).value_or("")), briefed_(storedKindOf(openedFrom)) {
  if (!openedFrom.empty() && !briefed_) reload_.emplace(shift()->sharedLevel());
}

void SandboxScreen::saveByName(Desk& desk) {
  rush::saveByName(desk, *shift(), saveName_);
  inMenu_ = true;
}

void SandboxScreen::leave(Desk& desk) {
  crew_.letGo();
  SaveWatch::finish(desk, game_);
}

void SandboxScreen::act(Desk& desk) {
  const Input& input = desk.kit.input();
  inMenu_ = false;
  // A builder zooms in on what they point at, wherever the character is.
  if (Camera& camera = desk.view.camera; input.wheel > 0 && camera.following() && input.walk() == Vec{})
    camera.moveTo(camera.middle());
  camera_.act(desk.view);
  if (input.shortcut == SDLK_s) saveByName(desk);
  if (halted() && !input.ctrl) CameraControls::panByKeys(desk.view);
  if (input.interrupted && std::ranges::any_of(seating_.seats(), &Seat::unplugged))
    command(desk, Control::Pause);
  crew_.act(desk.view, camera_.clicks(), [&](SandboxControls& player) {
    const Input& own = desk.kit.input();
    if (own.ctrl || inMenu_ ||
        (own[Control::Pause].pressed && own[Control::Back].pressed && player.putBack()))
      return;
    for (const ControlInfo& info : allControls()) {
      if (!own[info.control].pressed) continue;
      asker_ = player.actor().id();
      command(desk, info.control);
    }
  });
}

void SandboxScreen::followReload(Desk& desk) {
  std::shared_ptr<const Level> level = reload_ ? reload_->poll(desk.kit) : nullptr;
  if (!level) return;
  // With an order it needs a shift's screen.
  if (!level->isSandbox()) return void(desk.routes.openFile(level->source.file));
  game_->reload(std::move(level));
  crew_ = {seating_, shift()};
  hud_ = {};
  hint_ = {};
  keepCamera_ = true;
}

void SandboxScreen::advance(Desk& desk) {
  inFront_ = desk.screens.onTop(*this);
  if (!std::exchange(briefed_, true)) brief(desk, shift()->level());
  if (inFront_)
    followReload(desk);
  else
    crew_.letGo();
  game_->advance(desk.kit.frameTime(), inMenu_);
  saveWatch_.update(desk.kit, *game_);
  const float covered = desk.canvas.bounds().bottom() - controls().toolbar().box(desk.kit).y - hudMargin;
  desk.scenery.show(shift(), {{.bottom = covered}, std::exchange(keepCamera_, false), inMenu_});
  frameNewFloor(desk.view);
}

void SandboxScreen::draw(FloorView& view) {
  view.marks.stallOverlay = showsStalls_;
  hud_.drawLabels(view, *shift());
  if (!inFront_) return;
  const Box bar = controls().toolbar().box(view.kit);
  const bool roomBeside = bar.x > 255;
  hint_.draw(view, *shift(), crew_.controlsOf().actor().id());
  crew_.draw(view, cardsAbove(bar), {0, roomBeside ? 3 : bar.height + 67});

  const Factory& factory = shift()->factory();
  if (halted())
    drawBanner(view.kit, tr("The factory is halted. Build on, and start it with {halt}"),
               roomForTimeline(*shift()));
  else if (shift()->level().hints.empty() && shift()->changes() == 0 && factory.itemsInTransit() == 0 &&
           factory.ticks() < 60 * ticksPerSecond)
    drawBanner(view.kit,
               tr("Lay a deposit {deposits}, put a miner {sources} on it, and lead a belt {belts} away."),
               roomForTimeline(*shift()));
}

void SandboxScreen::widgets(Desk& desk) {
  const SandboxHud::Wish wish =
      hud_.draw(desk.view, *shift(), {halted(), showsStalls_, game_->saveFailure()});
  if (wish.control) command(desk, *wish.control);
  if (wish.speed) {
    shift()->perform(Action::setSpeed(*wish.speed));
    shift()->perform(Action::pause(false));
  }
  const auto clicked = [&](SandboxControls& player, Control control) {
    asker_ = player.actor().id();
    command(desk, control);
  };
  const float above = cardsAbove(controls().toolbar().box(desk.kit));
  std::optional<ItemQuestion> question = inFront_ ? crew_.widgets(desk.view, above, clicked) : std::nullopt;
  crew_.controlsWith(pointerSource).drawToolbar(desk.view);
  if (question) desk.screens.open<ItemPicker>(std::move(*question));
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
  case Control::Recipes: openRecipeBook(desk, *shift(), controls().target()); break;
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
