#pragma once

#include "level/level.h"
#include "store/shelf.h"

namespace rush {

/// Each sandbox has an autosave of its own, which stays until the player removes it.
Shelf sandboxAutosaveShelf();
/// Each level has one, while a shift of it is half played.
Shelf shiftAutosaveShelf();
/// Versions of autosaves that have since been changed or replaced.
Shelf earlierVersionShelf();

/// On shiftAutosaveShelf(). `levelKey` is what the level's progress is kept under.
std::string shiftAutosaveName(const std::string& levelKey, const Level& level);
/// What the player knows an autosave by.
std::string autosaveTitle(const std::string& name);

/// What Continue opens: the newest autosave, of a sandbox or of an unfinished shift. If openShift()
/// refuses it, offer saveBefore().
std::optional<Shelf::Entry> latestAutosave();

} // namespace rush
