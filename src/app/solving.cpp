#include "app/solving.h"

#include "base/files.h"
#include "game/reports/words.h"
#include "level/document/floor_edits.h"
#include "level/limits.h"
#include "level/read/reader.h"
#include "plan/solve/planner.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace rush {
namespace {

using Clock = std::chrono::steady_clock;

/// What is kept back for starting, writing and ending, besides twice what reading took.
constexpr std::chrono::milliseconds timeToWrapUp(150);

/// For work that cannot be broken off, such as the autopilot's search for one route.
constexpr std::chrono::nanoseconds timeKeptPerTile(400);

PlanOptions planOptionsFor(const SolveOptions& options, const Level& level, Clock::duration spent) {
  const std::chrono::milliseconds allowed(std::int64_t{options.ticks} * 1000 / ticksPerSecond);
  const Clock::duration kept =
      timeToWrapUp + allowed / 50 + timeKeptPerTile * level.floor.width * level.floor.height;
  PlanOptions planning{.seed = options.seed,
                       .aim = options.aim == "machines" ? Aim::Machines : Aim::Time,
                       .first = options.first,
                       .time = std::chrono::floor<std::chrono::milliseconds>(
                           allowed - std::min<Clock::duration>(kept, allowed / 3) - 3 * spent)};
  planning.crew = options.crew;
  if (options.candidates > 0) planning.candidates = options.candidates;
  for (const std::string& id : options.without) planning.without.push_back(*findMachineKind(id));
  return planning;
}

void printPlan(const SolveOptions& options, const Plan& plan, std::optional<Clock::duration> firstWin) {
  const auto thousandths = [](double value) { return std::round(value * 1000) / 1000; };
  if (options.json) {
    nlohmann::ordered_json report{{"file", options.file},
                                  {"outcome", plan.won          ? "won"
                                              : plan.impossible ? "impossible"
                                                                : "not-found"}};
    if (plan.won)
      report.update({{"seconds", thousandths(plan.result.seconds())},
                     {"machines", plan.result.machines},
                     {"earnings", plan.result.earnings},
                     {"first_win_seconds", thousandths(std::chrono::duration<double>(*firstWin).count())}});
    else
      report["reason"] = plan.reason;
    report.update({{"steps", plan.steps.size()}, {"candidates", plan.candidates}});
    fmt::print("{}\n", report.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
  } else if (plan.won) {
    fmt::print("{}: solved with a par of {}, {} machines and {} steps, after {} candidates\n", options.file,
               clockText(plan.result.time, true), plan.result.machines, plan.steps.size(), plan.candidates);
  }
  if (plan.impossible)
    fmt::print(stderr, "{}: impossible: {}\n", options.file, plan.reason);
  else if (!plan.won)
    fmt::print(stderr, "{}: no solution found in {} candidates, though there may be one: {}\n", options.file,
               plan.candidates, plan.reason);
}

/// Only a win may take the place of the level itself, or of any other file.
void writePlan(const SolveOptions& options, Document& document, const Level& level, const Plan& plan) {
  std::error_code unreadable;
  if (options.output.empty() ||
      (!plan.won && (plan.steps.empty() || std::filesystem::exists(options.output, unreadable))))
    return;
  setSolution(document, plan.steps, *level.catalog);
  writeFileSafely(options.output, document.bytes());
  if (!plan.won)
    fmt::print(stderr, "{}: written with the best attempt, which does not win\n", options.output);
}

} // namespace

int runSolve(const SolveOptions& options) {
  const Clock::time_point start = Clock::now();
  const std::string* inHand = &options.file;
  try {
    const std::string bytes = readFile(options.file, limits::fileBytes);
    LevelReading reading = readLevelText(bytes, options.file);
    Document document(bytes, options.file);
    if (!reading.level && reading.draft) {
      // The mistakes may all be in the old solution.
      setSolution(document, {}, *reading.draft->catalog);
      reading.level = readLevelText(document.bytes(), options.file).level;
      document.undo();
    }
    if (!reading.level) {
      fmt::print(stderr, "{}", textOf(reading.problems));
      return 1;
    }
    std::optional<Clock::duration> firstWin;
    const Plan plan =
        solveLevel(*reading.level, planOptionsFor(options, *reading.level, Clock::now() - start), false,
                   [&](const Plan& better) {
                     if (better.won && !firstWin) firstWin = Clock::now() - start;
                   });
    inHand = &options.output;
    writePlan(options, document, *reading.level, plan);
    printPlan(options, plan, firstWin);
    return plan.won ? 0 : 1;
  } catch (const FileError& error) {
    fmt::print(stderr, "{}: error: {}\n", *inHand, error.what());
    return 1;
  }
}

} // namespace rush
