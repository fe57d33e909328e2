#include "ui/sandbox/sandbox_screen.h"

#include "base/translate.h"
#include "store/shelf.h"
#include "ui/book/recipe_book.h"
#include "ui/open_file.h"
#include "ui/sandbox/blueprint_dialog.h"
#include "ui/sandbox/floor_dialog.h"
#include "ui/sandbox/production_dialog.h"
#include "ui/sandbox/sandbox_menu.h"
#include "ui/saves/name_dialog.h"
#include "ui/screens/item_picker.h"
#include "ui/shift/inspector.h"

#include <SDL_keycode.h>

namespace rush {
namespace {

using Kind = SandboxTool::Kind;

constexpr std::array commands{Control::Halt,          Control::FastForward, Control::Production,
                              Control::Recipes,       Control::Stalls,      Control::Blueprints,
                              Control::FloorSettings, Control::Pipette};
constexpr std::array brushCommands{Control::Rotate, Control::Mirror, Control::Configure,
                                   Control::Lift,   Control::Undo,   Control::Redo};

int speedAfter(int speed) {
  const auto& speeds = SandboxHud::speeds;
  const auto* faster = std::upper_bound(speeds.begin(), speeds.end(), speed);
  return faster == speeds.end() ? speeds.front() : *faster;
}

void brief(Ui& ui, const Level& level) {
  constexpr std::size_t longestNotice = 160;
  if (level.briefing.size() > longestNotice)
    ui.screens.open<MessageDialog>(trData(level.name), trData(level.briefing),
                                   std::vector<Choice>{{tr("Let's go")}});
  else if (!level.briefing.empty())
    ui.notify(trData(level.briefing));
}

} // namespace

SandboxScreen::SandboxScreen(Playthrough game, const std::filesystem::path& openedFrom)
    : game_(std::make_shared<Playthrough>(std::move(game))), toolbar_(shift()->factory().catalog()),
      saveName_(saveShelf().nameOf(openedFrom).value_or("")), briefed_(storedKindOf(openedFrom)) {
  if (!openedFrom.empty() && !briefed_) reload_.emplace(shift()->sharedLevel());
}

void SandboxScreen::startAfresh(std::shared_ptr<const Level> level) {
  game_->reload(std::move(level));
  toolbar_ = SandboxToolbar(shift()->factory().catalog());
  hud_ = {};
  hint_ = {};
  machines_ = {};
  brushes_ = {};
  keepCamera_ = true;
}

std::optional<SandboxTool> SandboxScreen::brush() const {
  return shift()->player().slot.empty() ? toolbar_.inHand(*shift()) : std::nullopt;
}

std::optional<TilePos> SandboxScreen::target() const {
  return brush() ? brushes_.target() : machines_.target();
}

void SandboxScreen::hold(Blueprint blueprint) {
  brushes_.setClipboard(std::move(blueprint));
  toolbar_.take(*shift(), {Kind::Paste});
}

void SandboxScreen::saveByName(Ui& ui) {
  rush::saveByName(ui, *shift(), saveName_);
  inMenu_ = true;
}

void SandboxScreen::leave(Ui& ui) {
  machines_.letGo(*shift());
  SaveWatch::finish(ui, game_);
}

void SandboxScreen::frame(Ui& ui) {
  const bool inFront = ui.screens.onTop(*this);
  inMenu_ &= !inFront;
  if (!std::exchange(briefed_, true)) brief(ui, shift()->level());
  if (inFront) {
    if (std::shared_ptr<const Level> level = reload_ ? reload_->poll(ui) : nullptr) {
      if (!level->orders.empty()) return reopenAsOtherKind(ui, shift());
      startAfresh(std::move(level));
    }
    act(ui);
  } else {
    machines_.letGo(*shift());
    brushes_.letGo();
  }
  game_->advance(ui.frameTime(), inMenu_);
  saveWatch_.update(ui, *game_);

  ui.frameFloorWithin({.bottom = ui.canvas.bounds().bottom() - toolbar_.box(ui).y - hudMargin});
  ui.show(shift(), std::exchange(keepCamera_, false), inMenu_);
  frameNewFloor(ui);
  ui.world.marks.stallOverlay = showsStalls_;
  const SandboxHud::Wish wish = hud_.draw(ui, *shift(), {halted(), showsStalls_, game_->saveFailure()});
  if (wish.control) command(ui, *wish.control);
  if (wish.speed) {
    shift()->perform(Action::setSpeed(*wish.speed));
    shift()->perform(Action::pause(false));
  }
  if (inFront) drawControls(ui);
  if (const std::optional<SandboxTool> tool = toolbar_.draw(ui, *shift())) swapTool(ui, *tool);
  if (reload_) reload_->draw(ui);
}

void SandboxScreen::frameNewFloor(Ui& ui) {
  const TileRect floor = shift()->factory().bounds();
  const TileRect before = std::exchange(framed_, floor);
  if (before == floor) return;
  Camera& camera = ui.renderer.camera();
  constexpr int largestSeenWhole = 50;
  if (shift()->factory().width() + shift()->factory().height() <= largestSeenWhole)
    camera.frameWhole();
  else
    camera.reset();
  if (before == TileRect{}) camera.settle();
}

void SandboxScreen::act(Ui& ui) {
  const Input& input = ui.kit.input();
  // A builder zooms in on what they point at, wherever the character is.
  if (Camera& camera = ui.renderer.camera(); input.wheel > 0 && camera.following() && input.walk() == Vec{})
    camera.moveTo(camera.middle());
  camera_.act(ui);
  if (input.ctrl) return actWithCtrl(ui);
  if (const std::optional<SandboxTool> tool = toolbar_.keyed(input, *shift())) swapTool(ui, *tool);
  if (const std::optional<SandboxTool> tool = brush())
    useBrush(ui, *tool);
  else
    machines_.act(ui, shift(), camera_.rightClicked());
  for (const Control control : commands)
    if (input[control].pressed) command(ui, control);

  if (camera_.middleClicked()) command(ui, Control::Pipette);
  // While nobody can walk, the same keys look around.
  if (halted() && input.walk() != Vec{})
    ui.renderer.camera().pan(ui.pixelOf(input.walk() * (-800 * ui.seconds())));
  if (!input[Control::Pause].pressed) return;
  const bool putsBack = input[Control::Back].pressed && (brushes_.letGo() || toolbar_.drop(*shift()));
  if (putsBack)
    machines_.letGo(*shift());
  else
    command(ui, Control::Pause);
}

void SandboxScreen::actWithCtrl(Ui& ui) {
  const Input& input = ui.kit.input();
  machines_.letGo(*shift());
  if (const std::optional<SandboxTool> tool = brush(); tool && input.walk() == Vec{}) useBrush(ui, *tool);
  switch (input.shortcut) {
  case SDLK_c: return takeTool(ui, {Kind::Copy});
  case SDLK_x: return takeTool(ui, {Kind::Cut});
  case SDLK_v: return takeTool(ui, {Kind::Paste});
  case SDLK_z: return commandBrush(ui, Control::Undo);
  case SDLK_y: return commandBrush(ui, Control::Redo);
  case SDLK_s: return saveByName(ui);
  default: break;
  }
}

void SandboxScreen::useBrush(Ui& ui, const SandboxTool& brush) {
  const Input& input = ui.kit.input();
  if (brushes_.act(ui, *shift(), brush)) toolbar_.take(*shift(), {Kind::Paste});
  if (camera_.rightClicked() && !brushes_.letGo()) toolbar_.drop(*shift());
  for (const Control control : brushCommands)
    if (input[control].pressed && !input.ctrl) commandBrush(ui, control);
}

void SandboxScreen::swapTool(Ui& ui, const SandboxTool& tool) {
  if (tool == toolbar_.inHand(*shift()))
    toolbar_.drop(*shift());
  else
    takeTool(ui, tool);
}

void SandboxScreen::takeTool(Ui& ui, const SandboxTool& tool) {
  machines_.letGo(*shift());
  brushes_.letGo();
  if (tool.kind == Kind::Paste && clipboard().empty())
    ui.notify(tr("Copy an area first, or choose a blueprint with {blueprints}."));
  toolbar_.take(*shift(), tool);
}

void SandboxScreen::command(Ui& ui, Control control) {
  switch (control) {
  case Control::Halt: shift()->perform(Action::pause(!halted())); break;
  case Control::FastForward:
    shift()->perform(halted() ? Action::pause(false) : Action::setSpeed(speedAfter(shift()->speed())));
    break;
  case Control::Stalls: showsStalls_ = !showsStalls_; break;
  case Control::Production: ui.screens.open<ProductionDialog>(shift()); break;
  case Control::Recipes: openRecipeBook(ui, *shift(), target()); break;
  case Control::Blueprints: ui.screens.open<BlueprintDialog>(*this); break;
  case Control::FloorSettings: ui.screens.open<FloorDialog>(shift()); break;
  case Control::Pause:
    ui.screens.open<SandboxMenu>(*this);
    inMenu_ = true;
    break;
  case Control::Pipette:
    if (const std::optional<TilePos> at = target()) {
      machines_.letGo(*shift());
      brushes_.letGo();
      toolbar_.sample(*shift(), *at);
    }
    break;
  default: commandBrush(ui, control);
  }
}

void SandboxScreen::commandBrush(Ui& ui, Control control) {
  const SandboxTool tool = brush().value_or(SandboxTool{});
  const bool reversed = ui.kit.input().shift;
  switch (control) {
  case Control::Rotate:
    for (int turns = reversed ? 3 : 1; turns > 0 && tool.kind == Kind::Paste; --turns)
      brushes_.setClipboard(rotated(clipboard()));
    break;
  case Control::Mirror:
    if (tool.kind == Kind::Paste) brushes_.setClipboard(mirrored(clipboard()));
    break;
  case Control::Configure:
    // A paste has nothing to set, and a gamepad has no button left for mirroring.
    if (tool.kind == Kind::Paste) return commandBrush(ui, Control::Mirror);
    if (tool.kind == Kind::Intake || tool.kind == Kind::Deposit)
      ui.screens.open<ItemPicker>(shift()->level().catalog, MachineKind::Node,
                                  settingsOf(MachineKind::Node, shift()->factory().catalog()), tool.item,
                                  [this, tool](ItemId item) {
                                    toolbar_.take(*shift(), {tool.kind, item});
                                  });
    break;
  case Control::Lift: toolbar_.drop(*shift()); break;
  case Control::Undo: shift()->perform(reversed ? Action::redo() : Action::undo()); break;
  case Control::Redo: shift()->perform(Action::redo()); break;
  default: break;
  }
}

void SandboxScreen::drawControls(Ui& ui) {
  const Box bar = toolbar_.box(ui);
  const bool roomBeside = bar.x > 255;
  ui.world.marks.grid = toolbar_.inHand(*shift()).has_value();
  if (const std::optional<TilePos> at = target())
    drawInspector(ui, *shift(), *at, roomBeside ? 3 : bar.height + 67);
  hint_.draw(ui, *shift());

  if (const std::optional<SandboxTool> tool = brush()) {
    brushes_.preview(ui, *shift(), *tool);
    std::vector<Prompt> prompts = brushes_.prompts(*tool);
    if (shift()->query(Action::redo()).allowed) prompts.push_back({Control::Redo, tr("Redo"), true});
    if (shift()->query(Action::undo()).allowed) prompts.push_back({Control::Undo, tr("Undo"), true});
    if (const std::optional<Control> clicked = drawPrompts(ui, prompts)) command(ui, *clicked);
  } else {
    machines_.draw(ui, shift());
  }

  const Factory& factory = shift()->factory();
  if (halted())
    drawBanner(ui, tr("The factory is halted. Build on, and start it with {halt}"));
  else if (shift()->level().hints.empty() && shift()->changes() == 0 && factory.itemsInTransit() == 0 &&
           factory.ticks() < 60 * ticksPerSecond)
    drawBanner(ui,
               tr("Lay a deposit {deposits}, put a miner {sources} on it, and lead a belt {belts} away."));
}

} // namespace rush
