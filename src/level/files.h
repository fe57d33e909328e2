#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace rush {

/// Its message gives the cause, and leaves the file's name to the caller.
struct FileError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Refuses a larger file without reading it. Throws FileError.
std::string readFile(const std::filesystem::path& file, std::size_t mostBytes);

/// The real path of the plain file that an author's relative `reference` names. Letter case and the
/// kind of slash do not matter. Throws FileError if there is none, or if it lies outside `folder`.
std::filesystem::path fileInside(const std::filesystem::path& folder, std::string reference);

/// The folder that holds a file, as an absolute path.
std::filesystem::path folderOf(const std::filesystem::path& file);

} // namespace rush
