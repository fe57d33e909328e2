// The drawing half of FloorControls.

#include "base/translate.h"
#include "game/building/run.h"
#include "game/reports/words.h"
#include "ui/floor/speech.h"
#include "ui/tools/floor_controls.h"

namespace rush {
namespace {

void markSweep(FloorView& view, const Actor& actor, TilePos at) {
  if (const Verdict verdict = actor.query(Action::sweep(at)); verdict.allowed)
    for (const TilePos tile : verdict.tiles) view.mark(tile, TileMark::Look::Sweep);
}

void markPath(FloorView& view, const DragPath& path) {
  for (const Placement& tile : runThrough({}, path.corners())) view.mark(tile.at, TileMark::Look::Target);
}

void sayWhyNot(FloorView& view, TilePos at, const std::string& reason) {
  drawSpeech(view.kit, view.spotOf(at, 1.1F), capitalised(reason), paint::alarm, Type::Caption);
}

void markRun(FloorView& view, const Actor& actor, const std::vector<Placement>& run) {
  int left = actor.shift().rules().unlimitedStock ? static_cast<int>(run.size()) : actor.slot().count;
  int needed = 0;
  for (const Placement& machine : run) {
    const std::optional<Placement> there = actor.shift().factory().machineAt(machine.at);
    const bool fits = actor.shift().factory().obstacleTo(machine) == Obstacle::None;
    const bool costs = fits && !(there && there->kind == machine.kind);
    needed += costs;
    const bool allowed = fits && (!costs || left-- > 0);
    view.marks.ghosts.push_back({machine, allowed ? GhostMark::Look::Allowed : GhostMark::Look::Refused});
  }
  if (run.size() < 2 || actor.shift().rules().unlimitedStock) return;
  drawSpeech(view.kit, view.spotOf(run.back().at, 0.8F), trf("{} of {}", needed, actor.slot().count),
             left < 0 ? paint::alarm : paint::cream, Type::Caption);
}

bool canRotate(const Actor& actor, TilePos at) { return actor.may(Action::rotate(at)); }

/// What the use key does there, unless that is to walk, to take from a rack or to place.
const char* handLabel(const Actor& actor, TilePos at) {
  const Ground ground = actor.shift().factory().groundAt(at);
  switch (actor.actionAt(at).verb) {
  case Action::Verb::PickUp: return tr("Pick up");
  case Action::Verb::PutDown:
    return actor.shift().factory().machineAt(at) || ground == Ground::Outtake ? tr("Put in") : tr("Put down");
  case Action::Verb::Work: return tr("Work");
  case Action::Verb::Talk: return tr("Talk");
  case Action::Verb::Mend: return tr("Mend");
  case Action::Verb::Flip: return tr("Flip");
  default: return nullptr;
  }
}

const char* settingLabel(MachineKind kind) {
  if (hasTuning(kind)) return tr("Set up");
  return hasFilter(kind) ? tr("Set filter") : tr("Set product");
}

} // namespace

void FloorControls::draw(FloorView& view) const {
  for (const Placement& machine : actor_.player().queuedMachines())
    view.marks.ghosts.push_back({machine, GhostMark::Look::Sketch});
  if (const std::optional<TilePos> goal = actor_.player().character.destination();
      goal && actor_.player().queuedMachines().empty())
    view.mark(*goal, TileMark::Look::Target);
  if (!gestures_.draw(view, pointing_)) highlight(view);
}

void FloorControls::highlight(FloorView& view) const {
  for (const DragPath& click : waiting_) markPath(view, click);
  const std::optional<DragPath>& drag = pointing_.drag();
  if (drag && (fetching_ || actor_.slot().empty())) return markPath(view, *drag);
  if (drag && drag->moved()) return markRun(view, actor_, draggedMachines(*drag));
  const std::optional<TilePos> aimed = drag ? drag->start() : target();
  if (!aimed || !actor_.shift().factory().bounds().contains(*aimed)) return;
  const TilePos at = *aimed;
  const std::optional<Placement> machine = machineToHandle(actor_.shift(), at);
  if (sweeping_ && machine) return markSweep(view, actor_, at);

  const Action action = actor_.actionAt(at);
  if (menuAt_ || action.verb == Action::Verb::WalkTo) {
    if (pointing_.byPointer() || machine) view.mark(at, TileMark::Look::Target);
    return;
  }
  const Verdict verdict = actor_.query(action);
  const bool sameBelt = machine && isBelt(machine->kind) && machine == verdict.machine;
  if (!verdict.allowed && (at == doneAt_ || sameBelt)) return view.mark(at, TileMark::Look::Target);
  if (verdict.machine && action.verb == Action::Verb::Place && !machine) {
    view.marks.ghosts.push_back(
        {*verdict.machine, verdict.allowed ? GhostMark::Look::Allowed : GhostMark::Look::Refused});
    if (verdict.machine->kind == MachineKind::Pylon)
      view.marks.tiles.push_back({TileRect::around(at, actor_.shift().level().catalog->rates().pylonRange)
                                      .clippedTo(actor_.shift().factory().bounds()),
                                  TileMark::Look::Range});
  } else {
    view.mark(at, verdict.allowed ? TileMark::Look::Allowed : TileMark::Look::Refused);
  }
  // On the move the reason would only flicker.
  if (!verdict.allowed && (pointing_.byPointer() || actor_.pose().doing == Doing::Standing))
    sayWhyNot(view, at, verdict.reason);
}

void FloorControls::widgets(FloorView& view) {
  const std::optional<Placement> machine = machineToHandle(actor_.shift(), menuAt_);
  if (!machine || !menuAt_) return;
  const TilePos at = *menuAt_;
  struct Entry {
    Control control;
    Symbol symbol;
    std::string label;
  };
  std::vector<Entry> entries;
  if (const char* label = handLabel(actor_, at)) entries.push_back({Control::Use, Symbol::Arrow, label});
  if (canRotate(actor_, at)) entries.push_back({Control::Rotate, Symbol::Clockwise, tr("Rotate")});
  if (actor_.maySet(*machine))
    entries.push_back({Control::Configure, Symbol::Gear, settingLabel(machine->kind)});
  entries.push_back({Control::Lift, Symbol::Up, tr("Lift")});
  if (isConveyor(machine->kind)) entries.push_back({Control::Sweep, Symbol::Cross, tr("Sweep")});

  const Vec spot = view.spotOf(at, 0.3F);
  const float height = 46.F * entries.size() + 12;
  Box box =
      Box{spot.x + 46, spot.y - height / 2, 172, height}.keptInside(view.canvas.bounds().inset(hudMargin));
  view.kit.panel(box);
  box = box.inset(12, 10);
  for (const Entry& entry : entries) {
    const Box row = box.cutTop(34, 12);
    if (entry.control == Control::Sweep && row.contains(view.kit.input().pointer))
      markSweep(view, actor_, at);
    if (!view.kit.button(row, entry.label,
                         {.symbol = entry.symbol, .type = Type::Body, .rules = {.focusable = false}}))
      continue;
    command(view, entry.control, at);
    if (entry.control != Control::Rotate) menuAt_.reset();
  }
}

std::vector<Prompt> FloorControls::prompts(const FloorView& view) const {
  const Catalog& catalog = *actor_.shift().level().catalog;
  const Slot& slot = actor_.slot();
  const std::optional<TilePos> at = target();
  const std::optional<Placement> machine = machineToHandle(actor_.shift(), at);
  std::vector<Prompt> list;

  if (const Rack* rack = at ? actor_.shift().stock().rackAt(*at) : nullptr;
      rack && actor_.may(Action::take(*at)))
    list.push_back({Control::Use, trf("Take {}", machineText(rack->machine, catalog))});
  else if (const char* label = at ? handLabel(actor_, *at) : nullptr)
    list.push_back({Control::Use, label});
  else if (!slot.empty() && isBelt(slot.kind))
    list.push_back({Control::Use, !pointing_.byPointer()                        ? tr("Hold to lay")
                                  : view.kit.manner().device == Device::Pointer ? tr("Drag to lay")
                                                                                : tr("Place")});
  else if (!slot.empty())
    list.push_back({Control::Use, slot.tunnelEntrance ? tr("Place the exit") : tr("Place")});
  else if (view.kit.manner().device == Device::Pointer)
    list.push_back({Control::Use, machine ? tr("Handle") : tr("Walk")});

  if (slot.holdsItem()) list.push_back({Control::Lift, tr("Drop"), true});
  if (machine && !slot.bare() && view.kit.manner().device == Device::Pointer)
    list.push_back({.control = Control::Use, .label = tr("Handle"), .button = Symbol::RightClick});
  if (machine && at) {
    if (canRotate(actor_, *at))
      list.push_back({Control::Rotate, trf("Rotate {}", machineText(machine->kind, catalog))});
    if (actor_.maySet(*machine)) list.push_back({Control::Configure, settingLabel(machine->kind)});
    if (!slot.holdsItem() && actor_.may(Action::lift(*at))) list.push_back({Control::Lift, tr("Lift")});
    if (actor_.shift().rules().unlimitedStock) list.push_back({Control::Pipette, tr("Take one like it")});
    if (isConveyor(machine->kind) && actor_.shift().factory().flowAt(*at) != Flow::Running)
      list.push_back({Control::Sweep, tr("Sweep")});
  } else if (!slot.empty()) {
    if (hasFacing(slot.kind)) list.push_back({Control::Rotate, tr("Rotate"), true});
    if (actor_.maySetHeld()) list.push_back({Control::Configure, settingLabel(slot.kind), true});
    if (slot.tunnelEntrance)
      list.push_back({Control::Lift, tr("Cancel"), true});
    else if (actor_.may(Action::putBack()))
      list.push_back({Control::Lift, tr("Put back"), true});
  }
  actor_.promptRewinding(list);
  gestures_.addPrompts(list, view.kit.manner().device, spareButtons(view.kit));
  if (actor_.shift().phase() == Phase::Plan && !actor_.accompanied())
    for (const Control control : {Control::Orders, Control::Sketch, Control::Hint})
      list.push_back({control, tr(infoOf(control).name)});
  return list;
}

} // namespace rush
