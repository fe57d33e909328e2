#include "app/authoring.h"

#include "base/files.h"
#include "level/pack/pack_sharing.h"
#include "level/starter.h"
#include "plan/review.h"

#include <fmt/format.h>

namespace rush {
namespace {

int fail(const std::string& file, std::string_view cause) {
  fmt::print(stderr, "{}: error: {}\n", file, cause);
  return 1;
}

} // namespace

int runNew(const std::string& file) {
  std::error_code unreadable;
  if (std::filesystem::exists(std::filesystem::symlink_status(file, unreadable)))
    return fail(file, "it already exists; choose another name");
  try {
    writeFileSafely(file, starterLevel(file));
  } catch (const FileError& error) {
    return fail(file, error.what());
  }
  fmt::print("{0}: written; try `rushorder play {0}` or `rushorder edit {0}`\n", file);
  return 0;
}

int runExport(const ExportOptions& options) {
  const std::vector<Problem> problems = exportPack(options.source, options.zip, reviewLevel);
  fmt::print(stderr, "{}", textOf(problems));
  if (hasErrors(problems)) return 1;
  fmt::print("{}: written\n", options.zip);
  return 0;
}

int runInstall(const std::string& zipOrFolder) {
  try {
    const InstalledPack pack = installPack(zipOrFolder, reviewLevel);
    fmt::print(stderr, "{}", textOf(pack.findings));
    fmt::print("{}: installed in {}\n", pack.name, pack.folder.string());
    if (!pack.replaced.empty())
      fmt::print("The version before is kept in {}; install that folder to go back to it.\n",
                 pack.replaced.string());
    return 0;
  } catch (const FileError& error) {
    return fail(zipOrFolder, error.what());
  }
}

} // namespace rush
