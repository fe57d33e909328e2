#include "app/generating.h"

#include "base/files.h"
#include "game/reports/words.h"
#include "plan/generate/generator.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace rush {
namespace {

/// An empty file has nothing to lose, and neither has one that holds these very bytes.
bool wouldLoseContents(const std::filesystem::path& file, const std::string& bytes) {
  std::error_code unreadable;
  if (!std::filesystem::exists(std::filesystem::symlink_status(file, unreadable))) return false;
  const std::uintmax_t size = std::filesystem::file_size(file, unreadable);
  return size != 0 && (size != bytes.size() || readFile(file, bytes.size()) != bytes);
}

void printGenerated(const GenerateOptions& options, const GeneratedLevel& level) {
  if (!options.json)
    return fmt::print("{0}: \"{1}\", with a par of {2}; try `rushorder play {0}` or `rushorder edit {0}`\n",
                      options.output, level.name, clockText(level.par.time, true));
  const nlohmann::ordered_json report{{"file", options.output},
                                      {"seed", options.seed},
                                      {"difficulty", options.difficulty},
                                      {"name", level.name},
                                      {"seconds", std::round(level.par.seconds() * 1000) / 1000},
                                      {"machines", level.par.machines},
                                      {"shape", level.shape},
                                      {"scarce", level.scarce},
                                      {"events", level.happenings},
                                      {"attempts", level.attempts}};
  fmt::print("{}\n", report.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

} // namespace

int runGenerate(const GenerateOptions& options) {
  const GeneratedLevel level = generateLevel(options.seed, options.difficulty);
  try {
    if (!options.force && wouldLoseContents(options.output, level.xml))
      throw FileError("it already exists; choose another name, or replace it with --force");
    writeFileSafely(options.output, level.xml);
  } catch (const FileError& error) {
    fmt::print(stderr, "{}: error: {}\n", options.output, error.what());
    return 1;
  }
  printGenerated(options, level);
  return 0;
}

} // namespace rush
