#pragma once

#include "view/models/model.h"

#include <filesystem>

namespace rush::view {

// Both throw FileError, and need no display.

/// Keeps the parts, their pivots and the clips of a file that follows docs/art.md.
Model readJointedModel(const std::filesystem::path& file);

enum class Fit : std::uint8_t { Item, Prop };

/// An author's model as one rigid piece, scaled to fit and standing on its origin.
Model readAuthorModel(const std::filesystem::path& file, Fit fit);

} // namespace rush::view
