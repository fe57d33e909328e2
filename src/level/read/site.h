#pragma once

#include "level/xml/element.h"
#include "sim/tile_use.h"

namespace rush {

/// The floor while it is being read: which tiles there are, and which element has taken each.
class Site {
public:
  using Use = TileUse;

  Site(int width, int height);

  TileRect bounds() const { return bounds_; }
  /// Each of these reports a tile off the floor.
  std::optional<TilePos> tile(const Element& element, Element::Name attribute) const;
  std::optional<std::vector<TilePos>> corners(const Element& element, Element::Name attribute) const;
  /// Every tile of its `path`, or just its `at`.
  std::optional<std::vector<TilePos>> atOrPath(const Element& element);
  /// Every tile of the rectangle.
  std::vector<TilePos> cover(const Element& element, TileRect area);

  /// Takes all of the tiles, or else reports what is in the way and takes none.
  bool claim(const Element& element, std::span<const TilePos> tiles, Use use);
  bool claim(const Element& element, TilePos at, Use use) { return claim(element, {&at, 1}, use); }
  bool has(TilePos at, Use use) const { return (uses_[indexOf(at)] & bitOf(use)) != 0; }
  /// Nearest the middle: a bare tile if there is one, or else any that can be stood on.
  std::optional<TilePos> defaultStart() const;

private:
  std::size_t indexOf(TilePos at) const {
    return static_cast<std::size_t>(at.y) * (bounds_.last.x + 1) + at.x;
  }
  void spend(const Element& element, std::int64_t tiles);
  void reportClash(const Element& element, std::vector<TilePos> tiles, Use use) const;

  TileRect bounds_;
  std::vector<std::uint8_t> uses_;                   ///< a bit for each use of a tile
  std::array<std::vector<std::uint32_t>, 8> owners_; ///< by use and tile, the offset of the element
  std::int64_t tilesLeft_ = limits::coveredTiles;
};

} // namespace rush
