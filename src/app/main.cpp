#include "app/authoring.h"
#include "app/headless.h"
#include "app/play.h"
#include "game/translate.h"
#include "level/data_folder.h"
#include "level/values.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/core.h>

#include <csignal>

namespace rush {
namespace {

constexpr int badFile = 1;
constexpr int badUsage = 2;

/// Takes a time as level files spell it, whatever the locale.
CLI::Option* addSeconds(CLI::App& command, Tick& ticks, const std::string& help) {
  const auto parse = [&ticks](const std::string& text) {
    const std::int64_t time = parseTime(text).value_or(-1);
    if (time < 0 || time > lastTick)
      throw CLI::ValidationError("--seconds",
                                 "'" + text + "' is not a time from 0 to a year, such as 90, 1.5 or 1:30");
    ticks = static_cast<Tick>(time);
  };
  return command.add_option_function<std::string>("--seconds", parse, help)->type_name("N");
}

/// Adds a subcommand that calls `run` with its options, once the whole command line has been read.
template <class Options>
std::pair<CLI::App&, Options&> addCommand(CLI::App& app, int& status, const char* name, const char* help,
                                          int (*run)(const Options&)) {
  const auto options = std::make_shared<Options>();
  CLI::App* command = app.add_subcommand(name, help);
  command->callback([options, run, &status] { status = run(*options); });
  return {*command, *options};
}

void addPlay(CLI::App& app, int& status) {
  auto [command, file] = addCommand(app, status, "play", "Play a level, a save or a replay", runPlay);
  command.add_option("FILE", file, "What to open")->required();
}

void addCheck(CLI::App& app, int& status) {
  auto [command, files] =
      addCommand(app, status, "check", "Validate levels, and find orders that cannot be made", runCheck);
  command.add_option("FILE", files, "Levels or packs")->required();
}

void addVerify(CLI::App& app, int& status) {
  auto [command, options] = addCommand(
      app, status, "verify", "Let the autopilot play each level's solution, or rerun a replay", runVerify);
  command.add_option("FILE", options.files, "Levels, packs or replays")->required();
  command.add_flag("--json", options.json, "Print one JSON object a file");
}

void addSimulate(CLI::App& app, int& status) {
  auto [command, options] =
      addCommand(app, status, "simulate", "Run a factory with no character and no deadline", runSimulate);
  command.add_option("FILE", options.file, "A level or a save")->required();
  addSeconds(command, options.ticks, "How much longer to run it")->required();
  command.add_flag("--solution", options.solution, "Do the solution's steps in no time");
  command.add_option("--save", options.save, "Save the factory afterwards")->type_name("OUT");
  command.add_flag("--json", options.json, "Print the report as a JSON object");
}

void addAuthoring(CLI::App& app, int& status) {
  auto [create, file] = addCommand(app, status, "new", "Write a small level to start from", runNew);
  create.add_option("FILE", file, "Where to write it")->required();

  auto [share, options] =
      addCommand(app, status, "export", "Zip a pack or a level, to hand to a friend", runExport);
  share.add_option("SOURCE", options.source, "A pack's folder, or one level")->required();
  share.add_option("-o,--output", options.zip, "The zip to write")->type_name("ZIP")->required();

  auto [install, pack] = addCommand(app, status, "install", "Add a pack of levels to the menu", runInstall);
  install.add_option("PACK", pack, "A zip or a folder")->required();
}

int run(int argc, char** argv) {
  int status = 0;
  CLI::App app("Rush Order: build the line that fills the order.", "rushorder");
  app.set_version_flag("--version", "Rush Order " RUSH_ORDER_VERSION);
  app.require_subcommand(0, 1);
  addPlay(app, status);
  addCheck(app, status);
  addVerify(app, status);
  addSimulate(app, status);
  addAuthoring(app, status);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : badUsage;
  }
  return app.get_subcommands().empty() ? runPlay("") : status;
}

} // namespace
} // namespace rush

int main(int argc, char** argv) {
  // A file size limit is then a failed write to report, like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    rush::useTranslations(rush::dataFolder().parent_path() / "locale");
    const int status = rush::run(argc, argv);
    if (std::fflush(stdout) == 0) return status;
    std::perror("rushorder: cannot write the output");
  } catch (const std::bad_alloc&) {
    std::fputs("rushorder: out of memory\n", stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
  }
  return rush::badFile;
}
