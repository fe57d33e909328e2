#pragma once

#include "level/level.h"

namespace rush {

/// The model files that a level's author supplies, each once.
std::vector<std::filesystem::path> authorModelFiles(const Level& level);

/// A sentence for each of them that cannot be used, naming the file. It needs no display. The game draws
/// such a model as a plain crate.
std::vector<std::string> modelProblems(const Level& level);

} // namespace rush
