#include "game/events/gates.h"

#include "game/shift_state.h"
#include "physics/body.h"
#include "sim/sparse_grid.h"

namespace rush {
namespace {

constexpr Tick gateRetryTicks = ticksPerSecond / 4;
/// Nobody is walled in who has this much room.
constexpr std::size_t roomyTiles = 20'000;

bool standsInGate(Point body, const Gate& gate) {
  constexpr int touching = unitsPerTile / 2 + bodyRadius;
  return std::ranges::any_of(gate.tiles, [&](TilePos at) {
    const Point apart = body - middleOf(at);
    return std::abs(apart.x) < touching && std::abs(apart.y) < touching;
  });
}

/// What a character can neither cross nor lift out of the way.
bool isLastingObstacle(const Factory& factory, TilePos at) {
  const std::optional<Placement> machine = factory.machineAt(at);
  return isSolid(factory.groundAt(at)) ||
         (machine && !isBelt(machine->kind) && (machine->fixed || machine->kind == MachineKind::Worker));
}

/// Whether the gate would cut them off from the start, or leave them there with no door and no rack.
bool wouldWallIn(const ShiftState& state, TilePos from, const Gate& gate) {
  const Factory& factory = state.factory;
  enum class Mark : std::uint8_t { Unseen, Seen, Gate };
  SparseGrid<Mark> marks;
  for (const TilePos at : gate.tiles) marks[at] = Mark::Gate;
  marks[from] = Mark::Seen;
  bool behindGate = false;
  bool hasStart = false;
  bool hasWork = false;
  std::vector<TilePos> tiles{from};
  for (std::size_t next = 0; next < tiles.size(); ++next) {
    hasStart = hasStart || tiles[next] == state.level->start ||
               std::ranges::count(state.level->moreStarts, tiles[next]) > 0;
    if ((hasStart && hasWork) || next == roomyTiles) return false;
    for (const Facing side : allFacings) {
      const TilePos at = step(tiles[next], side);
      if (!factory.bounds().contains(at)) continue;
      behindGate = behindGate || marks[at] == Mark::Gate;
      if (marks[at] != Mark::Unseen) continue;
      marks[at] = Mark::Seen;
      const Ground ground = factory.groundAt(at);
      hasWork = hasWork || ground == Ground::Rack || ground == Ground::Intake || ground == Ground::Outtake;
      if (!isLastingObstacle(factory, at)) tiles.push_back(at);
    }
  }
  return behindGate;
}

void swingGate(ShiftState& state, const Gate& gate, bool shut) {
  for (const TilePos at : gate.tiles) state.factory.setClosed(at, shut);
  state.layoutChanged();
  state.emit({.kind = shut ? Event::Kind::Closed : Event::Kind::Opened, .at = gate.tiles.front()});
}

bool tryShutting(ShiftState& state, const Gate& gate) {
  const auto trapped = [&](const Player& player) {
    return standsInGate(player.character.position(), gate) || wouldWallIn(state, player.tile(), gate);
  };
  if (std::ranges::any_of(state.players, trapped)) return false;
  swingGate(state, gate, true);
  return true;
}

} // namespace

void moveGate(ShiftState& state, TilePos at, bool shut) {
  const Gate* gate = state.level->script.gateAt(at);
  if (gate == nullptr) return;
  std::set<TilePos>& closing = state.happenings.closingGates;
  closing.erase(gate->tiles.front());
  if (state.factory.isClosed(at) == shut) return;
  if (!shut)
    swingGate(state, *gate, false);
  else if (!tryShutting(state, *gate))
    closing.insert(gate->tiles.front());
}

void retryClosingGates(ShiftState& state) {
  if (state.factory.ticks() % gateRetryTicks != 0) return;
  std::erase_if(state.happenings.closingGates,
                [&](TilePos at) { return tryShutting(state, *state.level->script.gateAt(at)); });
}

} // namespace rush
