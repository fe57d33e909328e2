#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace rush {

/// Where a file that a model refers to may lie, from the model's folder, likeliest first. Exporters
/// percent-encode names, and write the paths that files had on the artist's computer.
std::vector<std::filesystem::path> placesOfReference(const std::string& reference);

/// The first of those places that holds a plain file inside the folder. Throws FileError.
std::filesystem::path referredFile(const std::filesystem::path& folder, const std::string& reference);

} // namespace rush
