#include "ui/shift/sketch_controls.h"

#include "base/translate.h"
#include "game/building/run.h"
#include "ui/kit/key_caps.h"
#include "ui/shift/aiming.h"
#include "ui/shift/prompts.h"

namespace rush {

SketchControls::SketchControls(const Shift& shift) : cursor_(shift.player().tile()) {
  const auto offer = [&](MachineKind kind, ItemId item) {
    const Placement brush{.kind = kind, .item = kind == MachineKind::Node ? item : noItem};
    if (kind != MachineKind::Worker && std::find(kinds_.begin(), kinds_.end(), brush) == kinds_.end())
      kinds_.push_back(brush);
  };
  offer(MachineKind::Belt, noItem);
  for (const Rack& rack : shift.level().racks) offer(rack.machine, rack.item);
  for (const Placement& machine : shift.level().machines)
    if (!machine.fixed) offer(machine.kind, machine.item);
}

void SketchControls::moveCursor(Ui& ui, const Shift& shift) {
  const Input& input = ui.kit.input();
  Camera& camera = ui.renderer.camera();
  const TileRect floor = shift.factory().bounds();
  TilePos wanted = cursor_;
  if (const Vec walk = input.walk(); walk.length() > 0.4F) {
    // The short wait lets the second key of a diagonal arrive.
    walkedFor_ += ui.seconds();
    const FloorPoint way = camera.floorDirection({walk.x, walk.y});
    // A single key points between two lines of the grid, and stands for the one clockwise of it.
    travel_ = nearestFacing(way.x - 0.2F * way.y, way.y + 0.2F * way.x);
    untilStep_ -= ui.seconds();
    if (walkedFor_ > 0.05F && untilStep_ <= 0) {
      wanted = step(cursor_, travel_);
      untilStep_ = walkedFor_ < 0.2F ? 0.25F : 0.09F;
    }
  } else {
    if (walkedFor_ > 0 && walkedFor_ <= 0.05F) wanted = step(cursor_, travel_);
    walkedFor_ = untilStep_ = 0;
  }
  const bool stepped = wanted != cursor_;
  onFloor_ |= stepped;
  if (!stepped && ui.kit.manner().device == Device::Pointer) {
    wanted = camera.tileAt(ui.pixelOf(input.pointer));
    onFloor_ = floor.contains(wanted) && !ui.kit.pointerCovered();
  }
  cursor_ = nearestTile(floor, wanted);
  const Box middle = ui.canvas.bounds().inset(ui.canvas.bounds().width / 10, ui.canvas.bounds().height / 8);
  if (stepped && !middle.contains(ui.spotOf(cursor_))) camera.moveTo(FloorPoint::of(cursor_));
}

std::vector<Placement> SketchControls::pending() const {
  Placement brush = kinds_[chosen_];
  brush.at = drag_ ? drag_->start() : cursor_;
  brush.facing = hasFacing(brush.kind) ? facing_ : Facing::North;
  if (brush.kind == MachineKind::Tunnel) brush.span = 2;
  if (!drag_ || !drag_->moved()) return {brush};
  if (isBelt(brush.kind) || brush.kind == MachineKind::Tunnel) return runThrough(brush, drag_->corners());
  if (hasFacing(brush.kind)) brush.facing = drag_->heading();
  return {brush};
}

void SketchControls::drawPalette(Ui& ui, const Shift& shift) {
  const int count = static_cast<int>(kinds_.size());
  const float side = std::min(54.F, (ui.canvas.bounds().width - 630) / count - 12);
  Box bar =
      ui.canvas.bounds().inset(hudMargin).cutBottom(side + 26).centred((side + 12) * count + 58, side + 26);
  ui.kit.panel(bar, paint::blue.mixed(paint::cream, 0.7F));
  bar = bar.inset(10, 12).moved(0, -2);
  ui.canvas.text({bar.x - 100, bar.y - 44, bar.width + 200, 26},
                 trData(shift.level().catalog->machine(kinds_[chosen_].kind).name),
                 {Type::Label, paint::cream, Align::Centre, true});
  drawCap(ui.kit, bar.cutLeft(40, 10).centred(capWidth(ui.kit, Control::Configure, 26), 26),
          Control::Configure);
  for (int index = 0; index < count; ++index) {
    const MachineKind kind = kinds_[index].kind;
    if (ui.kit.button(bar.column(index, count, 12), {},
                      {.paint = static_cast<std::size_t>(index) == chosen_ ? paint::yellow : paint::white,
                       .picture = ui.icon(kind),
                       .rules = {.focusable = false},
                       .tip = trData(shift.level().catalog->machine(kind).name)}))
      chosen_ = index;
  }
  chosen_ = (chosen_ + (!ui.kit.pressed(Control::Configure) ? 0
                        : ui.kit.input().shift              ? count - 1
                                                            : 1)) %
            count;
}

bool SketchControls::frame(Ui& ui, Shift& shift, bool rightClicked) {
  const Input& input = ui.kit.input();
  const TilePos before = cursor_;
  moveCursor(ui, shift);
  drawPalette(ui, shift);
  if (cursor_ != before && !drag_)
    facing_ = workingFacing(shift, kinds_[chosen_].kind, cursor_, facing_).value_or(facing_);

  const bool byPointer = ui.kit.manner().device == Device::Pointer;
  const std::array prompts{
      Prompt{Control::Use, tr("Sketch")},
      Prompt{Control::Rotate, tr("Rotate"), true},
      Prompt{byPointer ? Control::Use : Control::Lift, tr("Erase"), false, Symbol::RightClick},
      Prompt{Control::Sweep, tr("Erase all"), true},
      Prompt{Control::Undo, tr("Undo"), true},
      Prompt{Control::Sketch, tr("Done"), true}};
  const std::optional<Control> clicked = drawPrompts(ui, prompts);
  const auto asked = [&](Control control) { return input[control].pressed || clicked == control; };

  const bool overGhost = onFloor_ && shift.sketch().ghostAt(cursor_);
  if (overGhost && (rightClicked || input[Control::Lift].held)) shift.perform(Action::eraseSketch(cursor_));
  if (asked(Control::Rotate) || (rightClicked && !overGhost)) facing_ = rightOf(facing_);
  if (asked(Control::Sweep)) shift.perform(Action::clearSketch());
  if (asked(Control::Undo)) shift.perform(input.shift ? Action::redoSketch() : Action::undoSketch());
  if (asked(Control::Redo)) shift.perform(Action::redoSketch());

  if (onFloor_ && (input[Control::Use].pressed || input[Button::Left].pressed)) drag_.emplace(cursor_);
  if (drag_) drag_->moveTo(cursor_);
  if (drag_ && !input[Control::Use].held && !input[Button::Left].held) {
    shift.perform(Action::sketch(pending()));
    drag_.reset();
  }
  ui.world.marks.grid = true;
  if (onFloor_ || drag_)
    for (const Placement& ghost : pending()) {
      const Obstacle obstacle = shift.factory().obstacleTo(ghost);
      const bool fits = obstacle == Obstacle::None || obstacle == Obstacle::Occupied;
      ui.world.marks.ghosts.push_back({ghost, fits ? GhostMark::Look::Allowed : GhostMark::Look::Refused});
    }
  return !asked(Control::Sketch) && !asked(Control::Pause);
}

} // namespace rush
