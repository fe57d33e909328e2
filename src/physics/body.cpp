#include "physics/body.h"

#include <BulletCollision/CollisionDispatch/btCollisionWorld.h>
#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btCapsuleShape.h>

#include <optional>
#include <vector>

namespace rush {
namespace {

constexpr int halfTile = unitsPerTile / 2;
/// The swept capsule is this much thinner than the body, so that it never starts out touching.
constexpr int skin = unitsPerTile / 100;
constexpr int mostSlides = 3;

btTransform placedAt(Point point) {
  return btTransform(btMatrix3x3::getIdentity(), btVector3(inTiles(point.x), 0, inTiles(point.y)));
}

/// The shapes are shared by every query, and never change.
struct Shapes {
  Shapes() {
    box.setMargin(0);
    tile.setCollisionShape(&box);
  }
  btBoxShape box{btVector3(0.5F, 2, 0.5F)};
  btCapsuleShape capsule{inTiles(bodyRadius - skin), 0.8F};
  btCollisionObject tile;
};

Shapes& shapes() {
  static Shapes shared;
  return shared;
}

/// From the nearest point of the tile's square to the point.
Point awayFrom(TilePos tile, Point point) {
  const Point offset = point - middleOf(tile);
  return offset - Point{std::clamp(offset.x, -halfTile, halfTile), std::clamp(offset.y, -halfTile, halfTile)};
}

int signOf(int value) { return value > 0 ? 1 : -1; }

/// A corner that a neighbour continues is only a seam in a flat wall, and must not deflect.
Point surfaceNormal(TilePos tile, Point point, const TileTest& solid) {
  const Point away = awayFrom(tile, point);
  if (away.x == 0 || away.y == 0) return away;
  if (solid({tile.x + signOf(away.x), tile.y})) return {0, away.y};
  if (solid({tile.x, tile.y + signOf(away.y)})) return {away.x, 0};
  return away;
}

struct Contact {
  TilePos tile;
  double fraction = 1;
};

std::optional<Contact> sweep(Point from, Point move, const TileTest& solid) {
  const TilePos own = tileOf(from);
  const Point start = from - middleOf(own);
  std::optional<Contact> first;
  TileRect::around(own, 1).forEach([&](TilePos tile) {
    if (tile == own || lengthOf(awayFrom(tile, from)) > bodyRadius + lengthOf(move) || !solid(tile)) return;
    btCollisionWorld::ClosestConvexResultCallback hit({0, 0, 0}, {0, 0, 0});
    btCollisionWorld::objectQuerySingle(&shapes().capsule, placedAt(start), placedAt(start + move),
                                        &shapes().tile, &shapes().box,
                                        placedAt(middleOf(tile) - middleOf(own)), hit, 0);
    if (hit.hasHit() && (!first || hit.m_closestHitFraction < first->fraction))
      first = Contact{tile, hit.m_closestHitFraction};
  });
  return first;
}

/// A wall keeps the part of a move that runs along it. A corner keeps all of it, so it never holds on.
Point deflected(Point move, Point normal) {
  if (normal.x == 0) return {move.x, 0};
  if (normal.y == 0) return {0, move.y};
  const Point tangent{-normal.y, normal.x};
  const int way = signOf(tangent.x * move.x + tangent.y * move.y);
  return scaled(tangent, way * lengthOf(move) / lengthOf(tangent));
}

bool rayHits(Point from, Point to, Point wall, Ray cast) {
  if (cast == Ray::Bullet) {
    btCollisionWorld::ClosestRayResultCallback hit({0, 0, 0}, {0, 0, 0});
    btCollisionWorld::rayTestSingle(placedAt(from), placedAt(to), &shapes().tile, &shapes().box,
                                    placedAt(wall), hit);
    return hit.hasHit();
  }
  // A line misses a square if they lie apart along the line's normal, or along one of the square's sides. The
  // skin is about how near Bullet takes for a hit.
  const Point ray = to - from;
  const Point apart = wall + wall - from - to;
  const std::int64_t across = std::int64_t{ray.x} * apart.y - std::int64_t{ray.y} * apart.x;
  const std::int64_t corner = std::int64_t{unitsPerTile} * (std::abs(ray.x) + std::abs(ray.y));
  constexpr int side = unitsPerTile + 2 * skin;
  return std::abs(across) <= corner + std::llround(2 * skin * lengthOf(ray)) &&
         std::abs(apart.x) <= side + std::abs(ray.x) && std::abs(apart.y) <= side + std::abs(ray.y);
}

} // namespace

Point freeBody(Point at, const TileTest& solid) {
  const TilePos own = tileOf(at);
  const auto pushOffTile = [&](int east, int south) {
    const TilePos tile{own.x + east, own.y + south};
    Point away = awayFrom(tile, at);
    const double gap = lengthOf(away);
    if (gap >= bodyRadius - 1 || !solid(tile)) return;
    if (gap == 0) away = {-east, -south};
    at = at + scaled(away, (bodyRadius - gap) / lengthOf(away));
  };
  // Sides first: once clear of them, the body is clear of the seams between them too.
  for (const int side : {-1, 1}) {
    pushOffTile(side, 0);
    pushOffTile(0, side);
  }
  for (const int east : {-1, 1})
    for (const int south : {-1, 1}) pushOffTile(east, south);
  return at;
}

Point slideBody(Point from, Point move, const TileTest& solid) {
  Point at = from;
  for (int slide = 0; slide < mostSlides && move != Point{}; ++slide) {
    const std::optional<Contact> contact = sweep(at, move, solid);
    const Point done = contact ? scaled(move, contact->fraction) : move;
    at = freeBody(at + done, solid);
    if (!contact) break;
    move = deflected(move - done, surfaceNormal(contact->tile, at, solid));
  }
  return at;
}

bool inSight(Point from, TilePos target, const TileTest& wall, Ray cast) {
  const TilePos own = tileOf(from);
  std::vector<Point> walls;
  TileRect::between(own, target).forEach([&](TilePos tile) {
    if (tile != own && tile != target && wall(tile)) walls.push_back(middleOf(tile) - middleOf(own));
  });
  if (walls.empty()) return true;
  const Point start = from - middleOf(own);
  const Point end = middleOf(target) - middleOf(own);
  const Point ray = end - start;
  const Point aside = scaled({-ray.y, ray.x}, 4 * skin / lengthOf(ray));
  const auto clear = [&](Point offset) {
    return std::ranges::none_of(
        walls, [&](Point middle) { return rayHits(start + offset, end + offset, middle, cast); });
  };
  return clear(aside) || clear(Point{} - aside);
}

} // namespace rush
