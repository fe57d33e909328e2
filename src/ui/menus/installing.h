#pragma once

#include "level/pack/pack.h"
#include "ui/desk/desk.h"

namespace rush {

/// Installs a pack and opens its map. Asks first if it may or may not be an update. Throws FileError.
void installAndOpen(Desk& desk, const std::filesystem::path& source);

/// For a pack's map: asks whether to bring back what the pack replaced. See earlierVersionsOf().
void offerEarlierVersions(Desk& desk, const Pack& installed);

} // namespace rush
