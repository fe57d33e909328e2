#include "plan/generate/generator.h"

#include "base/hash.h"
#include "level/read/reader.h"
#include "plan/autopilot.h"
#include "plan/generate/furnishing.h"
#include "plan/generate/outfitting.h"
#include "plan/generate/wording.h"
#include "plan/played_solution.h"
#include "plan/review.h"
#include "plan/solve/planner.h"

#include <fmt/format.h>

namespace rush::generate {
namespace {

constexpr int mostCommissions = 50;
/// Each has an eighth more floor than the one before.
constexpr int hallsForACommission = 4;
constexpr int candidatesToWin = 120;
constexpr int candidatesToImprove = 400;
constexpr int triesAtFurnishing = 3;

struct Rehearsal {
  Result par;
  std::vector<Tick> orderEnds;
};

/// As its file reads. Null if the reader refuses it, which costs that one try and not the seed.
std::shared_ptr<const Level> readBack(const LevelDraft& draft) {
  LevelReading reading = readLevelText(levelText(draft));
  return reading.level ? levelOf(std::move(reading)) : nullptr;
}

/// Nothing unless the solution wins.
std::optional<Rehearsal> rehearse(const LevelDraft& draft) {
  const std::shared_ptr<const Level> level = readBack(draft);
  if (!level) return std::nullopt;
  const std::unique_ptr<Shift> shift = watchAutopilot(level);
  std::vector<Tick> ends(draft.orders.size());
  while (!shift->over() && shift->pilot()->failure().empty()) {
    const std::size_t order = shift->orderProgress().index;
    shift->tick();
    ends[order] = shift->elapsed();
  }
  if (shift->phase() != Phase::Won) return std::nullopt;
  return Rehearsal{shift->result(), std::move(ends)};
}

/// Whether the solution meets what the briefing will say is scarce, and does not go round it.
bool feelsThePinch(const LevelDraft& draft, const Commission& commission) {
  const solve::ByKind<int> used = machinesUsedBy(draft);
  const auto any = [](const auto& test) { return std::ranges::any_of(solve::allKinds, test); };
  if (commission.isShortOf(Pinch::Time))
    return any([&](MachineKind kind) { return isLineRobot(kind) && used[kind] > commission.machines[kind]; });
  if (!commission.isShortOf(Pinch::Robots)) return true;
  return std::ranges::count(draft.solution, SolutionStep::Kind::Lift, &SolutionStep::kind) > 0;
}

bool findSolution(LevelDraft& draft, const Commission& commission, Dice& dice) {
  const std::shared_ptr<const Level> level = readBack(draft);
  if (!level) return false;
  PlanOptions options{.seed = static_cast<std::uint64_t>(dice.below(1 << 30)),

                      .first = true,
                      .candidates = candidatesToWin};
  // A hall that does not work is given up early.
  if (!solveLevel(*level, options).won) return false;
  options.first = false;
  options.candidates = candidatesToImprove;
  Plan plan = solveLevel(*level, options);
  draft.solution = std::move(plan.steps);
  return plan.won && plan.result.time <= commission.longestPar() && feelsThePinch(draft, commission);
}

/// Keeps the change if it could be made, and the solution still wins in about the same time.
template <class Change>
bool tryChange(LevelDraft& draft, Rehearsal& rehearsal, int mostPercent, Change change) {
  LevelDraft changed = draft;
  if (!change(changed)) return false;
  std::optional<Rehearsal> again = rehearse(changed);
  if (!again || again->par.time > rehearsal.par.time * mostPercent / 100) return false;
  draft = std::move(changed);
  rehearsal = std::move(*again);
  return true;
}

std::vector<Happening> addHappenings(LevelDraft& draft, Rehearsal& rehearsal, int difficulty, Dice& dice) {
  using enum Happening;
  // Those that seldom fit have more lots.
  std::vector lots{LateDoor, Slowdown, LateRack, Breakdown, Breakdown, Tickets,
                   Tickets,  Forklift, DoorSwap, DoorSwap,  PowerCut,  PowerCut};
  dice.shuffle(lots);
  std::vector<Happening> staged;
  for (const Happening happening : lots) {
    if (std::ssize(staged) == (difficulty + 2) / 4 || std::ranges::count(staged, happening) > 0) continue;
    const Result par = rehearsal.par;
    if (tryChange(draft, rehearsal, 130,
                  [&](LevelDraft& changed) { return stage(happening, changed, par, dice); }))
      staged.push_back(happening);
  }
  return staged;
}

/// Each order gets a multiple of the time that it took, and the whole always outlasts silver.
void setClock(LevelDraft& draft, const Rehearsal& rehearsal, int difficulty) {
  constexpr Tick round = 5 * ticksPerSecond;
  const int percent = 360 - 12 * difficulty;
  Tick given = 0;
  for (std::size_t index = 0; index < draft.orders.size(); ++index) {
    const Tick deadline = (rehearsal.orderEnds[index] * percent / 100 + round - 1) / round * round;
    given += draft.orders[index].time = std::max(deadline - given, 4 * round);
  }
  draft.medals = medalsForPar(rehearsal.par.time);
}

/// Turns a solved draft into a level, or finds that it cannot be.
std::optional<GeneratedLevel> finish(LevelDraft draft, const Commission& commission, Dice& dice) {
  trimRacks(draft, commission);
  addForeman(draft, dice);
  std::optional<Rehearsal> rehearsal = rehearse(draft);
  if (!rehearsal) return std::nullopt;
  const std::vector<Happening> happenings = addHappenings(draft, *rehearsal, commission.difficulty, dice);
  for (int tries = 0; tries < triesAtFurnishing && draft.props.empty(); ++tries)
    tryChange(draft, *rehearsal, 110, [&](LevelDraft& changed) {
      furnish(changed, *commission.trade, dice);
      return true;
    });
  tellStory(draft, commission, happenings, dice);
  setClock(draft, *rehearsal, commission.difficulty);

  rehearsal = rehearse(draft);
  if (!rehearsal || draft.props.empty() || !reviewLevel(*readBack(draft)).empty()) return std::nullopt;
  GeneratedLevel level{.xml = levelText(draft),
                       .name = draft.name,
                       .par = rehearsal->par,
                       .shape = shapeNames[static_cast<std::size_t>(draft.hall.shape)]};
  for (const Pinch pinch : commission.pinches)
    level.scarce.push_back(pinchNames[static_cast<std::size_t>(pinch)]);
  for (const Happening happening : happenings)
    level.happenings.push_back(happeningNames[static_cast<std::size_t>(happening)]);
  return level;
}

} // namespace
} // namespace rush::generate

namespace rush {

GeneratedLevel generateLevel(std::uint64_t seed, int difficulty) {
  using namespace generate;
  const std::string id = fmt::format("generated-{}-{}", seed, difficulty);
  Dice dice(hashBytes(id));
  int attempts = 0;
  for (int commissions = 0; commissions < mostCommissions; ++commissions) {
    const Commission commission = chooseCommission(difficulty, dice);
    int tiles = tilesFor(commission);
    const Shape shape = chooseShape(tiles, dice);
    for (int halls = 0; halls < hallsForACommission; ++halls, tiles += tiles / 8) {
      ++attempts;
      std::optional<LevelDraft> draft = outfit(commission, drawHall(shape, tiles, dice), dice);
      if (!draft) continue;
      draft->id = id;
      draft->remark = fmt::format("Generated from seed {}, at difficulty {}.", seed, difficulty);
      if (!findSolution(*draft, commission, dice)) continue;
      std::optional<GeneratedLevel> level = finish(std::move(*draft), commission, dice);
      if (!level) continue;
      level->attempts = attempts;
      return std::move(*level);
    }
  }
  throw std::runtime_error("no level could be generated; has the built-in catalog been changed?");
}

} // namespace rush
