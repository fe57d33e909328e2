#include "ui/tools/brush_controls.h"

#include "base/translate.h"
#include "game/building/run.h"
#include "ui/floor/aiming.h"
#include "ui/floor/speech.h"

namespace rush {
namespace {

using Kind = SandboxTool::Kind;
using Look = TileMark::Look;

/// A larger paste is shown by its outline alone, so that a frame never costs what the clipboard holds.
constexpr std::size_t largestGhostedPaste = 2000;

bool coversAnArea(Kind kind) {
  return kind == Kind::Deposit || kind == Kind::Eraser || kind == Kind::Copy || kind == Kind::Cut;
}

/// For the brushes that paint.
FloorEdit painting(const SandboxTool& brush, TileRect area) {
  switch (brush.kind) {
  case Kind::Deposit: return FloorEdit::deposit(area, brush.item);
  case Kind::Intake: return FloorEdit::intake({area.first, {brush.item}});
  case Kind::Outtake: return FloorEdit::outtake({area.first});
  default: return FloorEdit::wall(area);
  }
}

/// A wall follows the drag, and a door goes where that ends.
std::vector<TileRect> paintedBy(Kind kind, const DragPath& drag) {
  if (coversAnArea(kind)) return {drag.area()};
  if (kind != Kind::Wall) return {{drag.end(), drag.end()}};
  std::vector<TileRect> legs;
  for (const Placement& tile : runThrough({}, drag.corners())) {
    const bool inLine =
        !legs.empty() && ((legs.back().first.x == tile.at.x && legs.back().last.x == tile.at.x) ||
                          (legs.back().first.y == tile.at.y && legs.back().last.y == tile.at.y));
    if (inLine)
      legs.back().last = tile.at;
    else
      legs.push_back({tile.at, tile.at});
  }
  for (TileRect& leg : legs) leg = TileRect::between(leg.first, leg.last);
  return legs;
}

} // namespace

void BrushControls::setClipboard(Blueprint blueprint) {
  clipboard_ = std::move(blueprint);
  checked_.reset();
}

TilePos BrushControls::pasteCorner(TilePos at) const {
  return {at.x - clipboard_.width / 2, at.y - clipboard_.height / 2};
}

bool BrushControls::act(FloorView& view, const SandboxTool& brush) {
  const Input& input = view.kit.input();
  const bool area = coversAnArea(brush.kind);
  pointing_.update(view, actor_.shift(), Pick::Machines, tileMeant(actor_.shift(), actor_.id()));
  const FloorPoint way = wayWalked(view);
  actor_.perform(Action::steer(way.x, way.y));

  const std::optional<TilePos> at = pointing_.tile();
  // An area may be begun off the floor, which makes it easy to take in the edges.
  const bool onFloor = at || (area && !view.kit.pointerCovered());
  if (onFloor && (input[Button::Left].pressed || input[Control::Use].pressed)) pointing_.beginDrag();
  if (input[Button::Left].held || input[Control::Use].held) return false;
  const std::optional<DragPath> done = pointing_.endDrag();
  return done && (at || done->moved()) && apply(view.kit, brush, *done);
}

bool BrushControls::apply(Kit& kit, const SandboxTool& brush, const DragPath& drag) {
  const TileRect area = drag.area();
  if (brush.kind == Kind::Copy || brush.kind == Kind::Cut) {
    Blueprint copy = cropped(copyArea(actor_.shift().factory(), area));
    if (copy.empty()) {
      kit.notify(tr("There is nothing to copy there."));
      return false;
    }
    setClipboard(std::move(copy));
    if (brush.kind == Kind::Cut) actor_.perform(Action::rebuild(FloorEdit::eraseAll(area)));
    return true;
  }
  if (brush.kind == Kind::Eraser) {
    actor_.perform(Action::rebuild(FloorEdit::erase(area)));
  } else if (brush.kind == Kind::Paste) {
    actor_.perform(Action::rebuild(FloorEdit::paste(clipboard_, pasteCorner(drag.end()))));
  } else {
    bool painted = false;
    for (const TileRect leg : paintedBy(brush.kind, drag)) {
      FloorEdit edit = painting(brush, leg);
      edit.continuesStroke = painted;
      painted |= actor_.perform(Action::rebuild(edit));
    }
  }
  return false;
}

void BrushControls::preview(FloorView& view, const SandboxTool& brush) {
  Marks& marks = view.marks;
  const std::optional<DragPath> path = pointing_.path();
  if (!path) return;
  const DragPath& drag = *path;
  const TilePos at = drag.end();
  if (brush.kind == Kind::Paste) return previewPaste(view, pasteCorner(at));

  Look look = brush.kind == Kind::Eraser ? Look::Sweep : Look::Selection;
  if (brush.kind != Kind::Eraser && brush.kind != Kind::Copy && brush.kind != Kind::Cut) {
    const bool oneTile = !drag.moved() || brush.kind == Kind::Intake || brush.kind == Kind::Outtake;
    const bool inTheWay = oneTile && !actor_.query(Action::rebuild(painting(brush, {at, at}))).tiles.empty();
    look = inTheWay ? Look::Refused : Look::Allowed;
  }
  for (const TileRect area : paintedBy(brush.kind, drag)) marks.tiles.push_back({area, look});
  if (drag.moved() && coversAnArea(brush.kind))
    drawSpeech(
        view.kit, view.spotOf(at, 0.8F),
        fmt::format("{} × {}", std::abs(at.x - drag.start().x) + 1, std::abs(at.y - drag.start().y) + 1),
        paint::cream, Type::Caption);
}

void BrushControls::previewPaste(FloorView& view, TilePos corner) {
  Marks& marks = view.marks;
  marks.tiles.push_back(
      {{corner, {corner.x + clipboard_.width - 1, corner.y + clipboard_.height - 1}}, Look::Selection});
  if (clipboard_.machines.size() + clipboard_.tiles.size() > largestGhostedPaste) return;
  const std::uint32_t revision = actor_.shift().factory().revision();
  if (!checked_ || checked_->corner != corner || checked_->revision != revision) {
    const std::vector<TilePos> tiles =
        actor_.query(Action::rebuild(FloorEdit::paste(clipboard_, corner))).tiles;
    checked_ = PasteCheck{corner, revision, {tiles.begin(), tiles.end()}};
  }
  const std::set<TilePos>& leftOut = checked_->leftOut;
  const Blueprint placed = movedTo(clipboard_, corner);
  for (const TileState& tile : placed.tiles)
    marks.tiles.push_back({{tile.at, tile.at},
                           leftOut.contains(tile.at)      ? Look::Refused
                           : tile.ground == Ground::Floor ? Look::Range
                                                          : Look::Allowed});
  for (const Placement& machine : placed.machines)
    marks.ghosts.push_back(
        {machine, leftOut.contains(machine.at) ? GhostMark::Look::Refused : GhostMark::Look::Allowed});
}

std::vector<Prompt> BrushControls::prompts(const SandboxTool& brush) const {
  std::vector<Prompt> list;
  switch (brush.kind) {
  case Kind::Eraser: list = {{Control::Use, tr("Erase")}}; break;
  case Kind::Copy: list = {{Control::Use, tr("Drag to copy")}}; break;
  case Kind::Cut: list = {{Control::Use, tr("Drag to cut")}}; break;
  case Kind::Paste:
    list = {{Control::Use, tr("Paste")},
            {Control::Rotate, tr("Rotate"), true},
            {Control::Mirror, tr("Mirror"), true},
            {Control::Blueprints, tr("Keep as blueprint"), true}};
    break;
  case Kind::Intake: list = {{Control::Use, tr("Place")}, {Control::Configure, tr("Set item"), true}}; break;
  case Kind::Outtake: list = {{Control::Use, tr("Place")}}; break;
  default: list = {{Control::Use, tr("Drag to lay")}};
  }
  list.push_back({Control::Lift, tr("Put back"), true});
  actor_.promptRewinding(list);
  return list;
}

} // namespace rush
