#include "plan/solve/walks.h"

namespace rush::solve {
namespace {

constexpr std::int64_t mostSurveyedTiles = 2500;
constexpr Tick noWay = 10 * 60 * ticksPerSecond;
constexpr std::size_t mostRacksCompared = 4;

} // namespace

Walks::Walks(const Hall& hall)
    : hall_(hall), straight_(std::max(unitsPerTile / hall.rates().walkSpeed, 1)),
      diagonal_(straight_ * 141 / 100) {
  if (tilesIn(hall.area()) <= mostSurveyedTiles) legs_ = {hall.area(), {}};
}

Walks::Leg Walks::walkStraight(TilePos from, TilePos target) const {
  const TileRect near = TileRect::around(target, hall_.rates().reach);
  const TilePos end{std::clamp(from.x, near.first.x, near.last.x),
                    std::clamp(from.y, near.first.y, near.last.y)};
  const int east = std::abs(end.x - from.x);
  const int south = std::abs(end.y - from.y);
  return {std::abs(east - south) * straight_ + std::min(east, south) * diagonal_, end};
}

void Walks::survey(TilePos target) {
  Grid<Leg>& legs = legs_.edit(target) = {hall_.area(), {noWay, hall_.level().start}};
  TileQueue open;
  const auto reach = [&](TilePos at, Leg leg) {
    if (leg.time >= legs[at].time) return;
    legs.edit(at) = leg;
    open.push(leg.time, at);
  };
  hall_.anyStand(target, [&](TilePos at) {
    reach(at, {0, at});
    return false;
  });
  while (!open.empty()) {
    const auto [time, at] = open.pop();
    if (time > legs[at].time) continue;
    for (const Facing side : allFacings) {
      const TilePos ahead = step(at, side);
      if (!hall_[ahead].walkable) continue;
      reach(ahead, {time + straight_, legs[at].end});
      const TilePos across = step(ahead, rightOf(side));
      if (hall_[across].walkable && hall_[step(at, rightOf(side))].walkable)
        reach(across, {time + diagonal_, legs[at].end});
    }
  }
}

void Walks::surveyTrips(MachineKind kind) {
  const std::span<const Rack> racks = hall_.racks(kind);
  const bool fetched = !racks.empty() && !isBelt(kind);
  Grid<Tick>& trips = trips_[kind] = {hall_.area(), fetched ? noWay : 0};
  if (!fetched) return;
  for (const Rack& rack : racks.first(std::min(racks.size(), mostRacksCompared)))
    hall_.area().forEach([&](TilePos at) {
      const Tick there = hall_[at].walkable ? walk(at, rack.at).time : walkStraight(at, rack.at).time;
      const Tick both = 2 * std::max(there - hall_.rates().reach * straight_, 0) / std::min(rack.stack, 4);
      trips.edit(at) = std::min(trips[at], both);
    });
}

} // namespace rush::solve
