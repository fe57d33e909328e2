#include "level/file_watch.h"

#include "level/files.h"

#include <sys/stat.h>
#include <utility>

namespace rush {
namespace fs = std::filesystem;

FileWatch::FileWatch(fs::path levelFile) : levelFile_(std::move(levelFile)) { watchModels({}, false); }

FileWatch::Stamp FileWatch::stampOf(const fs::path& file) {
  struct stat status {};
  if (stat(file.c_str(), &status) != 0) return {};
  return {static_cast<std::int64_t>(status.st_ino), status.st_size, status.st_ctim.tv_sec,
          status.st_ctim.tv_nsec};
}

void FileWatch::watchModels(const std::vector<fs::path>& files, bool awaitNew) {
  // Old stamps stay, so that a change made while the files were being read is still seen.
  const auto old = std::exchange(stamps_, {});
  const auto watch = [&](const fs::path& file) {
    stamps_[file] = old.contains(file) ? old.at(file) : stampOf(file);
  };
  std::vector<fs::path> all = files;
  all.push_back(levelFile_);
  for (const fs::path& file : all) {
    watch(file);
    if (awaitNew) watch(folderOf(file));
  }
}

bool FileWatch::changed() {
  bool any = false;
  for (auto& [file, stamp] : stamps_) {
    const Stamp now = stampOf(file);
    any = std::exchange(stamp, now) != now || any;
  }
  return any;
}

} // namespace rush
