#include "app/authoring.h"
#include "app/generating.h"
#include "app/headless.h"
#include "app/pictures.h"
#include "app/play.h"
#include "app/solving.h"
#include "base/system.h"
#include "level/xml/values.h"
#include "plan/generate/generator.h"
#include "sim/machine_kind.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/core.h>

#include <charconv>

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

void addSeed(CLI::App& command, std::uint64_t& seed, const std::string& help) {
  const auto parse = [&seed](const std::string& text) {
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data(), end, seed) != std::from_chars_result{end, {}})
      throw CLI::ValidationError("--seed",
                                 "'" + text + "' is not a whole number from 0 to 18446744073709551615");
  };
  command.add_option_function<std::string>("--seed", parse, help)->type_name("N");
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
  command.add_option("--crew", options.crew, "Share the solution among this many autopilots")
      ->check(CLI::Range(1, 4));
  command.add_flag("--json", options.json, "Print one JSON object a file");
}

void addSolve(CLI::App& app, int& status) {
  auto [command, options] = addCommand(app, status, "solve", "Design a solution for a level", runSolve);
  command.add_option("FILE", options.file, "A level; its own solution is ignored")->required();
  command.add_option("-o,--output", options.output, "Write the level with the new solution")
      ->type_name("OUT");
  addSeconds(command, options.ticks, "The most that it may take; 10 by default");
  command.add_flag("--first", options.first, "Stop at the first win");
  command.add_option("--candidates", options.candidates, "Stop after this many designs")
      ->check(CLI::PositiveNumber);
  command.add_option("--crew", options.crew, "Design for this many characters")->check(CLI::Range(1, 4));
  addSeed(command, options.seed, "Another seed tries other designs; 1 by default");
  command.add_option("--for", options.aim, "What to save; time by default")
      ->check(CLI::IsMember({"time", "machines"}));
  std::vector<std::string> machines(machineIds.begin(), machineIds.end());
  std::erase(machines, machineId(MachineKind::Worker));
  command.add_option("--without", options.without, "Machines not to build or move, with commas between")
      ->type_name("MACHINE")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->check(CLI::IsMember(machines));
  command.add_flag("--json", options.json, "Print the report as a JSON object");
}

void addGenerate(CLI::App& app, int& status) {
  auto [command, options] = addCommand(app, status, "generate", "Write a new, proven level", runGenerate);
  command.add_option("-o,--output", options.output, "The level to write")->type_name("FILE")->required();
  addSeed(command, options.seed, "Another seed gives another level; 1 by default");
  command.add_option("--difficulty", options.difficulty, "3 by default")
      ->check(CLI::Range(leastDifficulty, mostDifficulty));
  command.add_flag("--force", options.force, "Replace the file if there is one");
  command.add_flag("--json", options.json, "Print the report as a JSON object");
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

void addShotOptions(CLI::App& command, ShotOptions& options) {
  const auto parseSize = [&options](const std::string& text) {
    const char* end = text.data() + text.size();
    const char* cross = std::from_chars(text.data(), end, options.width).ptr;
    const bool whole = cross != text.data() && cross + 1 < end && (*cross == 'x' || *cross == 'X') &&
                       std::from_chars(cross + 1, end, options.height) == std::from_chars_result{end, {}};
    if (!whole || std::min(options.width, options.height) < 64 ||
        std::max(options.width, options.height) > 7680)
      throw CLI::ValidationError("--size",
                                 "'" + text + "' is not a size such as 1280x720, from 64 to 7680 a side");
  };
  const auto parseQuality = [&options](const std::string& name) {
    options.quality = name == "low" ? Quality::Low : name == "medium" ? Quality::Medium : Quality::High;
  };
  command.add_option("FILE", options.file, "A level, a save or a replay")->required();
  addSeconds(command, options.ticks, "How long to run it first");
  CLI::Option* solution =
      command.add_flag("--solution", options.solution, "Do the solution's steps in no time");
  command.add_flag("--autopilot", options.autopilot, "Let the character build the solution")
      ->excludes(solution);
  command.add_option("--crew", options.crew, "How many characters there are")->check(CLI::Range(1, 4));
  command.add_option_function<std::string>("--size", parseSize, "In pixels; 1280x720 by default")
      ->type_name("WxH");
  command.add_option_function<std::string>("--quality", parseQuality, "By default it suits the renderer")
      ->check(CLI::IsMember({"low", "medium", "high"}));
  command.add_option("--zoom", options.zoom, "Over 1 goes closer")->check(CLI::Range(0.001, 1000.0));
  command.add_option("--turn", options.turns, "Quarter turns of the camera")->check(CLI::Range(0, 3));
  command.add_flag("--no-hud", options.bare, "Draw only the world");
}

void addPictures(CLI::App& app, int& status) {
  auto [screenshot, shot] =
      addCommand(app, status, "screenshot", "Draw the game as a player would see it", runScreenshot);
  addShotOptions(screenshot, shot);
  screenshot.add_option("-o,--output", shot.output, "The picture to write")->type_name("PNG")->required();
  screenshot.add_option("--frames", shot.frames, "Write this many numbered pictures")
      ->check(CLI::Range(1, 9999));
  screenshot.add_option("--interval", shot.interval, "Ticks between them; 4 by default")
      ->check(CLI::Range(1, 3600));

  auto [profile, timing] =
      addCommand(app, status, "profile", "Time whole frames of the running game", runProfile);
  addShotOptions(profile, timing);
  profile.add_option("--frames", timing.frames, "How many; 300 by default")->check(CLI::Range(1, 1000000));
  profile.add_flag("--json", timing.json, "Print the report as a JSON object");

  auto [models, sheet] =
      addCommand(app, status, "models", "Draw every built-in model on one sheet", runModels);
  models.add_option("-o,--output", sheet, "The picture to write")->type_name("PNG")->required();
}

void addAuthoring(CLI::App& app, int& status) {
  auto [create, file] = addCommand(app, status, "new", "Write a small level to start from", runNew);
  create.add_option("FILE", file, "Where to write it")->required();

  auto [edit, level] = addCommand(app, status, "edit", "Open a level in the editor", runEdit);
  edit.add_option("FILE", level, "The level; a new one is started if there is none")->required();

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
  addSolve(app, status);
  addGenerate(app, status);
  addSimulate(app, status);
  addPictures(app, status);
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
  rush::prepareProcess();
  try {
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
