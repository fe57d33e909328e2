#include "plan/solve/router.h"

#include "plan/solve/moves.h"

#include <unordered_set>

namespace rush::solve {
namespace {

constexpr std::size_t mostParts = 50'000;
constexpr std::size_t mostSteps = 600'000;

std::uint64_t keyOf(const Move& move) {
  const Need& need = move.next;
  std::uint64_t key = need.item;
  for (const int small :
       {static_cast<int>(need.kind), static_cast<int>(need.mix), static_cast<int>(move.part.machine.kind),
        static_cast<int>(move.part.machine.facing), static_cast<int>(need.way)})
    key = key << 5 | small;
  return key << 22 | need.at.y << 11 | need.at.x;
}

class Router {
public:
  Router(Design& design, Board& board, const Cookbook& cookbook, Dice& dice, Stop& stop)
      : design_(design), board_(board), cookbook_(cookbook), dice_(dice), stop_(stop), trail_(board) {}

  void run() {
    for (int index = static_cast<int>(design_.parts.size()); index-- > 0;) board_.claim(design_.parts[index]);
    for (int index = 0; index < std::ssize(design_.parts); ++index)
      if (const Part& part = design_.parts[index]; part.consumer == noPart && !part.isRoot())
        board_.offerLooseEnd(part, index);

    std::vector<Job> jobs;
    for (const Hole& hole : std::exchange(design_.holes, {})) jobs.push_back(jobFor(hole));
    dice_.shuffle(jobs);
    // A generator goes where the machines turn out to be.
    std::stable_partition(jobs.begin(), jobs.end(),
                          [](const Job& job) { return job.hole.need.kind != Need::Kind::Fuel; });
    for (const Job& job : jobs) fill(job);
    design_.tidy();
  }

private:
  /// A hole, with the tiles that are kept free for it.
  struct Job {
    Hole hole;
    std::vector<TilePos> kept;
  };

  struct Step {
    Move move;
    int before = -1;
    Cost spent = 0;
  };

  Job jobFor(const Hole& hole, std::vector<TilePos> kept = {}) {
    if (hole.need.kind == Need::Kind::OnBelt || hole.need.kind == Need::Kind::Behind) kept = {hole.need.at};
    for (const TilePos at : kept) board_.reserve(at, hole.need.item);
    return {hole, std::move(kept)};
  }

  std::vector<ItemId> looseItems() const {
    std::vector<ItemId> items;
    for (int index = 0; index < std::ssize(design_.parts); ++index) {
      const Part& part = design_.parts[index];
      const Board::Claim* claim = board_.claimAt(part.outlet());
      if (claim != nullptr && claim->looseEnd == index) items.push_back(part.meets.item);
    }
    return items;
  }

  TilePos middleOfPowerUsers() const {
    TileRect area{board_.hall().area().last, board_.hall().area().first};
    for (const Part& part : design_.parts)
      if (drawsPower(part.machine.kind))
        area = {TileRect::between(area.first, part.machine.at).first,
                TileRect::between(area.last, part.machine.at).last};
    return {(area.first.x + area.last.x) / 2, (area.first.y + area.last.y) / 2};
  }

  /// With all the holes that this opens.
  void fill(Job first) {
    if (first.hole.need.kind == Need::Kind::Fuel) first.hole.need.at = middleOfPowerUsers();
    std::optional<Estimates> estimates;
    std::vector<Job> jobs{std::move(first)};
    while (!jobs.empty()) {
      const Job job = std::move(jobs.back());
      jobs.pop_back();
      for (const TilePos at : job.kept) board_.reserve(at, noItem);
      // Estimates go stale as the board fills, but mostly still lead the way.
      const bool stale = estimates.has_value();
      if (!stale) estimates.emplace(board_, cookbook_, looseItems(), stop_);
      int last = search(job.hole, *estimates, 1);
      if (last < 0 && stale) estimates.emplace(board_, cookbook_, looseItems(), stop_);
      // They are far too low for a long chain of robots, which cannot all have the best tile.
      if (last < 0) last = search(job.hole, *estimates, 2);
      if (last < 0)
        design_.holes.push_back(job.hole);
      else
        std::ranges::move(commit(job.hole, last, *estimates), std::back_inserter(jobs));
    }
  }

  void layTrail(int last) {
    trail_.clear();
    for (; last >= 0; last = steps_[last].before)
      if (steps_[last].move.part.role == Part::Role::Machine) trail_.add(steps_[last].move.part.machine);
  }

  /// A* up to a source, or to a machine with several ingredients. Returns the last step, or -1.
  int search(const Hole& hole, Estimates& estimates, int greed) {
    if (design_.parts.size() > mostParts) return -1;
    Moves moves(board_, cookbook_, estimates, trail_);
    // By the cost in all, then by what is left, then by age.
    using Entry = std::tuple<Cost, Cost, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    std::unordered_set<std::uint64_t> seen;
    steps_.clear();
    const auto expand = [&](const Need& need, const Part* consumer, int before, Cost spent) {
      layTrail(before);
      for (const Move& move : moves.toMeet(need, consumer)) {
        if (move.then == Move::Then::Follow && seen.contains(keyOf(move))) continue;
        open.emplace(spent + move.price + greed * move.estimate, move.estimate,
                     static_cast<int>(steps_.size()));
        steps_.push_back({move, before, capped(spent + move.price)});
      }
    };
    expand(hole.need, hole.consumer == noPart ? nullptr : &design_.parts[hole.consumer], -1, 0);
    const std::size_t patience = 2000 + 4 * tilesIn(board_.hall().area());
    while (!open.empty() && seen.size() < patience && steps_.size() < mostSteps && !stop_) {
      const int index = std::get<2>(open.top());
      open.pop();
      const Step step = steps_[index];
      if (step.move.then != Move::Then::Follow) return index;
      if (seen.insert(keyOf(step.move)).second) expand(step.move.next, &step.move.part, index, step.spent);
    }
    return -1;
  }

  /// Returns the holes that the line opens.
  std::vector<Job> commit(const Hole& hole, int last, Estimates& estimates) {
    layTrail(last);
    const Move& end = steps_[last].move;
    const Estimates::Docking docking =
        assembles(end.part.machine.kind)
            ? estimates.dock(end.part.machine, *end.part.recipe,
                             estimates.ofIngredients(*end.part.recipe, end.part.meets.count),
                             [&](TilePos at) { return trail_.covers(at); })
            : Estimates::Docking{};
    std::vector<Part> line;
    for (int index = last; index >= 0; index = steps_[index].before) line.push_back(steps_[index].move.part);
    if (end.then == Move::Then::Tie) line.erase(line.begin());
    for (Part& part : line) {
      const Board::Claim* claim = board_.claimAt(part.machine.at);
      if (part.isBelt() && claim != nullptr && claim->ridesOn) aim(part.machine);
      if (part.role == Part::Role::Machine) {
        const Placement* there = board_.machineAt(part.machine.at);
        // An arm that loads a machine picks only what that has room for, and so can serve several lines.
        if (part.is(MachineKind::Arm) && assembles(kindFedBy(part)) &&
            (there == nullptr || !serves(*there, part.machine)))
          part.machine.item = noItem;
        part.machine = adopted(there, part.machine);
      }
      board_.claim(part);
    }
    int consumer = hole.consumer;
    std::ranges::reverse(line);
    for (Part& part : line) {
      part.consumer = std::exchange(consumer, static_cast<int>(design_.parts.size()));
      design_.parts.push_back(part);
    }
    if (end.then == Move::Then::Tie) tie(end.part, consumer);
    return end.then == Move::Then::Branches ? ingredientJobs(end, consumer, docking) : std::vector<Job>{};
  }

  MachineKind kindFedBy(const Part& arm) const {
    const Placement* target = trail_.settledAt(step(arm.machine.at, arm.machine.facing));
    return target != nullptr ? target->kind : MachineKind::Belt;
  }

  void tie(const Part& belt, int consumer) {
    const int index = board_.claimAt(belt.machine.at)->looseEnd;
    design_.parts[index].consumer = consumer;
    design_.parts[index].meets = belt.meets;
    aim(belt.machine);
  }

  void aim(const Placement& belt) {
    board_.aim(belt.at, belt.facing);
    for (Part& part : design_.parts) {
      if (part.isBelt() && part.machine.at == belt.at) part.machine.facing = belt.facing;
      if (part.meets.worked && part.meets.at == belt.at) part.meets.way = belt.facing;
    }
  }

  std::vector<Job> ingredientJobs(const Move& move, int consumer, const Estimates::Docking& docking) {
    const Recipe& recipe = *move.part.recipe;
    std::vector<Job> jobs;
    for (std::size_t index = 0; index < recipe.needs.size(); ++index) {
      const auto slot = static_cast<std::uint8_t>(index);
      const Need loaded{.kind = Need::Kind::Into,
                        .item = recipe.needs[slot].item,
                        .at = move.part.machine.at,
                        .slot = slot,
                        .count = ingredientsFor(recipe, slot, move.part.meets.count)};
      const auto [at, way] = docking.docks[slot];
      const Placement* arm = board_.machineAt(at);
      if (recipe.machine == MachineKind::Combiner)
        jobs.push_back(jobFor({combinerNeed(move, slot), consumer}));
      else if (arm != nullptr && arm->fixed)
        jobs.push_back(jobFor({loaded, consumer}));
      else
        jobs.push_back(jobFor({loaded, consumer}, {at, step(at, opposite(way))}));
    }
    dice_.shuffle(jobs);
    return jobs;
  }

  Design& design_;
  Board& board_;
  const Cookbook& cookbook_;
  Dice& dice_;
  Stop& stop_;
  Trail trail_;
  std::vector<Step> steps_;
};

} // namespace

void fillHoles(Design& design, Board& board, const Cookbook& cookbook, Dice& dice, Stop& stop) {
  Router(design, board, cookbook, dice, stop).run();
}

} // namespace rush::solve
