#include "base/data_folder.h"

#include "base/system.h"

namespace rush {
namespace fs = std::filesystem;
namespace {

fs::path findDataFolder() {
  const fs::path beside = programFolder() / "share/rushorder";
  return fs::exists(beside) ? beside : programFolder().parent_path() / "share/rushorder";
}

} // namespace

const fs::path& dataFolder() {
  static const fs::path folder = findDataFolder();
  return folder;
}

fs::path userDataFolder() { return userDataRoot() / "rushorder"; }
fs::path userConfigFolder() { return userConfigRoot() / "rushorder"; }

} // namespace rush
