#include "game/safe_write.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <system_error>

namespace rush {
namespace {

bool writeAll(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

/// Returns the error number, or 0.
int writeNewFile(const std::filesystem::path& file, std::string_view bytes) {
  const int descriptor = open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (descriptor < 0) return errno;
  const int error = writeAll(descriptor, bytes) && fsync(descriptor) == 0 ? 0 : errno;
  return close(descriptor) == 0 || error != 0 ? error : errno;
}

} // namespace

// A folder that cannot be opened or locked can often still be written, so neither is an error here.
FolderLock::FolderLock(const std::filesystem::path& folder)
    : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  while (flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) continue;
}

FolderLock::~FolderLock() { close(descriptor_); }

void FolderLock::replaceFile(const std::filesystem::path& file, std::string_view bytes) const {
  // The lock lets all writers share one name, so kills leave at most one such file behind.
  const std::filesystem::path partial = file.parent_path() / ".rushorder-partial";
  unlink(partial.c_str());
  int error = writeNewFile(partial, bytes);
  if (error == 0 && rename(partial.c_str(), file.c_str()) != 0) error = errno;
  if (error != 0) {
    unlink(partial.c_str());
    throw std::system_error(error, std::generic_category());
  }
  fsync(descriptor_);
}

} // namespace rush
