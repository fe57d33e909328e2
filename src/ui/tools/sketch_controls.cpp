#include "ui/tools/sketch_controls.h"

#include "base/translate.h"
#include "game/building/run.h"
#include "ui/floor/aiming.h"
#include "ui/kit/key_caps.h"
#include "ui/kit/prompts.h"

namespace rush {

SketchControls::SketchControls(Actor actor) : actor_(std::move(actor)), cursor_(actor_.player().tile()) {
  const auto offer = [&](MachineKind kind, ItemId item) {
    const Placement brush{.kind = kind, .item = kind == MachineKind::Node ? item : noItem};
    if (kind != MachineKind::Worker && std::find(kinds_.begin(), kinds_.end(), brush) == kinds_.end())
      kinds_.push_back(brush);
  };
  offer(MachineKind::Belt, noItem);
  for (const Rack& rack : actor_.shift().level().racks) offer(rack.machine, rack.item);
  for (const Placement& machine : actor_.shift().level().machines)
    if (!machine.fixed) offer(machine.kind, machine.item);
}

TilePos SketchControls::steppedCursor(FloorView& view) {
  const Input& input = view.kit.input();
  Camera& camera = view.camera;

  TilePos wanted = cursor_;
  if (const Vec walk = input.walk(); walk.length() > 0.4F) {
    // The short wait lets the second key of a diagonal arrive.
    walkedFor_ += view.kit.seconds();
    const FloorPoint way = camera.floorDirection({walk.x, walk.y});
    // A single key points between two lines of the grid, and stands for the one clockwise of it.
    travel_ = nearestFacing(way.x - 0.2F * way.y, way.y + 0.2F * way.x);
    untilStep_ -= view.kit.seconds();
    if (walkedFor_ > 0.05F && untilStep_ <= 0) {
      wanted = step(cursor_, travel_);
      untilStep_ = walkedFor_ < 0.2F ? 0.25F : 0.09F;
    }
  } else {
    if (walkedFor_ > 0 && walkedFor_ <= 0.05F) wanted = step(cursor_, travel_);
    walkedFor_ = untilStep_ = 0;
  }
  wanted = nearestTile(actor_.shift().factory().bounds(), wanted);
  const Box middle =
      view.canvas.bounds().inset(view.canvas.bounds().width / 10, view.canvas.bounds().height / 8);
  if (actor_.accompanied()) return view.canvas.bounds().contains(view.spotOf(wanted)) ? wanted : cursor_;
  if (wanted != cursor_ && !middle.contains(view.spotOf(wanted))) camera.moveTo(FloorPoint::of(wanted));
  return wanted;
}

void SketchControls::widgets(FloorView& view) {
  if (actor_.accompanied()) return;
  const int count = static_cast<int>(kinds_.size());
  const float side = std::min(54.F, (view.canvas.bounds().width - 630) / count - 12);
  Box bar =
      view.canvas.bounds().inset(hudMargin).cutBottom(side + 26).centred((side + 12) * count + 58, side + 26);
  view.kit.panel(bar, paint::blue.mixed(paint::cream, 0.7F));
  bar = bar.inset(10, 12).moved(0, -2);
  view.canvas.text({bar.x - 100, bar.y - 44, bar.width + 200, 26},
                   trData(actor_.shift().level().catalog->machine(kinds_[chosen_].kind).name),
                   {Type::Label, paint::cream, Align::Centre, true});
  drawCap(view.kit, bar.cutLeft(40, 10).centred(capWidth(view.kit, Control::Configure, 26), 26),
          Control::Configure);
  for (int index = 0; index < count; ++index) {
    const MachineKind kind = kinds_[index].kind;
    if (view.kit.button(bar.column(index, count, 12), {},
                        {.paint = static_cast<std::size_t>(index) == chosen_ ? paint::yellow : paint::white,
                         .picture = view.icon(kind),
                         .rules = {.focusable = false},
                         .tip = trData(actor_.shift().level().catalog->machine(kind).name)}))
      chosen_ = index;
  }
}

std::vector<Placement> SketchControls::ghostsFor(const DragPath& drag) const {
  Placement brush = kinds_[chosen_];
  brush.facing = facing_;
  if (brush.kind == MachineKind::Tunnel) brush.span = 2;
  return drag.machines(brush);
}

void SketchControls::act(FloorView& view, bool rightClicked) {
  const Input& input = view.kit.input();
  const Shift& shift = actor_.shift();
  pointing_.update(view, shift, Pick::Ground, steppedCursor(view));
  const std::optional<TilePos> at = pointing_.tile();
  if (at && std::exchange(cursor_, *at) != *at && !pointing_.drag())
    facing_ = suitedFacing(shift, {kinds_[chosen_].kind, cursor_, facing_});

  const bool overGhost = at && shift.sketch().ghostAt(*at);
  if (overGhost && (rightClicked || input[Control::Lift].held)) actor_.perform(Action::eraseSketch(cursor_));
  if (rightClicked && !overGhost) command(Control::Rotate, false);
  for (const ControlInfo& info : allControls())
    if (input[info.control].pressed) command(info.control, input.shift);

  if (at && (input[Control::Use].pressed || input[Button::Left].pressed)) pointing_.beginDrag();
  if (input[Control::Use].held || input[Button::Left].held) return;
  if (const std::optional<DragPath> drag = pointing_.endDrag())
    actor_.perform(Action::sketch(ghostsFor(*drag)));
}

void SketchControls::command(Control control, bool reversed) {
  switch (control) {
  case Control::Rotate: facing_ = turned(facing_, reversed ? 3 : 1); break;
  case Control::Configure: chosen_ = (chosen_ + (reversed ? kinds_.size() - 1 : 1)) % kinds_.size(); break;
  case Control::Sweep: actor_.perform(Action::clearSketch()); break;
  case Control::Undo: actor_.perform(reversed ? Action::redoSketch() : Action::undoSketch()); break;
  case Control::Redo: actor_.perform(Action::redoSketch()); break;
  default: done_ |= control == Control::Sketch || control == Control::Pause;
  }
}

void SketchControls::draw(FloorView& view) const {
  view.marks.grid = true;
  const std::optional<DragPath> path = pointing_.path();
  if (!path) return;
  for (const Placement& ghost : ghostsFor(*path)) {
    const Obstacle obstacle = actor_.shift().factory().obstacleTo(ghost);
    const bool fits = obstacle == Obstacle::None || obstacle == Obstacle::Occupied;
    view.marks.ghosts.push_back({ghost, fits ? GhostMark::Look::Allowed : GhostMark::Look::Refused});
  }
}

Held SketchControls::held(FloorView& view) const {
  const MachineKind kind = kinds_[chosen_].kind;
  return {trf("Sketch: {}", trData(actor_.shift().level().catalog->machine(kind).name)), view.icon(kind)};
}

std::vector<Prompt> SketchControls::prompts(const FloorView& view) const {
  const bool byPointer = view.kit.manner().device == Device::Pointer;
  std::vector<Prompt> prompts{
      {Control::Use, tr("Sketch")},
      {Control::Rotate, tr("Rotate"), true},
      {byPointer ? Control::Use : Control::Lift, tr("Erase"), false, Symbol::RightClick},
      {Control::Sweep, tr("Erase all"), true}};
  if (actor_.may(Action::redoSketch())) prompts.push_back({Control::Redo, tr("Redo"), true});
  if (actor_.may(Action::undoSketch())) prompts.push_back({Control::Undo, tr("Undo"), true});
  prompts.insert(actor_.accompanied() ? prompts.begin() + 1 : prompts.end(),
                 {Control::Sketch, tr("Done"), true});
  if (actor_.accompanied())
    prompts.insert(prompts.begin() + 1, {Control::Configure, tr("Next machine"), true});
  return prompts;
}

} // namespace rush
