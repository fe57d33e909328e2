#include "ui/shift/floor_controls.h"

#include "game/walking/footing.h"
#include "ui/screens/item_picker.h"
#include "ui/shift/aiming.h"
#include "ui/shift/recipes.h"

#include <utility>

namespace rush {
namespace {

/// A ghost of what is held decides how that is put down, so the ghost has to change with it.
void amendGhost(Shift& shift, TilePos at, const std::function<void(Placement&)>& change) {
  const Placement* ghost = shift.sketch().ghostAt(at);
  if (!ghost || ghost->kind != shift.player().slot.kind || ghost->kind == MachineKind::Tunnel) return;
  Placement redrawn = *ghost;
  change(redrawn);
  shift.perform(Action::sketch({redrawn}));
}

void openPicker(Ui& ui, const std::shared_ptr<Shift>& shift, MachineKind kind, ItemId current, TilePos at,
                bool held) {
  std::vector<ItemId> items = settingsOf(kind, *shift->level().catalog);
  if (!shift->rules().unlimitedStock) {
    const std::set<ItemId> inPlay = itemsInPlay(shift->level());
    std::erase_if(items, [&](ItemId item) { return !inPlay.contains(item); });
  }
  ui.screens.open<ItemPicker>(
      shift->level().catalog, kind, std::move(items), current, [shift, at, held](ItemId item) {
        shift->perform(held ? Action::configureHeld(item) : Action::configure(at, item));
        if (held) amendGhost(*shift, at, [&](Placement& ghost) { ghost.item = item; });
      });
}

void turnHeld(Shift& shift, std::optional<TilePos> over, int quarters) {
  if (over)
    amendGhost(shift, *over, [&](Placement& ghost) { ghost.facing = turned(ghost.facing, quarters & 3); });
  shift.perform(Action::turnHeld(quarters));
}

/// A machine that can make one thing only, as the silo does, is not worth asking about.
void setOnlyProduct(Shift& shift) {
  const Slot& slot = shift.player().slot;
  if (slot.empty() || !assembles(slot.kind) || slot.item != noItem) return;
  if (const std::vector<ItemId> products = settingsOf(slot.kind, *shift.level().catalog);
      products.size() == 1)
    shift.perform(Action::configureHeld(products.front()));
}

void turnHeldTo(Shift& shift, std::optional<Facing> wanted) {
  if (wanted && *wanted != shift.player().slot.facing)
    shift.perform(Action::turnHeld(quartersBetween(shift.player().slot.facing, *wanted)));
}

} // namespace

std::optional<Placement> machineToHandle(const Shift& shift, std::optional<TilePos> at) {
  const auto machine = at ? shift.factory().machineAt(*at) : std::nullopt;
  return machine && machine->kind != MachineKind::Worker ? machine : std::nullopt;
}

void FloorControls::act(Ui& ui, const std::shared_ptr<Shift>& shift, bool rightClicked) {
  aim_.update(ui, *shift, fetching_ || !waiting_.empty());
  if (!aim_.byPointer() || !machineToHandle(*shift, menuAt_)) menuAt_.reset();
  walk(ui, *shift);
  turnHeldToSuit(*shift);
  setOnlyProduct(*shift);
  usePointer(ui, *shift, rightClicked);
  useKeys(ui, shift);
  noteDeeds(*shift);
}

void FloorControls::noteDeeds(const Shift& shift) {
  if (doneAt_ != aim_.tile()) doneAt_.reset();
  for (const Event& event : events_.read(shift.events()))
    if (event.kind == Event::Kind::Took || event.kind == Event::Kind::Placed) doneAt_ = event.at;
}

void FloorControls::letGo(Shift& shift) {
  if (!shift.pilot() && !shift.over()) {
    shift.perform(Action::steer(0, 0));
    if (laying_) shift.perform(Action::stopLaying());
  }
  drag_.reset();
  menuAt_.reset();
  laying_.reset();
  sweeping_ = following_ = false;
}

void FloorControls::walk(Ui& ui, Shift& shift) {
  const Vec onScreen = ui.kit.input().walk();
  FloorPoint way = ui.renderer.camera().floorDirection({onScreen.x, onScreen.y});
  if (onScreen != Vec{}) {
    ui.renderer.camera().follow();
    waiting_.clear();
    if (laying_ && isBelt(shift.player().slot.kind) && !shift.player().slot.empty())
      way = keepToGrid(shift, way, ui.seconds());
  }
  shift.perform(Action::steer(way.x, way.y));
}

FloorPoint FloorControls::keepToGrid(const Shift& shift, FloorPoint way, float seconds) {
  // Two keys never go down or up together, and the moment between them must not bend the run.
  const Facing wanted = alongGrid(way.x, way.y, laying_.value_or(Facing::East));
  turningFor_ = wanted == laying_ ? 0 : turningFor_ + seconds;
  if (wanted != laying_ && turningFor_ < 0.09F) return {};
  laying_ = wanted;

  const CharacterPose pose = shift.poseOf();
  const FloorPoint middle = FloorPoint::of(shift.player().tile());
  const auto pull = [](float offset) { return std::abs(offset) < 0.15F ? 0 : std::copysign(0.4F, offset); };
  const FloorPoint along = FloorPoint::of(step({}, wanted));
  return along.x != 0 ? FloorPoint{along.x, pull(middle.y - pose.y)}
                      : FloorPoint{pull(middle.x - pose.x), along.y};
}

void FloorControls::turnHeldToSuit(Shift& shift) {
  const Slot& slot = shift.player().slot;
  const std::optional<TilePos> at = aim_.tile();
  const bool turned =
      std::exchange(lastFacing_, shift.player().character.facing()) != shift.player().character.facing();
  if (slot.empty() || shift.player().errand.has_value()) {
    lastFacing_.reset();
    turnedAt_.reset();
    return;
  }
  if (!at || drag_ || laying_) return;
  const bool moved = std::exchange(turnedAt_, at) != at;
  std::optional<Facing> wanted;
  if (isConveyor(slot.kind) && !aim_.byPointer() && (turned || moved) && !slot.tunnelEntrance)
    wanted = shift.player().character.facing();
  if (isBelt(slot.kind) && (moved || turned) && shift.factory().groundAt(*at) == Ground::Intake)
    wanted = awayFromWall(shift, *at, wanted.value_or(slot.facing));
  if (!isConveyor(slot.kind) && moved) wanted = workingFacing(shift, slot.kind, *at, slot.facing);
  turnHeldTo(shift, wanted);
}

std::vector<Placement> FloorControls::draggedMachines(const Shift& shift, const DragPath& drag) {
  const Slot& slot = shift.player().slot;
  const bool laysRow = shift.rules().unlimitedStock && !hasFacing(slot.kind);
  if (isBelt(slot.kind) || slot.kind == MachineKind::Tunnel || laysRow)
    return shift.previewRun(drag.corners());
  // Any other machine stays where the drag began, and looks the way it went.
  const Facing facing = hasFacing(slot.kind) ? drag.heading() : Facing::North;
  return {{.kind = slot.kind, .at = drag.start(), .facing = facing, .item = slot.item}};
}

void FloorControls::usePointer(Ui& ui, Shift& shift, bool rightClicked) {
  const Input::Switch& left = ui.kit.input()[Button::Left];
  const std::optional<TilePos> at = aim_.tile();
  fetching_ &= shift.player().errand.has_value();
  const bool busy = fetching_ || !shift.player().queuedMachines().empty();
  if (ui.kit.input()[Button::Right].released && std::exchange(drag_, std::nullopt)) return;
  if (rightClicked && at) {
    menuAt_ = machineToHandle(shift, at) ? at : std::nullopt;
    const bool cancels = busy || shift.player().slot.empty() || shift.player().slot.tunnelEntrance;
    if (!menuAt_ && cancels) shift.perform(Action::cancel());
    if (!menuAt_ && !cancels) turnHeld(shift, at, 1);
    if (!menuAt_) waiting_.clear();
  }
  if (left.pressed && !ui.kit.pointerCovered() && std::exchange(menuAt_, std::nullopt)) return;

  if (left.pressed && at) {
    const Action::Verb verb = shift.actionAt(*at).verb;
    if (verb == Action::Verb::Take)
      waiting_.emplace_back(*at);
    else if (verb == Action::Verb::Place || busy)
      drag_.emplace(*at);
    else if (machineToHandle(shift, at))
      menuAt_ = at;
    else
      following_ = shift.perform(Action::walkTo(*at)).allowed;
  }
  following_ &= left.held;
  if (following_ && at && at != shift.player().character.destination() && at != shift.player().tile() &&
      shift.query(Action::walkTo(*at)).allowed)
    shift.perform(Action::walkTo(*at));
  if (drag_ && ui.kit.input().pointerMotion != Vec{} && !left.pressed) drag_->moveTo(aim_.floorTile());
  if (drag_ && !left.held) {
    waiting_.push_back(*drag_);
    drag_.reset();
  }
  if (!busy && !waiting_.empty()) takeUpNextClick(shift);
}

void FloorControls::takeUpNextClick(Shift& shift) {
  const DragPath click = waiting_.front();
  waiting_.erase(waiting_.begin());
  Action action = shift.actionAt(click.start());
  if (action.verb == Action::Verb::Place && click.moved()) {
    action = Action::build(draggedMachines(shift, click));
  } else if (action.verb == Action::Verb::Place && turnedAt_ != click.start()) {
    // It was clicked before the machine was in hand, so that has not been turned to suit the tile.
    turnHeldTo(shift,
               workingFacing(shift, shift.player().slot.kind, click.start(), shift.player().slot.facing));
    // Nor could the player know that the character would be standing just there.
    const std::optional<Placement> machine = shift.query(action).machine;
    if (machine && blocks(*machine, shift.player().tile())) action = Action::build({*machine});
  }
  fetching_ = shift.perform(action).allowed && action.verb == Action::Verb::Take;
}

void FloorControls::useKeys(Ui& ui, const std::shared_ptr<Shift>& shift) {
  const Input& input = ui.kit.input();
  const std::optional<TilePos> at = target();
  if (input[Control::Use].pressed && at) {
    const Action action = shift->actionAt(*at);
    if (action.verb == Action::Verb::Place && !aim_.byPointer()) {
      shift->perform(Action::startLaying(*at));
      laying_ = awayFromWall(*shift, *at, shift->player().character.facing());
    } else if (action.verb != Action::Verb::WalkTo || aim_.byPointer()) {
      shift->perform(action);
    }
  }
  if (laying_ && !input[Control::Use].held) {
    shift->perform(Action::stopLaying());
    laying_.reset();
  }
  // Holding the key shows what would go, and letting go sweeps it.
  if (sweeping_ && input[Control::Sweep].released) command(ui, shift, Control::Sweep, at);
  sweeping_ = input[Control::Sweep].pressed || (sweeping_ && input[Control::Sweep].held);
  for (const Control control :
       {Control::Rotate, Control::Configure, Control::Lift, Control::Undo, Control::Redo})
    if (input[control].pressed) command(ui, shift, control, at);
}

void FloorControls::command(Ui& ui, const std::shared_ptr<Shift>& shift, Control control,
                            std::optional<TilePos> at) {
  const std::optional<Placement> machine = machineToHandle(*shift, at);
  const Slot& slot = shift->player().slot;
  const bool reversed = ui.kit.input().shift;
  switch (control) {
  case Control::Rotate:
    if (machine && at)
      shift->perform(Action::rotate(*at, reversed ? -1 : 1));
    else if (!slot.empty())
      turnHeld(*shift, at, reversed ? -1 : 1);
    break;
  case Control::Configure:
    if (machine && at && shift->query(Action::configure(*at, machine->item)).allowed)
      openPicker(ui, shift, machine->kind, machine->item, *at, false);
    else if (shift->query(Action::configureHeld(slot.item)).allowed)
      openPicker(ui, shift, slot.kind, slot.item, at.value_or(shift->player().tile()), true);
    else if (machine && at)
      shift->perform(Action::configure(*at, machine->item)); // refused, with the reason
    break;
  case Control::Lift:
    if (slot.tunnelEntrance)
      shift->perform(Action::cancel());
    else if (machine && at)
      shift->perform(Action::lift(*at));
    else if (!slot.empty())
      shift->perform(Action::putBack());
    break;
  case Control::Sweep:
    if (machine && at) shift->perform(Action::sweep(*at));
    break;
  case Control::Undo: shift->perform(reversed ? Action::redo() : Action::undo()); break;
  case Control::Redo: shift->perform(Action::redo()); break;
  default: break;
  }
}

} // namespace rush
