#include "plan/solve/flow.h"

#include "plan/solve/pace.h"

namespace rush::solve {
namespace {

constexpr std::int64_t fineForJam = 10 * ticksPerSecond;
constexpr std::int64_t fineForRunningOut = 600 * ticksPerSecond;

/// By how many sixteenths a lack of generators or fuel stretches the work.
std::int64_t stretchOfWork(const Hall& hall, const Design& design, const Fitting& fitting) {
  if (!hall.level().floor.power) return 16;
  std::vector<std::int64_t> periods(design.parts.size());
  std::int64_t supply = 0;
  for (std::size_t index = periods.size(); index-- > 0;) {
    const Part& part = design.parts[index];
    periods[index] = std::max<std::int64_t>(periods[index], paceOf(hall, part).period);
    if (part.consumer != noPart) periods[part.consumer] = std::max(periods[part.consumer], periods[index]);
    if (!part.is(MachineKind::Generator)) continue;
    const std::int64_t burn = hall.catalog().item(part.meets.item).fuel;
    supply += 256 * hall.rates().generatorPower * burn / std::max(periods[index], burn);
  }
  const std::int64_t demand = std::ranges::count_if(
      fitting.layout.machines(), [](const Placement& machine) { return drawsPower(machine.kind); });
  return std::max<std::int64_t>(16, 16 * 256 * demand / std::max<std::int64_t>(supply, 1));
}

} // namespace

/// The slowest machine upstream, and what can pile up after it.
struct Flow::Queue {
  std::int64_t span = 0; ///< that it takes over all of its items
  std::int64_t room = 0;
  bool runsOut = false;
};

Flow::Flow(const Hall& hall, const Design& design, const Fitting& fitting, const Grid<int>& slots)
    : lead_(unitsPerTile / hall.rates().beltSpeed + hall.rates().autopilotPause) {
  addStages(hall, design, fitting, slots);
  for (const Placement& machine : fitting.layout.machines())
    if (machine.kind == MachineKind::Pylon) pylons_.push_back(slots[machine.at]);
}

void Flow::addStages(const Hall& hall, const Design& design, const Fitting& fitting, const Grid<int>& slots) {
  const std::vector<Part>& parts = design.parts;
  Grid<std::array<std::int64_t, 2>> loads(hall.area(), {});
  const auto loadOf = [&](const Part& part) -> std::int64_t& {
    return loads.edit(part.machine.at)[part.role == Part::Role::Machine ? 0 : 1];
  };
  std::vector<std::size_t> stageOf(parts.size());
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const Part& part = parts[index];
    loadOf(part) += part.meets.count;
    stageOf[index] = stages_.size();
    const std::size_t ingredients = part.recipe != nullptr ? part.recipe->needs.size() : 0;
    Stage stage{.slot = slots[part.machine.at], .needsAll = ingredients > 1};
    if (part.consumer != noPart)
      stage.next = static_cast<int>(stageOf[part.consumer] +
                                    (stages_[stageOf[part.consumer]].needsAll ? 1 + part.meets.slot : 0));
    stages_.push_back(stage);
    if (stage.needsAll)
      stages_.resize(stages_.size() + ingredients, {.next = static_cast<int>(stageOf[index])});
  }

  const std::int64_t stretch = stretchOfWork(hall, design, fitting);
  std::vector<Queue> queues(parts.size());
  for (std::size_t index = parts.size(); index-- > 0;) {
    Part part = parts[index];
    if (part.isBelt()) part.machine = *fitting.layout.at(part.machine.at);
    Stage& stage = stages_[stageOf[index]];
    Queue& queue = queues[index];
    stage.powered = hall.level().floor.power && drawsPower(part.machine.kind);
    stage.generates = part.is(MachineKind::Generator);
    const Pace pace = paceOf(hall, part);
    stage.latency = pace.latency * (stage.powered ? stretch : 16) / 16;
    std::int64_t period = pace.period * (stage.powered ? stretch : 16) / 16;
    // Robots on one tile wait for each other.
    if (part.isLineRobot() && parts[index + 1].isLineRobot())
      period += paceOf(hall, parts[index + 1]).latency;
    if (part.role == Part::Role::Intake) {
      const IntakePlan& intake = *hall.intakeAt(part.machine.at);
      queue.runsOut = intake.count.has_value();
      // Branches share evenly, whatever each of them needs.
      const std::int64_t sharers = std::ranges::count_if(parts, [&](const Part& other) {
        return other.role == part.role && other.machine.at == part.machine.at &&
               other.meets.item == part.meets.item;
      });
      if (part.meets.count * sharers > supplyOf(intake, part.meets.item)) fine_ += fineForRunningOut;
    }
    const std::int64_t count = part.meets.count;
    const std::int64_t own = capped((loadOf(part) - 1) * period);
    stage.tail = std::max(own, queue.span * std::max<std::int64_t>(count - queue.room, 0) / count);
    stage.jams = part.isLineRobot() && part.machine.kind != MachineKind::Worker &&
                 (part.meets.mix != Mix::Anything || queue.runsOut);
    if (own >= queue.span) queue = {own, 0, queue.runsOut};
    queue.room += pace.holds;
    if (part.consumer != noPart && queue.span >= queues[part.consumer].span) queues[part.consumer] = queue;
  }
}

std::int64_t Flow::finish(std::span<const Tick> built) {
  std::int64_t wired = 0;
  for (const int slot : pylons_) wired = std::max<std::int64_t>(wired, built[slot]);
  std::optional<std::int64_t> power;
  std::int64_t end = 0;
  std::int64_t fines = fine_;
  for (std::size_t index = stages_.size(); index-- > 0;) {
    Stage& stage = stages_[index];
    if (!std::exchange(stage.fed, false)) stage.first = stage.last = 0;
    std::int64_t ready = built[stage.slot];
    // With no power yet, this is a robot that makes the fuel for it.
    if (stage.powered) ready = std::max(ready, power.value_or(fineForRunningOut));
    if (const std::int64_t late = ready + lead_ - stage.first; stage.jams && ready > 0 && late > 0)
      fines += fineForJam + late / 8;
    const std::int64_t first = std::max(stage.first, ready) + stage.latency;
    const std::int64_t last = std::max(stage.last + stage.latency, first + stage.tail);
    if (stage.generates) {
      power = std::min(power.value_or(never), std::max(first, wired));
    } else if (stage.next < 0) {
      end = std::max(end, last);
    } else if (Stage& next = stages_[stage.next]; std::exchange(next.fed, true)) {
      next.first = next.needsAll ? std::max(next.first, first) : std::min(next.first, first);
      next.last = std::max(next.last, last);
    } else {
      next.first = first;
      next.last = last;
    }
  }
  return end + fines;
}

} // namespace rush::solve
