#include "game/building/sketch.h"

namespace rush {

const Placement* Sketch::ghostAt(TilePos at) const {
  const auto found = tiles_.find(at);
  return found == tiles_.end() ? nullptr : &found->second;
}

std::vector<Placement> Sketch::ghosts() const {
  std::vector<Placement> all;
  for (const auto& [at, ghost] : tiles_)
    if (ghost.at == at) all.push_back(ghost);
  return all;
}

void Sketch::add(const Placement& ghost) {
  ghost.forEachTile([&](TilePos at) { erase(at); });
  ghost.forEachTile([&](TilePos at) { tiles_[at] = ghost; });
  ++revision_;
}

void Sketch::erase(TilePos at) {
  const Placement* found = ghostAt(at);
  if (found == nullptr) return;
  const Placement ghost = *found;
  ghost.forEachTile([&](TilePos tile) { tiles_.erase(tile); });
  ++revision_;
}

} // namespace rush
