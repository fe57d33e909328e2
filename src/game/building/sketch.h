#pragma once

#include "sim/layout.h"

#include <map>

namespace rush {

/// Ghost machines. They live beside the factory, never in it.
class Sketch {
public:
  /// The ghost that covers this tile, or null.
  const Placement* ghostAt(TilePos at) const;
  /// Each ghost once, north first.
  std::vector<Placement> ghosts() const;
  bool empty() const { return tiles_.empty(); }
  /// Grows with every change.
  std::uint32_t revision() const { return revision_; }

  /// It replaces the ghosts that it overlaps.
  void add(const Placement& ghost);
  void erase(TilePos at);

private:
  std::map<TilePos, Placement> tiles_;
  std::uint32_t revision_ = 0;
};

} // namespace rush
