#pragma once

#include "game/shift.h"
#include "level/read/reader.h"

namespace rush {

/// A level to start, a save to go on with, or a replay to watch, told apart by content. Throws
/// StorageError or std::runtime_error, whose what() is ready to show.
std::unique_ptr<Shift> openShift(const std::filesystem::path& file);

/// The version before this save, if there is one that is whole: what to offer when it will not open.
std::optional<std::filesystem::path> saveBefore(const std::filesystem::path& file);

} // namespace rush
