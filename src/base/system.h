#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <string_view>

// All that the game needs of the operating system, beyond the standard library and the window. Another system
// takes another file beside system_linux.cpp. Those that change files throw std::system_error.
namespace rush {

// Folders.

std::filesystem::path programFolder();
std::filesystem::path homeFolder();
/// Where programs keep a user's data, and their settings.
std::filesystem::path userDataRoot();
std::filesystem::path userConfigRoot();
/// Makes one that only this user can enter, whose name starts with `start`.
std::filesystem::path makeUniqueFolder(const std::filesystem::path& start);

// Files.

/// Differs once a file has been written, replaced or removed. All zero if there is none.
using FileStamp = std::array<std::int64_t, 4>;
FileStamp stampOf(const std::filesystem::path& file);

/// Each returns once the bytes are on the disk. The first needs a free name.
void createDurably(const std::filesystem::path& file, std::string_view bytes);
void appendDurably(const std::filesystem::path& file, std::string_view bytes);
void renameDurably(const std::filesystem::path& from, const std::filesystem::path& to);

/// Lets two copies of the game take turns in a folder. One that cannot be locked can often still be written,
/// so that is no error.
class FolderLock {
public:
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

private:
  std::intptr_t handle_;
};

// The process.

/// Tunes the memory allocator, and makes a file size limit a failed write to report. Call it first.
void prepareProcess();
/// From now on, Ctrl+C, `kill` and a terminal that closes no longer end the program, but only ask it to end.
void catchStopRequests();
/// Whether it was asked since the last call.
bool takeStopRequest();

/// No other thread of any running program has it.
std::int64_t threadNumber();
/// From now on it runs only when the others have nothing to do.
void yieldThisThread();

inline constexpr std::size_t hugePage = std::size_t{2} << 20;
/// Fresh memory in the largest pages there are, which is never given back. Throws std::bad_alloc.
void* takeHugePages(std::size_t bytes);

} // namespace rush
