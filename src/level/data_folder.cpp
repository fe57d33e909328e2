#include "level/data_folder.h"

#include <cstdlib>

namespace rush {
namespace fs = std::filesystem;
namespace {

fs::path pathFromEnvironment(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr ? value : "";
}

fs::path xdgFolder(const char* variable, const char* underHome) {
  // The XDG specification says to ignore a relative path.
  const fs::path chosen = pathFromEnvironment(variable);
  return (chosen.is_absolute() ? chosen : "/" / pathFromEnvironment("HOME") / underHome) / "rushorder";
}

fs::path findDataFolder() {
  const fs::path programFolder = fs::read_symlink("/proc/self/exe").parent_path();
  const fs::path beside = programFolder / "share/rushorder";
  return fs::exists(beside) ? beside : programFolder.parent_path() / "share/rushorder";
}

} // namespace

const fs::path& dataFolder() {
  static const fs::path folder = findDataFolder();
  return folder;
}

fs::path userDataFolder() { return xdgFolder("XDG_DATA_HOME", ".local/share"); }
fs::path userConfigFolder() { return xdgFolder("XDG_CONFIG_HOME", ".config"); }

} // namespace rush
