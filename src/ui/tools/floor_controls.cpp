#include "ui/tools/floor_controls.h"

#include "game/walking/footing.h"
#include "ui/floor/aiming.h"
#include "ui/hud/recipes.h"

#include <utility>

namespace rush {
namespace {

/// A ghost of what is held decides how that is put down, so the ghost has to change with it.
void amendGhost(Actor& actor, TilePos at, const std::function<void(Placement&)>& change) {
  const Placement* ghost = actor.shift().sketch().ghostAt(at);
  if (!ghost || ghost->kind != actor.slot().kind || ghost->kind == MachineKind::Tunnel) return;
  Placement redrawn = *ghost;
  change(redrawn);
  actor.perform(Action::sketch({redrawn}));
}

ItemQuestion askSetting(Actor actor, const Placement& machine, bool held) {
  const MachineKind kind = machine.kind;
  const TilePos at = machine.at;
  const Level& level = actor.shift().level();
  std::vector<ItemId> items = settingsOf(kind, *level.catalog);
  if (!actor.shift().rules().unlimitedStock) {
    const std::set<ItemId> inPlay = itemsInPlay(level);
    std::erase_if(items, [&](ItemId item) { return !inPlay.contains(item); });
  }
  return {level.catalog,
          kind,
          std::move(items),
          machine.item,
          [actor, at, held](ItemId item) mutable {
            actor.perform(held ? Action::configureHeld(item) : Action::configure(at, item));
            if (held) amendGhost(actor, at, [&](Placement& ghost) { ghost.item = item; });
          },
          machine.tuning.suiting(kind),
          [actor, at, held](Tuning tuning) mutable {
            actor.perform(held ? Action::tuneHeld(tuning) : Action::tune(at, tuning));
            if (held) amendGhost(actor, at, [&](Placement& ghost) { ghost.tuning = tuning; });
          }};
}

Facing suitedFacingOfHeld(const Actor& actor, TilePos at) {
  return suitedFacing(actor.shift(), {actor.slot().kind, at, actor.slot().facing});
}

void turnHeld(Actor& actor, std::optional<TilePos> over, int quarters) {
  if (over)
    amendGhost(actor, *over, [&](Placement& ghost) { ghost.facing = turned(ghost.facing, quarters & 3); });
  actor.perform(Action::turnHeld(quarters));
}

/// A machine that can make one thing only, as the silo does, is not worth asking about.
void setOnlyProduct(Actor& actor) {
  const Slot& slot = actor.slot();
  if (slot.empty() || !assembles(slot.kind) || slot.item != noItem) return;
  if (const std::vector<ItemId> products = settingsOf(slot.kind, *actor.shift().level().catalog);
      products.size() == 1)
    actor.perform(Action::configureHeld(products.front()));
}

void turnHeldTo(Actor& actor, std::optional<Facing> wanted) {
  if (wanted && *wanted != actor.slot().facing)
    actor.perform(Action::turnHeld(quartersBetween(actor.slot().facing, *wanted)));
}

} // namespace

std::optional<Placement> machineToHandle(const Shift& shift, std::optional<TilePos> at) {
  const auto machine = at ? shift.factory().machineAt(*at) : std::nullopt;
  return machine && machine->kind != MachineKind::Worker ? machine : std::nullopt;
}

void FloorControls::act(FloorView& view, bool rightClicked) {
  pointing_.update(view, actor_.shift(), pickMeant(view), tileByKeys(view.kit.input()));
  if (!pointing_.byPointer() || !machineToHandle(actor_.shift(), menuAt_)) menuAt_.reset();
  walk(view);
  turnHeldToSuit();
  setOnlyProduct(actor_);
  if (!gestures_.act(view.kit.input(), view.kit.seconds(), pointing_, spareButtons(view.kit)))
    usePointer(view, rightClicked);
  useKeys(view);
  noteDeeds();
}

// With something to put down, the floor behind a machine matters more than the machine.
Pick FloorControls::pickMeant(const FloorView& view) const {
  const Shift& shift = actor_.shift();
  const bool fetching = fetching_ || !waiting_.empty();
  const TilePos body = view.pointedAt(shift, Pick::Machines);
  const std::optional<Placement> figure = shift.factory().machineAt(body);
  const bool relievable =
      figure && figure->kind == MachineKind::Worker && (fetching || figure->job == actor_.slot().kind);
  const Rack* rack = shift.stock().rackAt(body);
  return (actor_.slot().empty() && !fetching) || relievable || (rack && rack->count > 0) ? Pick::Machines
                                                                                         : Pick::Ground;
}

TilePos FloorControls::tileByKeys(const Input& input) const {
  // Someone who stopped on a belt still means the tile that they stopped for.
  const TilePos own = actor_.player().tile();
  const std::optional<Placement> underfoot = actor_.shift().factory().machineAt(own);
  const std::optional<TilePos> before = pointing_.tile();
  const bool carried =
      underfoot && isBelt(underfoot->kind) && input.walk() == Vec{} && !pointing_.byPointer() && !laying_;
  return carried && before && before != doneAt_ && tilesApart(own, *before) <= 2
             ? *before
             : tileMeant(actor_.shift(), actor_.id());
}

Gestures::Spare FloorControls::spareButtons(const Kit& kit) const {
  if (kit.manner().device != Device::Gamepad) return {};
  const auto unbound = [&](Control control) { return (*kit.manner().bindings)[control].pad == noPadInput; };
  const std::optional<Placement> machine = machineToHandle(actor_.shift(), target());
  const Slot& slot = actor_.slot();
  return {unbound(Control::Throw) && (slot.holdsItem() || !machine || !isConveyor(machine->kind)),
          unbound(Control::Call) && !(machine && actor_.maySet(*machine)) && !actor_.maySetHeld()};
}

void FloorControls::noteDeeds() {
  if (doneAt_ != pointing_.tile()) doneAt_.reset();
  for (const Event& event : events_.read(actor_.shift().events()))
    if (event.player == actor_.id() &&
        (event.kind == Event::Kind::Took || event.kind == Event::Kind::PickedUp ||
         event.kind == Event::Kind::PutDown || event.kind == Event::Kind::Placed))
      doneAt_ = event.at;
}

void FloorControls::letGo() {
  if (!actor_.shift().pilot() && !actor_.shift().over()) {
    actor_.perform(Action::steer(0, 0));
    if (laying_) actor_.perform(Action::stopLaying());
  }
  pointing_.endDrag();
  gestures_.letGo();
  menuAt_.reset();
  laying_.reset();
  sweeping_ = following_ = false;
}

void FloorControls::walk(FloorView& view) {
  FloorPoint way = wayWalked(view);
  if (view.kit.input().walk() != Vec{}) {
    waiting_.clear();
    if (laying_ && isBelt(actor_.slot().kind) && !actor_.slot().empty())
      way = keepToGrid(way, view.kit.seconds());
  }
  actor_.perform(Action::steer(way.x, way.y));
}

FloorPoint FloorControls::keepToGrid(FloorPoint way, float seconds) {
  // Two keys never go down or up together, and the moment between them must not bend the run.
  const Facing wanted = alongGrid(way.x, way.y, laying_.value_or(Facing::East));
  turningFor_ = wanted == laying_ ? 0 : turningFor_ + seconds;
  if (wanted != laying_ && turningFor_ < 0.09F) return {};
  laying_ = wanted;

  const CharacterPose pose = actor_.pose();
  const FloorPoint middle = FloorPoint::of(actor_.player().tile());
  const auto pull = [](float offset) { return std::abs(offset) < 0.15F ? 0 : std::copysign(0.4F, offset); };
  const FloorPoint along = FloorPoint::of(step({}, wanted));
  return along.x != 0 ? FloorPoint{along.x, pull(middle.y - pose.y)}
                      : FloorPoint{pull(middle.x - pose.x), along.y};
}

void FloorControls::turnHeldToSuit() {
  const Slot& slot = actor_.slot();
  const std::optional<TilePos> at = pointing_.tile();
  const bool turned =
      std::exchange(lastFacing_, actor_.player().character.facing()) != actor_.player().character.facing();
  if (slot.empty() || actor_.player().errand.has_value()) {
    lastFacing_.reset();
    turnedAt_.reset();
    return;
  }
  if (!at || pointing_.drag() || laying_) return;
  const bool moved = std::exchange(turnedAt_, at) != at;
  std::optional<Facing> wanted;
  if (isConveyor(slot.kind) && !pointing_.byPointer() && (turned || moved) && !slot.tunnelEntrance)
    wanted = actor_.player().character.facing();
  if (isBelt(slot.kind) && (moved || turned) && actor_.shift().factory().groundAt(*at) == Ground::Intake)
    wanted = awayFromWall(actor_.shift(), *at, wanted.value_or(slot.facing));
  if (!isConveyor(slot.kind) && moved) wanted = suitedFacingOfHeld(actor_, *at);
  turnHeldTo(actor_, wanted);
}

std::vector<Placement> FloorControls::draggedMachines(const DragPath& drag) const {
  const Slot& slot = actor_.slot();
  const bool laysRow = actor_.shift().rules().unlimitedStock && !hasFacing(slot.kind);
  if (isBelt(slot.kind) || slot.kind == MachineKind::Tunnel || laysRow)
    return actor_.shift().previewRun(drag.corners(), actor_.id());
  return drag.machines({.kind = slot.kind, .item = slot.item, .tuning = slot.tuning});
}

void FloorControls::usePointer(FloorView& view, bool rightClicked) {
  const Input::Switch& left = view.kit.input()[Button::Left];
  const std::optional<TilePos> at = pointing_.tile();
  fetching_ &= actor_.player().errand.has_value();
  const bool busy = fetching_ || !actor_.player().queuedMachines().empty();
  if (view.kit.input()[Button::Right].released && pointing_.endDrag()) return;
  if (rightClicked && at) {
    menuAt_ = machineToHandle(actor_.shift(), at) ? at : std::nullopt;
    const bool cancels = busy || actor_.slot().empty() || actor_.slot().tunnelEntrance;
    if (!menuAt_ && cancels) actor_.perform(Action::cancel());
    if (!menuAt_ && !cancels) turnHeld(actor_, at, 1);
    if (!menuAt_) waiting_.clear();
  }
  if (left.pressed && !view.kit.pointerCovered() && std::exchange(menuAt_, std::nullopt)) return;

  if (left.pressed && at) {
    const Action::Verb verb = actor_.actionAt(*at).verb;
    if (verb == Action::Verb::Take)
      waiting_.emplace_back(*at);
    else if (verb == Action::Verb::Place || busy)
      pointing_.beginDrag();
    else if (machineToHandle(actor_.shift(), at) &&
             (verb == Action::Verb::WalkTo || verb == Action::Verb::PickUp))
      menuAt_ = at;
    else if (verb != Action::Verb::WalkTo)
      actor_.perform(actor_.actionAt(*at));
    else
      following_ = actor_.perform(Action::walkTo(*at));
  }
  following_ &= left.held;
  if (following_ && at && at != actor_.player().character.destination() && at != actor_.player().tile() &&
      actor_.may(Action::walkTo(*at)))
    actor_.perform(Action::walkTo(*at));
  if (const auto drag = left.held ? std::nullopt : pointing_.endDrag()) waiting_.push_back(*drag);
  if (!busy && !waiting_.empty()) takeUpNextClick();
}

void FloorControls::takeUpNextClick() {
  const DragPath click = waiting_.front();
  waiting_.erase(waiting_.begin());
  Action action = actor_.actionAt(click.start());
  if (action.verb == Action::Verb::Place && click.moved()) {
    action = Action::build(draggedMachines(click));
  } else if (action.verb == Action::Verb::Place && turnedAt_ != click.start()) {
    // It was clicked before the machine was in hand, so that has not been turned to suit the tile.
    turnHeldTo(actor_, suitedFacingOfHeld(actor_, click.start()));
    // Nor could the player know that the character would be standing just there.
    const std::optional<Placement> machine = actor_.query(action).machine;
    if (machine && blocks(*machine, actor_.player().tile())) action = Action::build({*machine});
  }
  fetching_ = actor_.perform(action) && action.verb == Action::Verb::Take;
}

void FloorControls::useKeys(FloorView& view) {
  const Input& input = view.kit.input();
  const std::optional<TilePos> at = target();
  if (input[Control::Use].pressed && at) {
    const Action action = actor_.actionAt(*at);
    if (action.verb == Action::Verb::Place && !pointing_.byPointer()) {
      actor_.perform(Action::startLaying(*at));
      laying_ = awayFromWall(actor_.shift(), *at, actor_.player().character.facing());
    } else if (action.verb != Action::Verb::WalkTo || pointing_.byPointer()) {
      actor_.perform(action);
    }
  }
  if (laying_ && !input[Control::Use].held) {
    actor_.perform(Action::stopLaying());
    laying_.reset();
  }
  // Holding the key shows what would go, and letting go sweeps it.
  if (sweeping_ && input[Control::Sweep].released) command(view, Control::Sweep, at);
  const Gestures::Spare spare = spareButtons(view.kit);
  sweeping_ = (input[Control::Sweep].pressed && !spare.sweep) || (sweeping_ && input[Control::Sweep].held);
  for (const Control control :
       {Control::Rotate, Control::Configure, Control::Lift, Control::Undo, Control::Redo})
    if (input[control].pressed && !(control == Control::Configure && spare.configure))
      command(view, control, at);
}

void FloorControls::command(FloorView& view, Control control, std::optional<TilePos> at) {
  const std::optional<Placement> machine = machineToHandle(actor_.shift(), at);
  const Slot& slot = actor_.slot();
  const bool reversed = view.kit.input().shift;
  switch (control) {
  case Control::Rotate:
    if (machine && at)
      actor_.perform(Action::rotate(*at, reversed ? -1 : 1));
    else if (!slot.empty())
      turnHeld(actor_, at, reversed ? -1 : 1);
    break;
  case Control::Configure:
    if (machine && at && actor_.maySet(*machine))
      question_ = askSetting(actor_, *machine, false);
    else if (actor_.maySetHeld())
      question_ = askSetting(actor_,
                             {.kind = slot.kind,
                              .at = at.value_or(actor_.player().tile()),
                              .item = slot.item,
                              .tuning = slot.tuning},
                             true);
    else if (machine && at)
      actor_.perform(Action::configure(*at, machine->item)); // refused, with the reason
    break;
  case Control::Lift:
    if (slot.tunnelEntrance)
      actor_.perform(Action::cancel());
    else if (machine && at && !slot.holdsItem())
      actor_.perform(Action::lift(*at));
    else if (!slot.bare())
      actor_.perform(Action::putBack());
    break;
  case Control::Sweep:
    if (machine && at) actor_.perform(Action::sweep(*at));
    break;
  case Control::Use:
    if (at) actor_.perform(actor_.actionAt(*at));
    break;
  case Control::Dash:
  case Control::Throw:
  case Control::Call: gestures_.command(control); break;
  case Control::Undo:
  case Control::Redo: actor_.rewind(control, view.kit.input()); break;
  default: break;
  }
}

} // namespace rush
