#include "ui/editor/wall_handles.h"

#include "base/translate.h"
#include "ui/editor/tools.h"
#include "ui/floor/speech.h"
#include "view/measures.h"

namespace rush {
namespace {

constexpr float radius = 13;
/// In the order of Facing.
constexpr std::array letters{trNoop("N"), trNoop("E"), trNoop("S"), trNoop("W")};
constexpr std::array tips{trNoop("Drag to move the north wall"), trNoop("Drag to move the east wall"),
                          trNoop("Drag to move the south wall"), trNoop("Drag to move the west wall")};

/// On the wall's top or at its foot, as near the middle of the view as it gets.
Vec spotOfKnob(FloorView& view, TileRect bounds, Facing side) {
  const TilePos way = step({}, side);
  const auto coordinate = [](int outward, int last, float middle, bool whole) {
    const auto end = static_cast<float>(last);
    if (outward != 0) return outward < 0 ? -0.65F : end + 0.65F;
    return whole ? end * 0.75F : std::clamp(middle, 0.F, end);
  };
  const Camera& camera = view.camera;
  const bool whole = camera.visibleTiles() == bounds;
  const FloorPoint point{coordinate(way.x, bounds.last.x, camera.middle().x, whole),
                         coordinate(way.y, bounds.last.y, camera.middle().y, whole)};
  const Vec outward = view.spotOf(way) - view.spotOf(TilePos{});
  const float height = camera.showsMap() ? 0 : outward.y < 0 ? view::wallHeight : -view::plinthDepth;
  return view.spotOf(point, height) + outward * (radius / outward.length());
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

void drawOutline(FloorView& view, TileRect area) {
  const FloorPoint first{FloorPoint::of(area.first).x - 0.5F, FloorPoint::of(area.first).y - 0.5F};
  const FloorPoint last{FloorPoint::of(area.last).x + 0.5F, FloorPoint::of(area.last).y + 0.5F};
  const std::array corners{view.spotOf(first), view.spotOf(FloorPoint{last.x, first.y}), view.spotOf(last),
                           view.spotOf(FloorPoint{first.x, last.y}), view.spotOf(first)};
  view.canvas.polygon(std::span(corners).first(4), paint::blue.faded(0.25F));
  view.canvas.stroke(corners, paint::ink, 7);
  view.canvas.stroke(corners, paint::yellow, 3);
  drawSpeech(view.kit, view.kit.input().pointer - Vec{0, 8},
             fmt::format("{} × {}", area.last.x - area.first.x + 1, area.last.y - area.first.y + 1),
             paint::yellow);
}

} // namespace

void WallHandles::frame(FloorView& view, Box room, Document& document, const FloorPlan& floor) {
  const Input& input = view.kit.input();
  const TileRect bounds = boundsOf(floor);
  const FloorPoint pointed = view.camera.floorAt(view.pixelOf(input.pointer));
  for (const Facing side : allFacings) {
    const Vec spot = spotOfKnob(view, bounds, side);
    // A hidden knob keeps its place in the order of widgets.
    const Box box = room.contains(spot) ? Box::around(spot, 2 * radius + 6, 2 * radius + 6) : Box{};
    const char* tip = tr(tips[static_cast<std::size_t>(side)]);
    view.kit.name(box, tip);
    const Touch touch = view.kit.touch(box, byPointer);
    if (touch.down && !held_) {
      held_ = side;
      heldAt_ = pointed;
    }
    if (box.width == 0) continue;
    if (touch.lit && !held_) view.kit.tip(box, tip);
    view.canvas.disc(spot, radius + 2.5F + 2 * touch.glow, paint::ink);
    view.canvas.disc(spot, radius + 2 * touch.glow,
                     touch.lit || held_ == side ? paint::yellow : paint::cream);
    view.canvas.text(box, tr(letters[static_cast<std::size_t>(side)]),
                     {Type::Caption, paint::ink, Align::Centre});
  }
  if (!held_) return;
  const TileRect area = withWallMoved(bounds, *held_, heldAt_, pointed);
  if (input[Button::Left].held) return drawOutline(view, area);
  held_.reset();
  if (input[Button::Left].released && !input.interrupted && area != bounds) resizeFloor(document, area);
}

} // namespace rush
