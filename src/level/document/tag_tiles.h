#pragma once

#include "level/document/edit.h"
#include "sim/layout.h"

/// Where a document's elements are on the floor.
namespace rush {

/// What stands when the shift starts, or what the autopilot builds.
enum class Layer : std::uint8_t { Start, Solution };

/// The tiles that it is on; a path's in order. None if it has no place, or that cannot be read.
std::vector<TilePos> tilesOf(const NewTag& tag);
std::vector<TilePos> tilesOf(const Document& document, const Tag& tag);

/// Topmost first.
std::vector<const Tag*> tagsIn(const Document& document, Layer layer);
std::vector<const Tag*> tagsAt(const Document& document, Layer layer, TilePos at);
/// Those that lie wholly inside, in the order of the text.
std::vector<const Tag*> tagsWithin(const Document& document, Layer layer, TileRect area);

NewTag moved(NewTag tag, TilePos offset);

struct MapCell {
  TilePos at;
  std::size_t offset = 0; ///< in the text
};
std::vector<MapCell> wallsOfMap(const Document& document, const Tag& map);

/// A `yard`, `canal` or `road` from `at` to `to`. No file has such an element: put() paints it into the map.
bool isLand(const NewTag& tag);

} // namespace rush
