#include "base/file_watch.h"

#include "base/files.h"

#include <algorithm>
#include <set>
#include <utility>

namespace rush {
namespace fs = std::filesystem;
namespace {

/// Each is looked at on every frame.
constexpr std::size_t mostNeighbours = 200;

} // namespace

FileWatch::FileWatch(fs::path levelFile) : levelFile_(std::move(levelFile)) { watchModels({}, false); }

void FileWatch::watchModels(std::vector<fs::path> files, bool broken) {
  files.push_back(levelFile_);
  std::set<fs::path> folders;
  if (broken) std::ranges::transform(files, std::inserter(folders, folders.end()), folderOf);
  for (const fs::path& folder : folders) {
    std::vector<fs::path> neighbours = entriesOf(folder);
    neighbours.resize(std::min(neighbours.size(), mostNeighbours));
    files.insert(files.end(), neighbours.begin(), neighbours.end());
    files.push_back(folder);
  }
  // Old stamps stay, so that a change made while the files were being read is still seen.
  const auto old = std::exchange(stamps_, {});
  for (const fs::path& file : files) stamps_[file] = old.contains(file) ? old.at(file) : stampOf(file);
}

FileWatch::Change FileWatch::poll() {
  Change change = Change::None;
  for (auto& [file, stamp] : stamps_)
    if (const FileStamp now = stampOf(file); std::exchange(stamp, now) != now)
      change = std::max(change, file == levelFile_ ? Change::LevelOnly : Change::Other);
  return change;
}

} // namespace rush
