#include "game/events/breakdowns.h"

#include "game/walking/footing.h"
#include "game/walking/route.h"

#include <map>

namespace rush {

std::optional<TilePos> nearestBreakdown(const Factory& factory, Point from, const TileTest& taken) {
  if (factory.brokenRobots().empty()) return std::nullopt;
  std::map<TilePos, TilePos> robotFrom;
  std::vector<TilePos> places;
  for (const TilePos robot : factory.brokenRobots())
    if (!taken(robot))
      for (const TilePos place : placesToStand(factory, robot))
        if (robotFrom.emplace(place, robot).second) places.push_back(place);
  const std::optional<std::vector<Point>> route = findRoute(from, places, solidTiles(factory));
  return route ? std::optional(robotFrom.at(tileOf(route->back()))) : std::nullopt;
}

} // namespace rush
