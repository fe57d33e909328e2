#pragma once

#include "sim/geometry.h"

#include <unordered_map>

namespace rush {

/// A value for each tile, at a cost that follows the tiles used rather than the size of the floor.
template <class Value>
class SparseGrid {
public:
  Value& operator[](TilePos at) { return pages_[pageOf(at)][indexOf(at)]; }

  Value valueAt(TilePos at) const {
    const auto page = pages_.find(pageOf(at));
    return page == pages_.end() ? Value{} : page->second[indexOf(at)];
  }

private:
  static constexpr int sideBits = 4;
  static constexpr int side = 1 << sideBits;
  static int pageOf(TilePos at) { return (at.y >> sideBits) * 4096 + (at.x >> sideBits); }
  static int indexOf(TilePos at) { return (at.y & (side - 1)) * side + (at.x & (side - 1)); }

  std::unordered_map<int, std::array<Value, side * side>> pages_;
};

} // namespace rush
