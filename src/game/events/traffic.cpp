#include "game/events/traffic.h"

#include "game/shift_state.h"
#include "game/walking/footing.h"

namespace rush {
namespace {

// From a forklift's middle to that of a character whom it touches.
constexpr int forksReach = unitsPerTile;
constexpr int flankReach = unitsPerTile * 7 / 10;
/// Faster than anyone walks.
constexpr int shoveSpeed = unitsPerTile / 7;

int distanceAlong(Point offset, Facing way) {
  const Point unit = toward(way, 1);
  return offset.x * unit.x + offset.y * unit.y;
}

bool touches(const ForkliftPose& forklift, Point body) {
  const Point offset = body - forklift.at;
  return std::abs(distanceAlong(offset, forklift.heading)) < forksReach &&
         std::abs(distanceAlong(offset, rightOf(forklift.heading))) < flankReach;
}

/// The character's own tile if that is beside the forklift's way, or else the better of its neighbours.
std::optional<TilePos> refugeFrom(const ForkliftPose& forklift, Point body, const Factory& factory) {
  const TilePos own = tileOf(body);
  const Facing right = rightOf(forklift.heading);
  if (distanceAlong(middleOf(own) - forklift.at, right) != 0) return own;
  const Facing nearer = distanceAlong(body - forklift.at, right) >= 0 ? right : opposite(right);
  const TileTest solid = solidTiles(factory);
  for (const bool mayBeLane : {false, true})
    for (const TilePos at : {step(own, nearer), step(own, opposite(nearer))})
      if (!solid(at) && (mayBeLane || factory.groundAt(at) != Ground::Lane)) return at;
  return std::nullopt;
}

} // namespace

ForkliftPose forkliftAt(const Forklift& forklift, Tick time) {
  const std::vector<TilePos>& route = forklift.route;
  const std::int64_t length = (std::ssize(route) - 1) * unitsPerTile;
  const std::int64_t trip = forklift.wait + (length + forklift.speed - 1) / forklift.speed;
  const bool returning = route.front() != route.back() && time / trip % 2 == 1;
  const std::int64_t sinceStart = time % trip - forklift.wait;
  const std::int64_t driven = std::max<std::int64_t>(sinceStart, 0) * forklift.speed;
  const auto tiles = static_cast<std::size_t>(driven / unitsPerTile);
  const std::size_t passed = returning ? route.size() - 1 - tiles : tiles;
  const Facing heading = facingToward(route[passed], route[returning ? passed - 1 : passed + 1]);
  return {.at = middleOf(route[passed]) + toward(heading, static_cast<int>(driven % unitsPerTile)),
          .heading = heading,
          .driving = sinceStart >= 0,
          .restLeft = static_cast<Tick>(std::max<std::int64_t>(-sinceStart, 0)),
          .passed = passed,
          .returning = returning};
}

void yieldToTraffic(ShiftState& state, Player& player) {
  Character& character = player.character;
  const Tick now = state.factory.ticks();
  for (const Forklift& forklift : state.level->script.forklifts) {
    const ForkliftPose pose = forkliftAt(forklift, now);
    if (!touches(pose, character.position()) || state.factory.groundAt(tileOf(pose.at)) != Ground::Lane)
      continue;
    const std::optional<TilePos> refuge = refugeFrom(pose, character.position(), state.factory);
    if (!refuge) continue;
    character.shove(limited(middleOf(*refuge) - character.position(), shoveSpeed));
    if (pose.driving && now >= state.nextHonk) {
      state.nextHonk = now + ticksPerSecond;
      state.emit(player, {.kind = Event::Kind::Shoved, .at = player.tile()});
    }
  }
}

} // namespace rush
