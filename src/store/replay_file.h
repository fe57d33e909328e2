#pragma once

#include "game/replay.h"
#include "store/stored_file.h"

namespace rush {

/// Both throw StorageError.
void writeReplay(const Replay& replay, const std::filesystem::path& file,
                 IfUnusable ifUnusable = IfUnusable::Refuse);
Replay readReplay(const std::filesystem::path& file);

} // namespace rush
