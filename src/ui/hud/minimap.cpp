#include "ui/hud/minimap.h"

#include "ui/hud/crew_cards.h"
#include "ui/kit/prompts.h"

namespace rush {
namespace {

/// Clockwise from the north-west one.
std::array<Vec, 4> cornersOnCanvas(const FloorView& view, int width, int height) {
  const float east = static_cast<float>(width) - 0.5F;
  const float south = static_cast<float>(height) - 0.5F;
  return {view.spotOf(FloorPoint{-0.5F, -0.5F}), view.spotOf(FloorPoint{east, -0.5F}),
          view.spotOf(FloorPoint{east, south}), view.spotOf(FloorPoint{-0.5F, south})};
}

} // namespace

Box Minimap::box(const Kit& kit) { return kit.canvas.bounds().inset(hudMargin).cutRight(216).cutTop(132); }

void Minimap::draw(FloorView& view, const Shift& shift, Box frame) {
  const Factory& factory = shift.factory();
  if (picture_.update(factory) > 0)
    texture_ = view.paint("minimap", picture_.width(), picture_.height(), picture_.pixels().data());
  if (!picture_.upToDate(factory)) view.kit.wake();

  // The map is the main view shrunk, so it turns with that and shows it as a plain rectangle.

  const int each = picture_.tilesPerPixel();
  std::array<Vec, 4> corners = cornersOnCanvas(view, picture_.width() * each, picture_.height() * each);
  const Vec middle = (corners[0] + corners[2]) * 0.5F;
  Vec reach;
  for (const Vec corner : corners)
    reach = {std::max(reach.x, corner.x - middle.x), std::max(reach.y, corner.y - middle.y)};
  const float shrink = std::min((frame.width / 2 - 8) / reach.x, (frame.height / 2 - 8) / reach.y);
  const auto onMap = [&](Vec spot) { return frame.middle() + (spot - middle) * shrink; };

  view.kit.panel(frame, paint::slate);
  for (Vec& corner : corners) corner = onMap(corner);
  view.canvas.picture(corners, texture_);
  for (std::size_t side = 0; side < corners.size(); ++side)
    view.canvas.stroke(std::array{corners[side], corners[(side + 1) % corners.size()]}, paint::ink, 2.5F);

  const Box all = view.canvas.bounds();
  const Box inside = frame.inset(3);
  const Box seen = Box::around(onMap(all.middle()), std::clamp(all.width * shrink, 22.F, inside.width),
                               std::clamp(all.height * shrink, 16.F, inside.height))
                       .keptInside(inside);
  if (seen.width < inside.width || seen.height < inside.height) {
    view.canvas.outline(seen, paint::ink, 3, 4.5F);
    view.canvas.outline(seen, paint::white, 3, 2);
  }
  for (const Player& player : shift.players()) {
    const CharacterPose pose = shift.poseOf(player.id);
    const Vec character = onMap(view.spotOf(FloorPoint{pose.x, pose.y}));
    view.canvas.disc(character, 5, paint::ink);
    view.canvas.disc(character, 3.2F, crewPaint(player.id));
  }

  if (!view.kit.touch(frame, {.focusable = false}).down) return;
  Camera& camera = view.camera;
  camera.moveTo(
      camera.floorAt(view.pixelOf(middle + (view.kit.input().pointer - frame.middle()) * (1 / shrink))));
}

} // namespace rush
