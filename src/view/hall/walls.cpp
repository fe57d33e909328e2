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
  if (still.moment.detailed) face.tile(from, 0, to, height, style.lowerTiling, light);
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
  if (still.moment.detailed) paint.tile(from, dadoHeight, to, wallHeight, style.upperTiling, light);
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
  if (still.moment.detailed)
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
    // A near wall's foot is hidden, so the ink line runs where it meets the floor in the picture.
    if (faces(still.moment.eye, wall.side)) {
      wall.ground(still.drawing, Pass::Paint, lowWallHeight)
          .rectangle(runFrom, 0, runTo, 0.05F, palette::ink);
    } else {
      wall.face(still.drawing, Pass::Paint).rectangle(runFrom, 0, runTo, skirting, palette::ink);
      wall.ground(still.drawing, Pass::Gleam).rectangle(runFrom, 0, runTo, -skirting, palette::ink);
    }
    start = end;
  }
}

/// The post where this wall meets the next one clockwise.
void paintCorner(const StillLife& still, const OuterWall& wall) {
  using End = OuterWall::End;
  const int way = wall.clockwise();
  const int index = way > 0 ? wall.last : wall.first;
  if (!still.area.contains(wall.tile(index))) return;
  const End end = wall.endToward(way);
  const TilePos beyond = wall.tile(index + way);
  const OuterWall next =
      end == End::OuterCorner   ? OuterWall(still.moment, rightOf(wall.side), wall.tile(index))
      : end == End::InnerCorner ? OuterWall(still.moment, leftOf(wall.side), step(beyond, wall.side))
                                : OuterWall(still.moment, wall.side, beyond);
  const HallStyle& style = still.moment.style;
  const bool pastEnd = end == End::OuterCorner || (end == End::OtherHeight && next.tall);
  const float middle = static_cast<float>(index) +
                       static_cast<float>(way) * (0.5F + (pastEnd ? 1.0F : -1.0F) * wallThickness / 2);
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

/// A wall inside is thinner than its tile, and stands on a kerb that fills it.
class InnerWall {
public:
  InnerWall(const StillLife& still, TilePos at) : still_(still), style_(still.moment.style), at_(at) {}

  void paint() const {
    paintKerb();
    for (int row = -1; row <= 1; ++row)
      for (int column = -1; column <= 1; ++column)
        if (filled({column, row})) paintNinth({column, row});
    const bool runsEast = filled({-1, 0}) && filled({1, 0});
    const bool runsSouth = filled({0, -1}) && filled({0, 1});
    const bool thick = filled({-1, -1}) || filled({1, -1}) || filled({-1, 1}) || filled({1, 1});
    const bool midSpan = runsEast ? at_.x % 4 == 2 && walled({-2, 0}) && walled({2, 0})
                                  : at_.y % 4 == 2 && walled({0, -2}) && walled({0, 2});
    if (!thick && (runsEast == runsSouth || midSpan)) paintPost();
  }

private:
  static constexpr float kerbHeight = 0.1F;
  static constexpr float dado = 0.5F;
  static constexpr float half = 0.24F;

  bool walled(TilePos offset) const {
    const Factory& factory = still_.moment.factory;
    const TilePos tile{at_.x + offset.x, at_.y + offset.y};
    return !factory.isIndoors(tile) || factory.groundAt(tile) == Ground::Wall;
  }
  /// Whether the wall covers this ninth of the tile. Past the tile, it goes on as it ends.
  bool filled(TilePos ninth) const {
    const TilePos own{std::clamp(ninth.x, -1, 1), std::clamp(ninth.y, -1, 1)};
    return walled({own.x, 0}) && walled({0, own.y}) && walled(own);
  }

  void paintKerb() const {
    const Vec3 spot = spotOf(at_);
    Sides open = 0;
    for (const Facing side : allFacings) {
      if (walled(step({}, side))) {
        open |= sideBit(side);
        continue;
      }
      const Surface ground = Surface::level(still_.drawing, Pass::Gleam, spot, wayOf(side));
      ground.rectangle(-0.5F - skirting / 2, 0.5F, 0.5F + skirting / 2, 0.5F + skirting / 2, palette::ink);
      ground.fade(-0.5F, 0.5F, 0.5F, 0.8F, palette::shadow.withAlpha(0.14F), palette::shadow.withAlpha(0));
    }
    addBlock(still_.drawing, {spot - Vec3(0.5F, 0, 0.5F), spot + Vec3(0.5F, kerbHeight, 0.5F)},
             style_.plinth.toward(style_.floor, 0.55F), style_.plinth, open);
  }

  void paintNinth(TilePos ninth) const {
    constexpr std::array edges{-0.5F, -half, half, 0.5F};
    const Eye& eye = still_.moment.eye;
    const Bounds box{spotOf(at_) + Vec3(edges[ninth.x + 1], kerbHeight, edges[ninth.y + 1]),
                     spotOf(at_) + Vec3(edges[ninth.x + 2], innerWallHeight, edges[ninth.y + 2])};
    Sides open = 0;
    for (const Facing side : allFacings) {
      const TilePos next = step(ninth, side);
      const bool cutOff = std::max(std::abs(next.x), std::abs(next.y)) > 1 && faces(eye, side) &&
                          !still_.moment.factory.isIndoors(step(at_, side));
      if (filled(next) && !cutOff) open |= sideBit(side);
    }
    addBlock(still_.drawing, box, style_.innerTop, style_.upperWall, open);
    for (const Facing side : allFacings)
      if ((open & sideBit(side)) == 0) paintFace(box, side);
  }

  void paintFace(const Bounds& box, Facing side) const {
    const Eye& eye = still_.moment.eye;
    const Vec3 way = wayOf(side);
    const Vec3 along = way.x == 0 ? Vec3::UNIT_X : Vec3::UNIT_Z;
    const Vec3 origin = way * std::max(box.least.dotProduct(way), box.most.dotProduct(way));
    const Surface face{still_.drawing, Pass::Paint, origin, along, Vec3::UNIT_Y};
    const float from = box.least.dotProduct(along);
    const float to = box.most.dotProduct(along);
    if (const Vec3 lean = eye.shadowOnto(0) * above(innerWallHeight); lean.dotProduct(way) > 0)
      still_.drawing.quad(Pass::FlatShadow,
                          {face.at(from, 0), face.at(to, 0), face.at(to, 0) + lean, face.at(from, 0) + lean},
                          palette::shadow);
    if (!faces(eye, side)) return;
    const Color light = eye.lit(palette::white, way);
    face.rectangle(from, 0, to, dado, style_.lowerWall * light);
    if (still_.moment.detailed) face.tile(from, dado, to, innerWallHeight, style_.upperTiling, light);
    paintDado(still_, face, way, from, to, dado);
    face.rectangle(from, innerWallHeight - 0.08F, to, innerWallHeight, style_.innerTop * light * 0.82F);
  }

  void paintPost() const {
    constexpr float reach = 0.28F;
    constexpr float height = innerWallHeight + 0.07F;
    const Vec3 corner(reach, 0, reach);
    addBlock(still_.drawing, {spotOf(at_, kerbHeight) - corner, spotOf(at_, height) + corner},
             style_.innerTop * 1.12F, style_.innerTop * 0.9F);
    Surface{still_.drawing, Pass::Paint, spotOf(at_, height)}.frame(-0.19F, -0.19F, 0.19F, 0.19F, 0.04F,
                                                                    style_.cap.withAlpha(0.55F));
    for (const Facing side : allFacings) {
      if (!faces(still_.moment.eye, side)) continue;
      const Surface face{still_.drawing, Pass::Paint, spotOf(at_) + wayOf(side) * reach, wayOf(rightOf(side)),
                         Vec3::UNIT_Y};
      face.rectangle(-reach, 0, reach, dado, still_.moment.eye.lit(style_.lowerWall * 0.88F, wayOf(side)));
      paintDado(still_, face, wayOf(side), -reach, reach, dado);
    }
  }

  const StillLife& still_;
  const HallStyle& style_;
  TilePos at_;
};

} // namespace

void paintWalls(const StillLife& still) {
  for (const OuterWall& wall : outerWallsIn(still.moment, still.area)) {
    const auto [first, last] = wall.spanIn(still.area);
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
    if (still.moment.factory.groundAt(at) == Ground::Wall) InnerWall(still, at).paint();
  });
}

} // namespace rush::view
