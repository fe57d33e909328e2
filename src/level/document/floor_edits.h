#pragma once

#include "level/document/tag_tiles.h"
#include "level/level.h"

/// Edits of a level document in terms of tiles. Each that takes a Document is one step to undo.
namespace rush {

/// Adds things to their sections. They replace what cannot share their tiles. Walls go in the `<map>`, if
/// there is one, and land in one that is made if need be.
void put(Document& document, Layer layer, const std::vector<NewTag>& tags);

/// For the next player. Where all four have one, it moves the last. put() moves the first.
void addStart(Document& document, TilePos at);
/// Takes the topmost thing off each tile. Paths and deposits are split, and keep their other tiles.
void erase(Document& document, Layer layer, TileRect area);

void moveBy(Document& document, std::span<const Tag* const> tags, TilePos offset);

/// Makes `area` the floor, and keeps whatever fits. It is in the old floor's tiles, and may reach past any
/// side. A door moves with its wall, if there is room for it.
void resizeFloor(Document& document, TileRect area);

/// Changes an `<item>`'s id, and all that names it. What names a built-in item goes on doing so. False,
/// with nothing changed, if that would make two items one.
bool renameItem(Document& document, const Tag& item, const std::string& id);

void setSolution(Document& document, std::span<const SolutionStep> steps, const Catalog& catalog);

/// The element for one machine, or for a run of belts.
NewTag tagFor(std::span<const Placement> machines, const Catalog& catalog);

} // namespace rush
