#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace rush {

/// Its message gives the cause, and leaves the file's name to the caller.
struct FileError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Refuses a larger file without reading it. Throws FileError.
std::string readFile(const std::filesystem::path& file, std::size_t mostBytes);

/// Writes beside the file, syncs and renames, so that a crash or a full disk leaves the old file whole.
/// Makes missing folders, and keeps the old file as `previous` if that is given. Throws FileError.
void writeFileSafely(const std::filesystem::path& file, std::string_view bytes,
                     const std::filesystem::path& previous = {});

/// Returns once the bytes are on the disk. Throws FileError.
void appendToFile(const std::filesystem::path& file, std::string_view bytes);

/// An author's path, with either kind of slash, in its plainest form. Nothing if it leads out of its folder.
std::optional<std::filesystem::path> pathWithin(std::string reference);

/// The real path of the plain file that an author's relative `reference` names. Letter case and the
/// kind of slash do not matter. Throws FileError if there is none, or if it lies outside `folder`.
std::filesystem::path fileInside(const std::filesystem::path& folder, const std::string& reference);

/// The folder that holds a file, as an absolute path.
std::filesystem::path folderOf(const std::filesystem::path& file);

/// Sorted by name. None if the folder cannot be read.
std::vector<std::filesystem::path> entriesOf(const std::filesystem::path& folder);

/// A title as lower-case words joined by hyphens, safe as the name of a file.
std::string fileNameFor(std::string_view title);

/// `folder/stem.extension`, with a number added to the stem if that is taken.
std::filesystem::path unusedPath(const std::filesystem::path& folder, const std::string& stem,
                                 std::string_view extension = "");

} // namespace rush
