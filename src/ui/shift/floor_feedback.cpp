// The drawing half of FloorControls.

#include "base/translate.h"
#include "game/building/run.h"
#include "game/reports/words.h"
#include "ui/shift/floor_controls.h"
#include "ui/shift/speech.h"

namespace rush {
namespace {

void markTiles(Ui& ui, std::span<const TilePos> tiles, TileMark::Look look) {
  for (const TilePos at : tiles) ui.world.marks.tiles.push_back({{at, at}, look});
}

void markSweep(Ui& ui, const Shift& shift, TilePos at) {
  if (const Verdict verdict = shift.query(Action::sweep(at)); verdict.allowed)
    markTiles(ui, verdict.tiles, TileMark::Look::Sweep);
}

void markPath(Ui& ui, const DragPath& path) {
  for (const Placement& tile : runThrough({}, path.corners()))
    markTiles(ui, {&tile.at, 1}, TileMark::Look::Target);
}

void sayWhyNot(Ui& ui, TilePos at, const std::string& reason) {
  drawSpeech(ui, ui.spotOf(at, 1.1F), capitalised(reason), paint::alarm, Type::Caption);
}

void markRun(Ui& ui, const Shift& shift, const std::vector<Placement>& run) {
  int left = shift.rules().unlimitedStock ? static_cast<int>(run.size()) : shift.player().slot.count;
  int needed = 0;
  for (const Placement& machine : run) {
    const std::optional<Placement> there = shift.factory().machineAt(machine.at);
    const bool fits = shift.factory().obstacleTo(machine) == Obstacle::None;
    const bool costs = fits && !(there && there->kind == machine.kind);
    needed += costs;
    const bool allowed = fits && (!costs || left-- > 0);
    ui.world.marks.ghosts.push_back({machine, allowed ? GhostMark::Look::Allowed : GhostMark::Look::Refused});
  }
  if (run.size() < 2 || shift.rules().unlimitedStock) return;
  drawSpeech(ui, ui.spotOf(run.back().at, 0.8F), trf("{} of {}", needed, shift.player().slot.count),
             left < 0 ? paint::alarm : paint::cream, Type::Caption);
}

bool canRotate(const Shift& shift, TilePos at) { return shift.query(Action::rotate(at)).allowed; }

bool canConfigure(const Shift& shift, const Placement& machine) {
  return shift.query(Action::configure(machine.at, machine.item)).allowed;
}

const char* settingLabel(MachineKind kind) { return hasFilter(kind) ? tr("Set filter") : tr("Set product"); }

} // namespace

void FloorControls::draw(Ui& ui, const std::shared_ptr<Shift>& shift) {
  for (const Placement& machine : shift->player().queuedMachines())
    ui.world.marks.ghosts.push_back({machine, GhostMark::Look::Sketch});
  if (const std::optional<TilePos> goal = shift->player().character.destination();
      goal && shift->player().queuedMachines().empty())
    ui.world.marks.tiles.push_back({{*goal, *goal}, TileMark::Look::Target});
  highlight(ui, *shift);
  if (menuAt_) drawMenu(ui, shift);
  if (const auto clicked = drawPrompts(ui, prompts(ui, *shift))) command(ui, shift, *clicked, std::nullopt);
}

void FloorControls::highlight(Ui& ui, const Shift& shift) const {
  for (const DragPath& click : waiting_) markPath(ui, click);
  if (drag_ && (fetching_ || shift.player().slot.empty())) return markPath(ui, *drag_);
  if (drag_ && drag_->moved()) return markRun(ui, shift, draggedMachines(shift, *drag_));
  const std::optional<TilePos> aimed = drag_ ? drag_->start() : target();
  if (!aimed || !shift.factory().bounds().contains(*aimed)) return;
  const TilePos at = *aimed;
  const std::optional<Placement> machine = machineToHandle(shift, at);
  if (sweeping_ && machine) return markSweep(ui, shift, at);

  const Action action = shift.actionAt(at);
  if (menuAt_ || action.verb == Action::Verb::WalkTo) {
    if (aim_.byPointer() || machine) markTiles(ui, {&at, 1}, TileMark::Look::Target);
    return;
  }
  const Verdict verdict = shift.query(action);
  const bool sameBelt = machine && isBelt(machine->kind) && machine == verdict.machine;
  if (!verdict.allowed && (at == doneAt_ || sameBelt)) return markTiles(ui, {&at, 1}, TileMark::Look::Target);
  if (verdict.machine && action.verb == Action::Verb::Place && !machine) {
    ui.world.marks.ghosts.push_back(
        {*verdict.machine, verdict.allowed ? GhostMark::Look::Allowed : GhostMark::Look::Refused});
    if (verdict.machine->kind == MachineKind::Pylon)
      ui.world.marks.tiles.push_back({TileRect::around(at, shift.level().catalog->rates().pylonRange)
                                          .clippedTo(shift.factory().bounds()),
                                      TileMark::Look::Range});
  } else {
    markTiles(ui, {&at, 1}, verdict.allowed ? TileMark::Look::Allowed : TileMark::Look::Refused);
  }
  // On the move the reason would only flicker.
  if (!verdict.allowed && (aim_.byPointer() || shift.poseOf().doing == Doing::Standing))
    sayWhyNot(ui, at, verdict.reason);
}

void FloorControls::drawMenu(Ui& ui, const std::shared_ptr<Shift>& shift) {
  const std::optional<Placement> machine = machineToHandle(*shift, menuAt_);
  if (!machine || !menuAt_) return;
  const TilePos at = *menuAt_;
  struct Entry {
    Control control;
    Symbol symbol;
    std::string label;
  };
  std::vector<Entry> entries;
  if (canRotate(*shift, at)) entries.push_back({Control::Rotate, Symbol::Clockwise, tr("Rotate")});
  if (canConfigure(*shift, *machine))
    entries.push_back({Control::Configure, Symbol::Gear, settingLabel(machine->kind)});
  entries.push_back({Control::Lift, Symbol::Up, tr("Lift")});
  if (isConveyor(machine->kind)) entries.push_back({Control::Sweep, Symbol::Cross, tr("Sweep")});

  const Vec spot = ui.spotOf(at, 0.3F);
  const float height = 46.F * entries.size() + 12;
  Box box =
      Box{spot.x + 46, spot.y - height / 2, 172, height}.keptInside(ui.canvas.bounds().inset(hudMargin));
  ui.kit.panel(box);
  box = box.inset(12, 10);
  for (const Entry& entry : entries) {
    const Box row = box.cutTop(34, 12);
    if (entry.control == Control::Sweep && row.contains(ui.kit.input().pointer)) markSweep(ui, *shift, at);
    if (!ui.kit.button(row, entry.label,
                       {.symbol = entry.symbol, .type = Type::Body, .rules = {.focusable = false}}))
      continue;
    command(ui, shift, entry.control, at);
    if (entry.control != Control::Rotate) menuAt_.reset();
  }
}

std::vector<Prompt> FloorControls::prompts(const Ui& ui, const Shift& shift) const {
  const Catalog& catalog = *shift.level().catalog;
  const Slot& slot = shift.player().slot;
  const std::optional<TilePos> at = target();
  const std::optional<Placement> machine = machineToHandle(shift, at);
  std::vector<Prompt> list;

  if (const Rack* rack = at ? shift.stock().rackAt(*at) : nullptr;
      rack && shift.query(Action::take(*at)).allowed)
    list.push_back({Control::Use, trf("Take {}", machineText(rack->machine, catalog))});
  else if (!slot.empty() && isBelt(slot.kind))
    list.push_back({Control::Use, !aim_.byPointer()                           ? tr("Hold to lay")
                                  : ui.kit.manner().device == Device::Pointer ? tr("Drag to lay")
                                                                              : tr("Place")});
  else if (!slot.empty())
    list.push_back({Control::Use, slot.tunnelEntrance ? tr("Place the exit") : tr("Place")});
  else if (ui.kit.manner().device == Device::Pointer)
    list.push_back({Control::Use, machine ? tr("Handle") : tr("Walk")});

  if (machine && !slot.empty() && ui.kit.manner().device == Device::Pointer)
    list.push_back({.control = Control::Use, .label = tr("Handle"), .button = Symbol::RightClick});
  if (machine && at) {
    if (canRotate(shift, *at))
      list.push_back({Control::Rotate, trf("Rotate {}", machineText(machine->kind, catalog))});
    if (canConfigure(shift, *machine)) list.push_back({Control::Configure, settingLabel(machine->kind)});
    if (shift.query(Action::lift(*at)).allowed) list.push_back({Control::Lift, tr("Lift")});
    if (shift.rules().unlimitedStock) list.push_back({Control::Pipette, tr("Take one like it")});
    if (isConveyor(machine->kind) && shift.factory().flowAt(*at) != Flow::Running)
      list.push_back({Control::Sweep, tr("Sweep")});
  } else if (!slot.empty()) {
    if (hasFacing(slot.kind)) list.push_back({Control::Rotate, tr("Rotate"), true});
    if (shift.query(Action::configureHeld(slot.item)).allowed)
      list.push_back({Control::Configure, settingLabel(slot.kind), true});
    if (slot.tunnelEntrance)
      list.push_back({Control::Lift, tr("Cancel"), true});
    else if (shift.query(Action::putBack()).allowed)
      list.push_back({Control::Lift, tr("Put back"), true});
  }
  if (shift.query(Action::redo()).allowed) list.push_back({Control::Redo, tr("Redo"), true});
  if (shift.query(Action::undo()).allowed) list.push_back({Control::Undo, tr("Undo"), true});
  if (shift.phase() == Phase::Plan)
    for (const Control control : {Control::Orders, Control::Sketch, Control::Hint})
      list.push_back({control, tr(infoOf(control).name)});
  return list;
}

} // namespace rush
