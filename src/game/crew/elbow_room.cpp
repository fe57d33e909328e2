#include "game/crew/elbow_room.h"

#include "game/walking/footing.h"
#include "game/walking/route.h"
#include "physics/body.h"

namespace rush {
namespace {

/// In tiles. From anything larger, a mate can see and lift what is in the way.
constexpr std::size_t largestNook = 12;

/// A tunnel has two.
std::vector<TileRect> blocksOf(const Placement& machine) {
  if (isBelt(machine.kind)) return {};
  std::vector blocks{TileRect::around(machine.at, footprintRadius(machine.kind))};
  if (machine.span > 0) blocks.push_back(TileRect::around(machine.exit(), 0));
  return blocks;
}

std::vector<TilePos> freeSidesOf(TileRect block, const Placement& machine, const TileTest& solid) {
  std::vector<TilePos> sides;
  block.forEach([&](TilePos at) {
    for (const Facing facing : allFacings)
      if (const TilePos side = step(at, facing); !blocks(machine, side) && !solid(side))
        sides.push_back(side);
  });
  return sides;
}

} // namespace

void bumpPlayers(ShiftState& state) {
  if (state.players.size() < 2) return;
  const int strongest = state.catalog().rates().walkSpeed / 3;
  for (Player& player : state.players) {
    Point push;
    for (const Player& mate : state.players) {
      if (mate.id == player.id || tilesApart(mate.tile(), player.tile()) > 1) continue;
      Point apart = player.character.position() - mate.character.position();
      const int overlap = 2 * bodyRadius - static_cast<int>(lengthOf(apart));
      if (overlap <= 0) continue;
      if (apart == Point{}) apart.x = player.id < mate.id ? -1 : 1;
      const int span = std::max(std::abs(apart.x), std::abs(apart.y));
      push = push + Point{apart.x * (overlap / 6) / span, apart.y * (overlap / 6) / span};
    }
    player.character.bump(limited(push, strongest));
  }
}

bool pinsMate(const ShiftState& state, const Player& builder, const Placement& machine) {
  for (const Player& mate : state.players)
    if (mate.id != builder.id)
      for (const TileRect block : blocksOf(machine))
        if (block.contains(mate.tile()) && freeSidesOf(block, machine, solidTiles(state.factory)).empty())
          return true;
  return false;
}

void letMatesOut(ShiftState& state, const Player& builder, const Placement& machine) {
  if (state.players.size() < 2) return;
  const TileTest solid = solidTiles(state.factory);
  const auto shutIn = [&](TilePos at) {
    const Region nook({&at, 1}, solid, largestNook);
    return nook.complete() && !nook.contains(builder.tile());
  };
  for (const TileRect block : blocksOf(machine))
    for (Player& mate : state.players) {
      const TilePos own = mate.tile();
      if (mate.id == builder.id || !shutIn(own)) continue;
      const std::vector<TilePos> sides = freeSidesOf(block, machine, solid);
      if (sides.empty()) continue;
      const TilePos best = std::ranges::min(sides, {}, [&](TilePos side) {
        return std::pair(shutIn(side), lengthOf(middleOf(side) - mate.character.position()));
      });
      const Region nook({&own, 1}, solid, largestNook);
      const bool closesNook = std::ranges::any_of(sides, [&](TilePos side) { return nook.contains(side); });
      if (block.contains(own) || (closesNook && !shutIn(best))) mate.character.hopTo(best);
    }
}

} // namespace rush
