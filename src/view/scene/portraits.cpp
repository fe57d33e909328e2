#include "view/scene/portraits.h"

#include "view/gpu/canvas.h"
#include "view/map_color.h"
#include "view/measures.h"
#include "view/scene/scene.h"
#include "view/scene/shapes.h"

namespace rush::view {
namespace {

constexpr int iconSide = 160;
constexpr float iconHeading = -pi / 4 + 0.2F;
/// An icon is shown at a fraction of its size, so its outline starts out heavy.
constexpr float iconInk = 3.9F;

Picture smoothed(Stage& stage, const Eye& eye, const PixelRect& sheet) {
  Canvas fine(sheet.width() * 2, sheet.height() * 2);
  Canvas result(sheet.width(), sheet.height());
  stage.render(BothLayers, eye, sheet, fine, fine.bounds());
  fine.copyColorTo(result, fine.bounds(), result.bounds());
  return {sheet.width(), sheet.height(), result.pixels()};
}

/// Frames these points, and has `pose` add what lies within them.
template <class Pose>
Picture drawIcon(Materials& materials, const std::vector<Vec3>& points, Pose pose) {
  Eye eye(iconHeading, 1);
  Bounds seen;
  for (const Vec3& point : points) seen.add({point.dotProduct(eye.right), -point.dotProduct(eye.up), 0});
  eye.scale = (iconSide - 3 * iconInk) / std::max(seen.size().x, seen.size().y);
  eye.inkWidth = iconInk;
  const Vec3 corner = seen.middle() * eye.scale - Vec3(iconSide / 2.0F);

  Stage stage(materials);
  // The edge of the picture is ink, so clear ink blends in with no fringe.
  stage.backdrop = palette::ink.withAlpha(0);
  Drawing drawing(stage, StillLayer);
  drawing.begin(eye);
  pose(drawing);
  drawing.end();
  return smoothed(stage, eye,
                  PixelRect{0, 0, iconSide, iconSide}.moved(static_cast<int>(std::lround(corner.x)),
                                                            static_cast<int>(std::lround(corner.y))));
}

std::vector<Vec3> tileCorners(float height) {
  std::vector<Vec3> corners;
  for (const Facing side : allFacings)
    for (const float y : {0.0F, height})
      corners.push_back((wayOf(side) + wayOf(rightOf(side))) / 2 + above(y));
  return corners;
}

} // namespace

Picture drawModelIcon(Materials& materials, const Model& model, Color tint) {
  const Transform pose = placed(Vec3::ZERO, Facing::South);
  std::vector<Vec3> points;
  for (const Mesh& mesh : model.whole)
    for (const MeshVertex& vertex : mesh.vertices) points.push_back(pose * vertex.position);
  return drawIcon(materials, points, [&](Drawing& drawing) { drawing.add(model, pose, {.tint = tint}); });
}

Picture drawBeltIcon(Materials& materials, ModelLibrary& models, MachineKind kind) {
  return drawIcon(materials, tileCorners(0.28F), [&](Drawing& drawing) {
    const Conveyor belt{.machine = {.kind = kind, .facing = Facing::East}};
    addConveyor(drawing, models, belt);
    addChevrons(drawing, Pass::Paint, belt, 0.25, palette::cream);
  });
}

Picture drawWallIcon(Materials& materials) {
  return drawIcon(materials, tileCorners(innerWallHeight), [](Drawing& drawing) {
    addBlock(drawing, {{-0.5F, 0, -0.5F}, {0.5F, innerWallHeight, 0.5F}}, Color::hex(0xa9c4cf),
             Color::hex(0x5f8799));
  });
}

Picture drawLandIcon(Materials& materials, Ground ground) {
  constexpr float height = 0.15F;
  return drawIcon(materials, tileCorners(height), [ground](Drawing& drawing) {
    const Color color = landColorOf(ground) * 1.2F;
    addBlock(drawing, {{-0.5F, 0, -0.5F}, {0.5F, height, 0.5F}}, color, color * 0.8F);
    const Surface top{drawing, Pass::Paint, above(height)};
    for (const float place : {-0.25F, 0.25F}) {
      if (ground == Ground::Road) top.rectangle(place - 0.16F, -0.05F, place + 0.16F, 0.05F, palette::yellow);
      if (ground == Ground::Canal)
        top.bar(place - 0.15F, place / 2 + 0.15F, place + 0.15F, place / 2 - 0.15F, 0.07F, palette::white);
      if (ground == Ground::Yard) top.ring(0, 0.09F, palette::cream, 6);
    }
  });
}

Picture drawThumbnail(Materials& materials, ModelLibrary& models, const std::shared_ptr<const Level>& level) {
  const auto shift = std::make_shared<const Shift>(level);
  const ViewSettings settings{.quality = Quality::High, .reducedMotion = true};
  Scene scene(materials, models, *shift);
  Camera camera;
  camera.setViewport({480, 270});
  scene.direct(*shift, camera, settings);
  camera.frameWhole();
  camera.zoomBy(1.12F);
  camera.moveTo({static_cast<float>(level->floor.width) / 2 - 1.3F,
                 static_cast<float>(level->floor.height) / 2 - 1.3F});
  camera.settle();
  const Scene::Update update = scene.update({.shift = shift}, camera, settings);
  return smoothed(scene.stage(), update.eye, update.view);
}

} // namespace rush::view
