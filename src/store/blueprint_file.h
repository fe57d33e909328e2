#pragma once

#include "game/building/blueprint.h"

#include <filesystem>

namespace rush {

/// Both throw StorageError. For a named one, use blueprintShelf().fileFor(name). Reading leaves out the
/// settings, deposits and intakes whose items this catalog lacks.
void writeBlueprint(const Blueprint& blueprint, const Catalog& catalog, const std::filesystem::path& file);
Blueprint readBlueprint(const std::filesystem::path& file, const Catalog& catalog);

} // namespace rush
