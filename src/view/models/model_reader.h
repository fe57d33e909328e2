#pragma once

#include "view/models/model.h"

#include <filesystem>

namespace rush {

// Both throw ModelError, and need no display.

/// Keeps the parts, their pivots and the clips of a file that follows docs/art.md.
Model readJointedModel(const std::filesystem::path& file);

enum class Fit : std::uint8_t { Item, Prop };
inline constexpr std::size_t mostTriangles = 50000;

/// An author's model as one rigid piece, scaled to fit and standing on its origin.
Model readAuthorModel(const std::filesystem::path& file, const std::filesystem::path& levelFolder, Fit fit);

} // namespace rush
