#pragma once

#include "level/document/edit.h"
#include "level/level.h"

/// Edits of a level document in terms of tiles. Each that takes a Document is one step to undo.
namespace rush {

/// What stands when the shift starts, or what the autopilot builds.
enum class Layer : std::uint8_t { Start, Solution };

/// The tiles that it is on; a path's in order. None if it has no place, or that cannot be read.
std::vector<TilePos> tilesOf(const NewTag& tag);
std::vector<TilePos> tilesOf(const Document& document, const Tag& tag);

/// What is on a tile, topmost first.
std::vector<const Tag*> tagsAt(const Document& document, Layer layer, TilePos at);

/// Adds a thing to its section. At the start it replaces what cannot share its tiles.
void put(Document& document, Layer layer, const NewTag& tag);

/// Takes the topmost thing off each tile. Paths and deposits are split, and keep their other tiles.
void erase(Document& document, Layer layer, TileRect area);

void moveBy(Document& document, const Tag& tag, int east, int south);

/// Keeps the north-west corner, and whatever still fits.
void resizeFloor(Document& document, int width, int height);

void setSolution(Document& document, std::span<const SolutionStep> steps, const Catalog& catalog);

/// The element for one machine, or for a run of belts.
NewTag tagFor(std::span<const Placement> machines, const Catalog& catalog);

} // namespace rush
