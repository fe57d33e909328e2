#include "plan/crew/crew_par.h"

#include "base/translate.h"
#include "plan/crew/crew_pilot.h"

namespace rush {
namespace {

struct CrewRun {
  Sharing sharing;
  std::unique_ptr<Shift> shift;
  std::shared_ptr<CrewPilot> pilot;

  bool won() const { return shift->phase() == Phase::Won; }
  std::tuple<bool, std::int64_t, std::int64_t> merit() const {
    if (!won()) return {false, pilot->step(), 0};
    return {true, shift->rules().earnings ? shift->result().earnings : 0, -shift->elapsed()};
  }
};

CrewRun startRun(const std::shared_ptr<const Level>& level, std::size_t crew, Sharing sharing) {
  CrewRun run{sharing, std::make_unique<Shift>(level), std::make_shared<CrewPilot>(*level, sharing)};
  muster(*run.shift, crew);
  run.shift->setPilot(run.pilot);
  return run;
}

/// Each is played, since only the factory can tell which order matters. The last is the solution as written.
std::vector<Sharing> waysToShare(std::size_t crew) {
  std::vector<Sharing> ways;
  for (std::size_t hands = crew; hands > 1; --hands)
    for (const Ordering ordering : {Ordering::Tiles, Ordering::Neighbours, Ordering::Whole})
      ways.push_back({hands, ordering});
  ways.emplace_back();
  return ways;
}

/// If none wins, the one that got furthest.
CrewRun bestRunOf(const std::shared_ptr<const Level>& furnished, std::size_t crew,
                  const std::atomic<bool>& stop) {
  // Loose props change no result, and take most of the time.
  const auto level = std::make_shared<Level>(*furnished);
  std::erase_if(level->props, [](const Prop& prop) { return prop.loose; });
  std::optional<CrewRun> best;
  for (const Sharing sharing : waysToShare(crew)) {
    CrewRun run = startRun(level, crew, sharing);
    const Tick limit = best && best->won() ? best->shift->elapsed() : lastTick;
    while (!run.shift->over() && run.pilot->failure().empty() && run.shift->elapsed() < limit && !stop)
      run.shift->tick();
    if (!best || run.merit() > best->merit()) best = std::move(run);
  }
  return std::move(*best);
}

std::optional<Medals> medalsAtPar(const std::shared_ptr<const Level>& level, const CrewRun& run,
                                  const std::atomic<bool>& stop) {
  if (!level->medals || !run.won() || run.shift->crewSize() <= level->leastCrew) return level->medals;
  const CrewRun least = bestRunOf(level, level->leastCrew, stop);
  if (!least.won()) return level->medals;
  const auto scaledTime = [&](Tick time) {
    const std::int64_t ticks = std::int64_t{time} * run.shift->elapsed() / least.shift->elapsed();
    return static_cast<Tick>(std::min<std::int64_t>((ticks / ticksPerSecond + 1) * ticksPerSecond, time));
  };
  return Medals{scaledTime(level->medals->silver), scaledTime(level->medals->gold)};
}

} // namespace

void muster(Shift& shift, std::size_t crew) {
  const auto people = [&] { return std::ranges::count(shift.players(), Role::Person, &Player::role); };
  while (people() < static_cast<std::ptrdiff_t>(crew) && shift.perform(Action::join()).allowed) continue;
}

Verification verifyWithCrew(const std::shared_ptr<const Level>& level, std::size_t crew,
                            const std::atomic<bool>& stop) {
  if (crew < level->leastCrew)
    return {.reason = trf("the level takes a crew of at least {}", level->leastCrew)};
  if (!ShiftRules::of(*level, false).ends) return {.reason = tr("the level has no order to fill")};
  if (crew == 1) return verifySolution(level, stop);
  const CrewRun run = bestRunOf(level, crew, stop);
  if (const std::optional<Medals> medals = medalsAtPar(level, run, stop))
    run.shift->setMedalTimes(crew, *medals);
  return verdictOnSolution(*run.shift, run.pilot->step());
}

std::unique_ptr<Shift> watchAutopilot(const std::shared_ptr<const Level>& level, std::size_t crew) {
  crew = std::max(crew, level->leastCrew);
  if (crew == 1) return watchAutopilot(level);
  const bool ends = ShiftRules::of(*level, false).ends;
  return startRun(level, crew, ends ? bestRunOf(level, crew, false).sharing : Sharing{crew}).shift;
}

std::optional<Medals> medalsForCrew(const std::shared_ptr<const Level>& level, std::size_t crew,
                                    const std::atomic<bool>& stop) {
  if (!level->medals || level->solution.empty() || crew <= level->leastCrew ||
      !ShiftRules::of(*level, false).ends)
    return level->medals;
  return medalsAtPar(level, bestRunOf(level, crew, stop), stop);
}

} // namespace rush
