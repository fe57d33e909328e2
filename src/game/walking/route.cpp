#include "game/walking/route.h"

#include "physics/body.h"

#include <queue>
#include <utility>

namespace rush {
namespace {

constexpr int straightCost = 100;
constexpr int diagonalCost = 141;
/// A search this long first makes sure that the goal is not in a small sealed room.
constexpr std::size_t longSearch = 4096;
/// Corners are cut over at most this many tiles, which keeps smoothing linear in a route's length.
constexpr std::size_t longestShortcut = 24;

struct Visit {
  int cost = 0; ///< from 1 at the start; 0 is not visited
  std::int8_t cameEast = 0;
  std::int8_t cameSouth = 0;
};

struct Candidate {
  int estimate = 0;
  int cost = 0;
  TilePos at;

  /// The queue gives the greatest: the lowest estimate, then the one furthest along.
  bool operator<(const Candidate& other) const {
    if (estimate != other.estimate) return estimate > other.estimate;
    return cost != other.cost ? cost < other.cost : other.at < at;
  }
};

TileRect boundsOf(std::span<const TilePos> tiles) {
  TileRect bounds{tiles[0], tiles[0]};
  for (const TilePos tile : tiles)
    bounds = {TileRect::between(bounds.first, tile).first, TileRect::between(bounds.last, tile).last};
  return bounds;
}

int leastCost(TilePos from, TileRect to) {
  const int east = std::abs(from.x - std::clamp(from.x, to.first.x, to.last.x));
  const int south = std::abs(from.y - std::clamp(from.y, to.first.y, to.last.y));
  return straightCost * std::abs(east - south) + diagonalCost * std::min(east, south);
}

bool sealedOff(TilePos start, std::span<const TilePos> goals, const TileTest& solid) {
  const Region room(goals, solid, longSearch);
  return room.complete() && !room.contains(start);
}

std::vector<TilePos> traceBack(TilePos end, TilePos start, const SparseGrid<Visit>& visits) {
  std::vector<TilePos> tiles{end};
  while (tiles.back() != start) {
    const Visit visit = visits.valueAt(tiles.back());
    tiles.push_back({tiles.back().x - visit.cameEast, tiles.back().y - visit.cameSouth});
  }
  std::reverse(tiles.begin(), tiles.end());
  return tiles;
}

/// A* over eight neighbours, never across the corner of a solid. Empty if there is no way.
std::vector<TilePos> searchTiles(TilePos start, std::span<const TilePos> goals, const TileTest& solid) {
  const TileRect goalArea = boundsOf(goals);
  SparseGrid<Visit> visits;
  std::priority_queue<Candidate> open;
  visits[start].cost = 1;
  open.push({0, 1, start});
  for (std::size_t expanded = 0; !open.empty(); ++expanded) {
    const Candidate next = open.top();
    open.pop();
    if (expanded == longSearch && sealedOff(start, goals, solid)) break;
    if (next.cost > visits[next.at].cost) continue;
    if (goalArea.contains(next.at) && std::find(goals.begin(), goals.end(), next.at) != goals.end())
      return traceBack(next.at, start, visits);

    const auto consider = [&](TilePos to, int stepCost) {
      Visit& visit = visits[to];
      const int cost = next.cost + stepCost;
      if (visit.cost != 0 && visit.cost <= cost) return;
      visit = {cost, static_cast<std::int8_t>(to.x - next.at.x), static_cast<std::int8_t>(to.y - next.at.y)};
      open.push({cost + leastCost(to, goalArea), cost, to});
    };
    std::array<bool, 4> free{};
    for (std::size_t side = 0; side < 4; ++side) free[side] = !solid(step(next.at, allFacings[side]));
    for (std::size_t side = 0; side < 4; ++side) {
      if (!free[side]) continue;
      const TilePos straight = step(next.at, allFacings[side]);
      const TilePos diagonal = step(straight, rightOf(allFacings[side]));
      consider(straight, straightCost);
      if (free[(side + 1) % 4] && !solid(diagonal)) consider(diagonal, diagonalCost);
    }
  }
  return {};
}

bool canWalkStraight(Point from, Point to, const TileTest& solid) {
  constexpr int clearance = bodyRadius - 2;
  const int samples = static_cast<int>(4 * lengthOf(to - from) / unitsPerTile) + 1;
  for (int sample = 1; sample <= samples; ++sample) {
    const Point at = from + scaled(to - from, static_cast<double>(sample) / samples);
    bool clear = true;
    TileRect{tileOf(at - Point{clearance, clearance}), tileOf(at + Point{clearance, clearance})}.forEach(
        [&](TilePos tile) { clear = clear && !solid(tile); });
    if (!clear) return false;
  }
  return true;
}

} // namespace

std::optional<std::vector<Point>> findRoute(Point from, std::span<const TilePos> goals,
                                            const TileTest& solid) {
  if (goals.empty()) return std::nullopt;
  const std::vector<TilePos> tiles = searchTiles(tileOf(from), goals, solid);
  if (tiles.empty()) return std::nullopt;

  std::vector<Point> corners;
  for (std::size_t first = 0; first < tiles.size();) {
    std::size_t last = std::min(first + longestShortcut, tiles.size() - 1);
    while (last > first && !canWalkStraight(from, middleOf(tiles[last]), solid)) --last;
    from = corners.emplace_back(middleOf(tiles[last]));
    first = last + 1;
  }
  return corners;
}

bool routeIsClear(Point from, std::span<const Point> corners, const TileTest& solid) {
  return std::all_of(corners.begin(), corners.end(), [&](Point corner) {
    return canWalkStraight(std::exchange(from, corner), corner, solid);
  });
}

double routeLength(Point from, std::span<const Point> corners) {
  double length = 0;
  for (const Point corner : corners) {
    length += lengthOf(corner - from);
    from = corner;
  }
  return length;
}

Region::Region(std::span<const TilePos> seeds, const TileTest& solid, std::size_t mostTiles) {
  std::queue<TilePos> open;
  const auto reach = [&](TilePos at) {
    if (contains(at) || solid(at)) return;
    reached_[at] = true;
    open.push(at);
  };
  for (const TilePos seed : seeds) reach(seed);
  for (std::size_t tiles = 0; !open.empty() && tiles < mostTiles; ++tiles) {
    for (const Facing side : allFacings) reach(step(open.front(), side));
    open.pop();
  }
  complete_ = open.empty();
}

} // namespace rush
