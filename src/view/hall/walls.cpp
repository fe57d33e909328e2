#include "view/hall/hall.h"

namespace rush::view {
namespace {

constexpr float dadoHeight = 0.84F;
constexpr float skirting = 0.075F; ///< the ink line where a wall meets the floor, on each of them
constexpr float ledge = 0.06F;

/// The lower part of any wall's face, up to its stripe.
void paintDado(const StillLife& still, const Surface& face, const Vec3& normal, float from, float to,
               float height) {
  const HallStyle& style = still.moment.style;
  const Color light = still.moment.eye.lit(palette::white, normal);
  if (still.moment.close) face.tile(from, 0, to, height, style.lowerTiling, light);
  face.rectangle(from, height - 0.075F, to, height, style.stripe * light);
  face.rectangle(from, 0, to, skirting, palette::ink);
}

void paintTallWall(const StillLife& still, const OuterWall& wall, float from, float to) {
  const HallStyle& style = still.moment.style;
  Drawing& drawing = still.drawing;
  const Color light = still.moment.eye.lit(palette::white, -wall.outward).toward(palette::white, 0.25F);
  const Surface solid = wall.face(drawing, Pass::Solid);
  solid.rectangle(from, 0, to, dadoHeight, style.lowerWall * light);
  solid.rectangle(from, dadoHeight, to, wallHeight, style.upperWall * light);
  const Surface paint = wall.face(drawing, Pass::Paint);
  if (still.moment.close) paint.tile(from, dadoHeight, to, wallHeight, style.upperTiling, light);
  paintDado(still, paint, -wall.outward, from, to, dadoHeight);
  paint.rectangle(from, dadoHeight - 0.095F, to, dadoHeight - 0.075F, palette::ink.withAlpha(0.45F));
  paint.fade(from, wallHeight, to, 1.85F, palette::shadow.withAlpha(0.42F), palette::shadow.withAlpha(0));
  addBlock(drawing, wall.box(from, to, -ledge, wallThickness + ledge, wallHeight - 0.06F, wallHeight + 0.05F),
           style.cap, style.cap, wall.ends());

  const Transform onFloor = still.moment.eye.shadowOnto(0);
  const Vec3 lean = onFloor * above(wallHeight * 0.6F);
  if (const float reach = -lean.dotProduct(wall.outward); reach > 0)
    wall.ground(drawing, Pass::FlatShadow).rectangle(from, 0, to, -reach, palette::shadow);
}

void paintLowWall(const StillLife& still, const OuterWall& wall, int first, int last) {
  const HallStyle& style = still.moment.style;
  const float from = static_cast<float>(first) - 0.5F;
  const float to = static_cast<float>(last) + 0.5F;
  const float outside = wallThickness + ledge;
  addBlock(still.drawing, wall.box(from, to, 0, outside, -plinthDepth, 0), style.plinth * 1.35F, style.plinth,
           wall.ends() | sideBit(opposite(wall.side)));
  const Surface plinth = wall.face(still.drawing, Pass::Paint, outside);
  if (still.moment.close)
    plinth.tile(
        from, -plinthDepth, to, 0,
        {0.9F, plinthDepth / 2, 0.5F, 0.025F, palette::ink.withAlpha(0.45F), palette::ink.withAlpha(0.3F)});

  for (int start = first; start <= last; ++start) {
    if (wall.hasDoor(start)) continue;
    int end = start;
    while (end < last && !wall.hasDoor(end + 1)) ++end;
    const float runFrom = static_cast<float>(start) - 0.5F;
    const float runTo = static_cast<float>(end) + 0.5F;
    addBlock(still.drawing, wall.box(runFrom, runTo, 0, wallThickness, 0, lowWallHeight), style.cap,
             style.lowerWall, wall.ends());
    // Its own foot is hidden, so the ink line runs where it meets the floor in the picture.
    wall.ground(still.drawing, Pass::Paint, lowWallHeight).rectangle(runFrom, 0, runTo, 0.05F, palette::ink);
    start = end;
  }
}

/// The post where this wall meets the next one clockwise.
void paintCorner(const StillLife& still, const OuterWall& wall) {
  const OuterWall next(still.moment, rightOf(wall.side));
  const bool atEnd = next.outward.dotProduct(wall.along) > 0;
  if (!still.area.contains(wall.tile(atEnd ? wall.length - 1 : 0))) return;
  const HallStyle& style = still.moment.style;
  const float middle =
      atEnd ? static_cast<float>(wall.length) - 0.5F + wallThickness / 2 : -0.5F - wallThickness / 2;
  const auto post = [&](float half, float bottom, float top) {
    return wall.box(middle - half, middle + half, wallThickness / 2 - half, wallThickness / 2 + half, bottom,
                    top);
  };
  const float top = wall.tall || next.tall ? wallHeight + 0.04F : lowWallHeight + 0.06F;
  addBlock(still.drawing, post(0.23F, 0, top), style.pillar, style.pillar);
  addBlock(still.drawing, post(0.28F, top, top + 0.12F), style.cap, style.cap);
  if (!wall.tall || !next.tall)
    addBlock(still.drawing, post(0.28F, -plinthDepth, -0.002F), style.plinth * 1.35F, style.plinth);
}

void paintInnerWall(const StillLife& still, TilePos at) {
  const Moment& moment = still.moment;
  const HallStyle& style = moment.style;
  const auto walled = [&](TilePos tile) {
    return moment.factory.bounds().contains(tile) && moment.factory.groundAt(tile) == Ground::Wall;
  };
  Sides open = 0;
  for (const Facing side : allFacings)
    if (walled(step(at, side))) open |= sideBit(side);
  const Vec3 spot = spotOf(at);
  addBlock(still.drawing, {spot - Vec3(0.5F, 0, 0.5F), spot + Vec3(0.5F, innerWallHeight, 0.5F)},
           style.upperWall, style.lowerWall, open);
  const Vec3 top = spot + above(innerWallHeight);
  if (moment.close)
    Surface{still.drawing, Pass::Paint, Vec3(-0.5F, innerWallHeight, -0.5F)}.tile(
        spot.x, spot.z, spot.x + 1, spot.z + 1, style.upperTiling);

  constexpr float rim = 0.37F;
  const Vec3 lean = moment.eye.shadowOnto(0) * above(innerWallHeight);
  for (const Facing side : allFacings) {
    const Vec3 way = wayOf(side);
    const Surface cap = Surface::level(still.drawing, Pass::Gleam, top, way);
    if (walled(step(at, side))) {
      if (walled(step(at, rightOf(side))) && !walled(step(step(at, side), rightOf(side))))
        cap.rectangle(rim, rim, 0.5F, 0.5F, style.cap);
      continue;
    }
    cap.rectangle(-0.5F, rim, 0.5F, 0.5F, style.cap);
    const Surface ground = Surface::level(still.drawing, Pass::Gleam, spot, way);
    ground.rectangle(-0.5F - skirting / 2, 0.5F, 0.5F + skirting / 2, 0.5F + skirting / 2, palette::ink);
    ground.fade(-0.5F, 0.5F, 0.5F, 0.8F, palette::shadow.withAlpha(0.14F), palette::shadow.withAlpha(0));
    const Vec3 left = ground.at(-0.5F, 0.5F);
    const Vec3 right = ground.at(0.5F, 0.5F);
    if (lean.dotProduct(way) > 0)
      still.drawing.quad(Pass::FlatShadow, {left, right, right + lean, left + lean}, palette::shadow);
    if (!faces(moment.eye, side)) continue;
    const float place = spot.dotProduct(ground.across);
    const Surface face{still.drawing, Pass::Paint, spot + way * 0.5F - ground.across * place, ground.across,
                       Vec3::UNIT_Y};
    paintDado(still, face, way, place - 0.5F, place + 0.5F, innerWallHeight - 0.09F);
    face.rectangle(place - 0.5F, innerWallHeight - 0.09F, place + 0.5F, innerWallHeight,
                   moment.eye.lit(style.cap, way));
  }
}

} // namespace

void paintWalls(const StillLife& still) {
  for (const Facing side : allFacings) {
    const OuterWall wall(still.moment, side);
    const auto [first, last] = wall.spanIn(still.area);
    if (first > last) continue;
    paintYard(still, wall);
    paintCorner(still, wall);
    if (!wall.tall) {
      paintLowWall(still, wall, first, last);
      continue;
    }
    const float from = static_cast<float>(first) - 0.5F;
    const float to = static_cast<float>(last) + 0.5F;
    paintTallWall(still, wall, from, to);
    wall.ground(still.drawing, Pass::Gleam).rectangle(from, 0, to, -skirting, palette::ink);
    paintFittings(still, wall);
  }
  still.area.forEach([&](TilePos at) {
    if (still.moment.factory.groundAt(at) == Ground::Wall) paintInnerWall(still, at);
  });
}

} // namespace rush::view
