#include "ui/sandbox/minimap.h"

#include "ui/shift/prompts.h"

namespace rush {
namespace {

/// Clockwise from the north-west one.
std::array<Vec, 4> cornersOnCanvas(const Ui& ui, int width, int height) {
  const float east = static_cast<float>(width) - 0.5F;
  const float south = static_cast<float>(height) - 0.5F;
  return {ui.spotOf(FloorPoint{-0.5F, -0.5F}), ui.spotOf(FloorPoint{east, -0.5F}),
          ui.spotOf(FloorPoint{east, south}), ui.spotOf(FloorPoint{-0.5F, south})};
}

} // namespace

Box Minimap::box(const Ui& ui) { return ui.canvas.bounds().inset(hudMargin).cutRight(216).cutTop(132); }

void Minimap::draw(Ui& ui, const Shift& shift) {
  const Factory& factory = shift.factory();
  if (picture_.update(factory) > 0)
    texture_ = ui.renderer.paint("minimap", picture_.width(), picture_.height(), picture_.pixels().data());
  if (!picture_.upToDate(factory)) ui.wake();

  // The map is the main view shrunk, so it turns with that and shows it as a plain rectangle.
  const Box frame = box(ui);
  const int each = picture_.tilesPerPixel();
  std::array<Vec, 4> corners = cornersOnCanvas(ui, picture_.width() * each, picture_.height() * each);
  const Vec middle = (corners[0] + corners[2]) * 0.5F;
  Vec reach;
  for (const Vec corner : corners)
    reach = {std::max(reach.x, corner.x - middle.x), std::max(reach.y, corner.y - middle.y)};
  const float shrink = std::min((frame.width / 2 - 8) / reach.x, (frame.height / 2 - 8) / reach.y);
  const auto onMap = [&](Vec spot) { return frame.middle() + (spot - middle) * shrink; };

  ui.kit.panel(frame, paint::slate);
  for (Vec& corner : corners) corner = onMap(corner);
  ui.canvas.picture(corners, texture_);
  for (std::size_t side = 0; side < corners.size(); ++side)
    ui.canvas.stroke(std::array{corners[side], corners[(side + 1) % corners.size()]}, paint::ink, 2.5F);

  const Box all = ui.canvas.bounds();
  const Box inside = frame.inset(3);
  const Box seen = Box::around(onMap(all.middle()), std::clamp(all.width * shrink, 22.F, inside.width),
                               std::clamp(all.height * shrink, 16.F, inside.height))
                       .keptInside(inside);
  if (seen.width < inside.width || seen.height < inside.height) {
    ui.canvas.outline(seen, paint::ink, 3, 4.5F);
    ui.canvas.outline(seen, paint::white, 3, 2);
  }
  const CharacterPose pose = shift.poseOf();
  const Vec character = onMap(ui.spotOf(FloorPoint{pose.x, pose.y}));
  ui.canvas.disc(character, 5, paint::ink);
  ui.canvas.disc(character, 3.2F, paint::yellow);

  if (!ui.kit.touch(frame, {.focusable = false}).down) return;
  Camera& camera = ui.renderer.camera();
  camera.moveTo(
      camera.floorAt(ui.pixelOf(middle + (ui.kit.input().pointer - frame.middle()) * (1 / shrink))));
}

} // namespace rush
