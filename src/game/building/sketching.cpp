#include "game/building/sketching.h"

#include "game/building/siting.h"

#include <set>

namespace rush {

void sketch(ShiftState& state, Player& player, const std::vector<Placement>& ghosts) {
  Change change;
  std::set<TilePos> drawn;
  for (const Placement& wanted : ghosts) {
    const Placement ghost = tidied(wanted);
    if (!judgeGhost(state.factory, ghost).allowed) continue;
    ghost.forEachTile([&](TilePos at) {
      const Placement* covered = state.sketch.ghostAt(at);
      if (covered != nullptr && !drawn.contains(covered->at)) change.before.machines.push_back(*covered);
      state.sketch.erase(at);
    });
    state.sketch.add(ghost);
    drawn.insert(ghost.at);
    change.after.machines.push_back(ghost);
  }
  player.sketching.add(std::move(change));
  state.emit(player, {.kind = Event::Kind::Sketched, .at = ghosts.back().at, .machine = ghosts.back()});
}

void eraseGhosts(ShiftState& state, Player& player, std::vector<Placement> ghosts) {
  for (const Placement& ghost : ghosts) state.sketch.erase(ghost.at);
  state.emit(player, {.kind = Event::Kind::Sketched, .at = ghosts.back().at});
  player.sketching.add({.before = {std::move(ghosts)}});
}

void retraceSketch(ShiftState& state, Player& player, History::Way way) {
  player.sketching.retrace(way, [&](const Patch& from, const Patch& to) {
    for (const Placement& ghost : from.machines) state.sketch.erase(ghost.at);
    // Some may have been built since.
    for (const Placement& ghost : to.machines)
      if (judgeGhost(state.factory, ghost).allowed) state.sketch.add(ghost);
  });
  state.emit(player, {.kind = way == History::Way::Back ? Event::Kind::Undone : Event::Kind::Redone,
                      .at = player.tile()});
}

} // namespace rush
