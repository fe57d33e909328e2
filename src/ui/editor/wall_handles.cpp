#include "ui/editor/wall_handles.h"

#include "base/translate.h"
#include "ui/editor/tools.h"
#include "ui/shift/speech.h"
#include "view/measures.h"

namespace rush {
namespace {

constexpr float radius = 13;
/// In the order of Facing.
constexpr std::array letters{trNoop("N"), trNoop("E"), trNoop("S"), trNoop("W")};
constexpr std::array tips{trNoop("Drag to move the north wall"), trNoop("Drag to move the east wall"),
                          trNoop("Drag to move the south wall"), trNoop("Drag to move the west wall")};

/// On the wall's top or at its foot, as near the middle of the view as it gets.
Vec spotOfKnob(Ui& ui, TileRect bounds, Facing side) {
  const TilePos way = step({}, side);
  const auto coordinate = [](int outward, int last, float middle, bool whole) {
    const auto end = static_cast<float>(last);
    if (outward != 0) return outward < 0 ? -0.65F : end + 0.65F;
    return whole ? end * 0.75F : std::clamp(middle, 0.F, end);
  };
  const Camera& camera = ui.renderer.camera();
  const bool whole = camera.visibleTiles() == bounds;
  const FloorPoint point{coordinate(way.x, bounds.last.x, camera.middle().x, whole),
                         coordinate(way.y, bounds.last.y, camera.middle().y, whole)};
  const Vec outward = ui.spotOf(way) - ui.spotOf(TilePos{});
  const float height = camera.showsMap() ? 0 : outward.y < 0 ? view::wallHeight : -view::plinthDepth;
  return ui.spotOf(point, height) + outward * (radius / outward.length());
}

TileRect withWallMoved(TileRect area, Facing side, FloorPoint from, FloorPoint to) {
  const bool across = side == Facing::East || side == Facing::West;
  int TilePos::*axis = across ? &TilePos::x : &TilePos::y;
  const auto tiles =
      static_cast<int>(std::lround(std::clamp(across ? to.x - from.x : to.y - from.y, -1e4F, 1e4F)));
  const int last = area.last.*axis;
  if (side == Facing::East || side == Facing::South)
    area.last.*axis = std::clamp(last + tiles, smallestFloorSide - 1, largestFloorSide - 1);
  else
    area.first.*axis = std::clamp(tiles, last + 1 - largestFloorSide, last + 1 - smallestFloorSide);
  return area;
}

void drawOutline(Ui& ui, TileRect area) {
  const FloorPoint first{FloorPoint::of(area.first).x - 0.5F, FloorPoint::of(area.first).y - 0.5F};
  const FloorPoint last{FloorPoint::of(area.last).x + 0.5F, FloorPoint::of(area.last).y + 0.5F};
  const std::array corners{ui.spotOf(first), ui.spotOf(FloorPoint{last.x, first.y}), ui.spotOf(last),
                           ui.spotOf(FloorPoint{first.x, last.y}), ui.spotOf(first)};
  ui.canvas.polygon(std::span(corners).first(4), paint::blue.faded(0.25F));
  ui.canvas.stroke(corners, paint::ink, 7);
  ui.canvas.stroke(corners, paint::yellow, 3);
  drawSpeech(ui, ui.kit.input().pointer - Vec{0, 8},
             fmt::format("{} × {}", area.last.x - area.first.x + 1, area.last.y - area.first.y + 1),
             paint::yellow);
}

} // namespace

void WallHandles::frame(Ui& ui, Box room, Document& document, const FloorPlan& floor) {
  const Input& input = ui.kit.input();
  const TileRect bounds = boundsOf(floor);
  const FloorPoint pointed = ui.renderer.camera().floorAt(ui.pixelOf(input.pointer));
  for (const Facing side : allFacings) {
    const Vec spot = spotOfKnob(ui, bounds, side);
    // A hidden knob keeps its place in the order of widgets.
    const Box box = room.contains(spot) ? Box::around(spot, 2 * radius + 6, 2 * radius + 6) : Box{};
    const char* tip = tr(tips[static_cast<std::size_t>(side)]);
    ui.kit.name(box, tip);
    const Touch touch = ui.kit.touch(box, byPointer);
    if (touch.down && !held_) {
      held_ = side;
      heldAt_ = pointed;
    }
    if (box.width == 0) continue;
    if (touch.lit && !held_) ui.kit.tip(box, tip);
    ui.canvas.disc(spot, radius + 2.5F + 2 * touch.glow, paint::ink);
    ui.canvas.disc(spot, radius + 2 * touch.glow, touch.lit || held_ == side ? paint::yellow : paint::cream);
    ui.canvas.text(box, tr(letters[static_cast<std::size_t>(side)]),
                   {Type::Caption, paint::ink, Align::Centre});
  }
  if (!held_) return;
  const TileRect area = withWallMoved(bounds, *held_, heldAt_, pointed);
  if (input[Button::Left].held) return drawOutline(ui, area);
  held_.reset();
  if (input[Button::Left].released && !input.interrupted && area != bounds) resizeFloor(document, area);
}

} // namespace rush
