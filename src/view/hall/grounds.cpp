// The yards, canals and roads that a map leaves outside the hall.
#include "view/hall/hall.h"

namespace rush::view {
namespace {

/// A wider one runs along the edge of the lot, and not out of it.
constexpr int widestWayOut = 6;
constexpr float bankWidth = 0.16F;

Color waterOf(const HallStyle& style) { return Color::hex(0x3f9fd0).toward(style.backdrop, 0.3F); }
Color tarOf(const HallStyle& style) { return style.paving * 0.8F; }

/// How many more tiles of the same ground lie that way, up to `most`.
int sameToward(const Factory& factory, TilePos at, Facing way, int most) {
  int count = 0;
  while (count < most && factory.groundAt(step(at, way, count + 1)) == factory.groundAt(at)) ++count;
  return count;
}

bool hasIndoorsWithin(const Factory& factory, TilePos at, int tiles) {
  bool found = false;
  TileRect::around(at, tiles).forEach([&](TilePos near) { found = found || factory.isIndoors(near); });
  return found;
}

/// Whether a dock or the way of a truck lies on it, or just beside it.
bool isDriveway(const Factory& factory, TilePos at) {
  for (const Facing way : allFacings)
    for (const int aside : {0, -1, 1})
      if (const auto door = doorAhead(factory, step(at, rightOf(way), aside), way);
          door && (tilesApart(*door, at) <= 2 || hasRoomForTruck(factory, *door, opposite(way))))
        return true;
  return false;
}

bool isLawn(const Factory& factory, TilePos at) {
  return factory.groundAt(at) == Ground::Yard && !hasIndoorsWithin(factory, at, 1) &&
         !isDriveway(factory, at);
}

/// How tall something can be on this tile, and hide none of the floor.
float headroomAt(const Moment& moment, TilePos at) {
  const TilePos away{moment.eye.toward.x > 0 ? -1 : 1, moment.eye.toward.z > 0 ? -1 : 1};
  constexpr int furthest = 6;
  for (int tiles = 1; tiles < furthest; ++tiles)
    if (hasIndoorsWithin(moment.factory, {at.x + away.x * tiles, at.y + away.y * tiles}, 1))
      return static_cast<float>(tiles) + 0.2F;
  return furthest;
}

void paintRipples(const StillLife& still, const Vec3& at, int seed, float strength) {
  for (int ripple = 0; ripple < 2 && still.moment.detailed; ++ripple) {
    if (scatter(seed, ripple) > 0.6F) continue;
    const Vec3 spot = at + Vec3(scatter(seed, ripple, 1) - 0.5F, 0, scatter(seed, ripple, 2) - 0.5F) * 0.5F;
    const Surface water = Surface::level(still.drawing, Pass::Paint, spot, wayOf(still.moment.eye.heading));
    const float half = 0.1F + 0.12F * scatter(seed, ripple, 3);
    water.rectangle(-half, 0, half, 0.05F, palette::white.withAlpha(0.42F * strength));
    water.rectangle(-half / 3, -0.13F, half, -0.09F, palette::white.withAlpha(0.22F * strength));
  }
}

/// Whether the tile beside is land of another kind, where a canal has a bank and a road its white line.
bool endsToward(const Factory& factory, TilePos at, Facing side) {
  const TilePos beside = step(at, side);
  if (!factory.bounds().contains(beside)) return !leadsOut(factory, at, side);
  return factory.groundAt(beside) != factory.groundAt(at);
}

void paintCanal(const StillLife& still, TilePos at) {
  const HallStyle& style = still.moment.style;
  const Vec3 spot = spotOf(at, -plinthDepth);
  Surface{still.drawing, Pass::Solid, spot}.rectangle(-0.5F, -0.5F, 0.5F, 0.5F, waterOf(style));
  paintRipples(still, spot, at.x * 4099 + at.y, 1);
  for (const Facing side : allFacings) {
    if (!endsToward(still.moment.factory, at, side)) continue;
    const Surface bank = Surface::level(still.drawing, Pass::Paint, spot, wayOf(side));
    const float foot = 0.5F - (still.moment.factory.isIndoors(step(at, side)) ? 0.36F : bankWidth);
    bank.rectangle(-0.5F, foot - 0.07F, 0.5F, foot, palette::white.withAlpha(0.4F));
    bank.rectangle(-0.5F, foot, 0.5F, 0.5F, style.paving * 1.3F);
    bank.rectangle(-0.5F, foot, 0.5F, foot + 0.035F, palette::ink.withAlpha(0.7F));
  }
}

void paintStreet(const StillLife& still, TilePos at) {
  const Factory& factory = still.moment.factory;
  const HallStyle& style = still.moment.style;
  const Vec3 spot = spotOf(at, -plinthDepth);
  Surface{still.drawing, Pass::Solid, spot}.rectangle(-0.5F, -0.5F, 0.5F, 0.5F, tarOf(style));
  const auto reach = [&](Facing way) {
    const int same = sameToward(factory, at, way, widestWayOut);
    return leadsOut(factory, step(at, way, same), way) ? widestWayOut : same;
  };
  for (const Facing side : allFacings) {
    const Surface road = Surface::level(still.drawing, Pass::Paint, spot, wayOf(side));
    if (endsToward(factory, at, side)) road.rectangle(-0.5F, 0.36F, 0.5F, 0.43F, style.paving * 1.35F);
    // The dashes run down the middle, which may lie between two rows of tiles.
    const int across = reach(side) + reach(opposite(side));
    const int offMiddle = reach(side) - reach(opposite(side));
    if (across == 0 || across >= reach(leftOf(side)) + reach(rightOf(side)) || across >= widestWayOut)
      continue;
    const float middle = 0.5F * static_cast<float>(offMiddle);
    if (offMiddle == 0 || offMiddle == 1)
      road.rectangle(-0.25F, middle - 0.045F, 0.25F, middle, style.floorLine.withAlpha(0.7F));
  }
}

void paintLawn(const StillLife& still, TilePos at) {
  const Moment& moment = still.moment;
  const HallStyle& style = moment.style;
  const Vec3 spot = spotOf(at, -plinthDepth);
  Surface{still.drawing, Pass::Solid, spot}.rectangle(-0.5F, -0.5F, 0.5F, 0.5F,
                                                      style.yard.toward(style.yardPatch, 0.2F));
  bool atKerb = false;
  for (const Facing side : allFacings) {
    if (isLawn(moment.factory, step(at, side))) continue;
    atKerb = true;
    const Surface kerb = Surface::level(still.drawing, Pass::Paint, spot, wayOf(side));
    kerb.rectangle(-0.5F, 0.4F, 0.5F, 0.5F, style.paving * 1.2F);
    kerb.rectangle(-0.5F, 0.36F, 0.5F, 0.4F, palette::ink.withAlpha(0.5F));
  }
  if (!moment.detailed) return;
  const int seed = at.x * 4099 + at.y;
  if (!atKerb) paintLitter(still, spot, 0, seed);
  if ((at.x + at.y) % 2 != 0 || scatter(seed, 3) > style.crowding + 0.15F) return;
  const Vec3 foot = spot + Vec3(scatter(seed, 1) - 0.5F, 0, scatter(seed, 2) - 0.5F) * 0.3F;
  plantScenery(still, foot, 0, std::min(headroomAt(moment, at), atKerb ? 2.2F : 3.5F), seed);
}

void paintPaving(const StillLife& still, TilePos at) {
  const HallStyle& style = still.moment.style;
  const Vec3 corner(-0.5F, -plinthDepth, -0.5F);
  const Vec3 from = spotOf(at);
  Surface{still.drawing, Pass::Solid, corner}.rectangle(from.x, from.z, from.x + 1, from.z + 1, style.paving);
  if (still.moment.detailed)
    Surface{still.drawing, Pass::Paint, corner}.tile(from.x, from.z, from.x + 1, from.z + 1, pavingSlabs);
}

} // namespace

std::optional<TilePos> doorAhead(const Factory& factory, TilePos from, Facing way) {
  for (int tiles = 0; tiles <= longestDriveway; ++tiles) {
    const TilePos at = step(from, way, tiles);
    if (factory.isIndoors(at))
      return doorSide(factory, at) == opposite(way) ? std::optional(at) : std::nullopt;
    if (!factory.bounds().contains(at) || factory.groundAt(at) == Ground::Canal) break;
  }
  return std::nullopt;
}

bool leadsOut(const Factory& factory, TilePos at, Facing side) {
  const Ground ground = factory.groundAt(at);
  if ((ground != Ground::Canal && ground != Ground::Road) || factory.bounds().contains(step(at, side)))
    return false;
  const int width = 1 + sameToward(factory, at, leftOf(side), widestWayOut) +
                    sameToward(factory, at, rightOf(side), widestWayOut);
  return width <= widestWayOut;
}

void paintWayOut(const StillLife& still, const OuterWall& edge, int index) {
  const Factory& factory = still.moment.factory;
  const HallStyle& style = still.moment.style;
  const TilePos at = edge.tile(index);
  const Ground ground = factory.groundAt(at);
  const bool canal = ground == Ground::Canal;
  const auto place = static_cast<float>(index);
  const auto strip = [&](float from, float to, Color color) {
    paintStrip(still, edge, place + std::min(from, to), place + std::max(from, to), 0, color);
  };
  strip(-0.5F, 0.5F, canal ? waterOf(style) : tarOf(style));
  for (const int way : {-1, 1}) {
    if (factory.groundAt(edge.tile(index + way)) == ground) continue;
    const auto side = static_cast<float>(way);
    strip(side * 0.36F, side * (canal ? 0.5F : 0.43F), style.paving * (canal ? 1.3F : 1.35F));
    if (canal) strip(side * 0.33F, side * 0.365F, palette::ink.toward(waterOf(style), 0.3F));
  }
  for (int tiles = 1; canal && tiles < static_cast<int>(yardReach); ++tiles) {
    const TilePos beyond = step(at, edge.side, tiles);
    paintRipples(still, spotOf(beyond, -plinthDepth), beyond.x * 4099 + beyond.y,
                 1 - duskAt(static_cast<float>(tiles) + 1));
  }
}

void paintGrounds(const StillLife& still) {
  const Factory& factory = still.moment.factory;
  still.area.forEach([&](TilePos at) {
    const Ground ground = factory.groundAt(at);
    if (ground == Ground::Canal) paintCanal(still, at);
    if (ground == Ground::Road) paintStreet(still, at);
    if (ground == Ground::Yard) (isLawn(factory, at) ? paintLawn : paintPaving)(still, at);
  });
}

} // namespace rush::view
