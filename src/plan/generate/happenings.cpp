#include "plan/generate/happenings.h"

#include "game/reports/words.h"
#include "level/xml/values.h"
#include "plan/generate/outfitting.h"
#include "plan/generate/plots.h"
#include "plan/generate/wording.h"

#include <fmt/format.h>

namespace rush::generate {
namespace {

constexpr std::size_t shortestLane = 5;

bool builds(const SolutionStep& step, MachineKind kind) {
  return !step.machines.empty() && step.machines[0].kind == kind;
}

/// Each returns whether it could be staged.
class Stager {
public:
  Stager(LevelDraft& draft, const Result& par, Dice& dice) : draft_(draft), par_(par), dice_(dice) {}

  bool lateDoor() {
    const IntakePlan* intake = anyIntake();
    if (intake == nullptr) return false;
    draft_.closed.push_back(intake->at);
    add({"when",
         {{"time", roundTime(par_.busy / std::ssize(draft_.orders))}},
         {{"open", {{"at", tileText(intake->at)}}},
          saying(fmt::format("Here at last: the {}.", goodsText(intake->items[0], *draft_.catalog)))}});
    return true;
  }

  bool slowdown() {
    const IntakePlan* intake = anyIntake();
    if (intake == nullptr || intake->every < ticksPerSecond) return false;
    add({"when",
         {{"time", roundTime(par_.time * dice_.between(70, 85) / 100)}},
         {{"supply", {{"at", tileText(intake->at)}, {"every", timeText(2 * intake->every)}}},
          saying(fmt::format("Half speed on the {} from now on. Sorry.",
                             goodsText(intake->items[0], *draft_.catalog)))}});
    return true;
  }

  /// It is the robot that the solution wants last.
  bool lateRack() {
    Rack* late = nullptr;
    auto step = draft_.solution.begin();
    for (Rack& rack : draft_.racks) {
      const auto first = std::ranges::find_if(
          draft_.solution, [&](const SolutionStep& one) { return builds(one, rack.machine); });
      if (!solve::drawsPower(rack.machine) || first == draft_.solution.end() || first <= step) continue;
      late = &rack;
      step = first;
    }
    if (late == nullptr) return false;
    const Tick due = par_.busy * (step - draft_.solution.begin()) / std::ssize(draft_.solution);
    draft_.waits[step - draft_.solution.begin()] = "van";
    add({"when",
         {{"time", roundTime(due)}, {"id", "van"}},
         {{"stock", {{"at", tileText(late->at)}, {"count", std::to_string(std::exchange(late->count, 0))}}},
          saying(fmt::format("The van has come. See the {} rack.",
                             machineText(late->machine, *draft_.catalog)))}});
    return true;
  }

  /// Of the kind that finishes the last product. The autopilot mends it unasked.
  bool breakdown() {
    const solve::ByKind<int> used = machinesUsedBy(draft_);
    const ItemCount line = draft_.orders.back().lines.back();
    std::vector<MachineKind> robots;
    for (const Recipe& recipe : draft_.catalog->recipes())
      if (recipe.makes == line.item && canBreak(recipe.machine) && used[recipe.machine] > 0)
        robots.push_back(recipe.machine);
    if (robots.empty() || line.count < 6) return false;
    const MachineKind robot = dice_.pick(robots);
    add({"when",
         {{"delivered", draft_.catalog->item(line.item).id},
          {"count", std::to_string(std::max<std::int64_t>(line.count / 5, 1))}},
         {{"break", {{"machine", std::string(machineId(robot))}}},
          saying(fmt::format("Bang goes the {}. Give it a knock.", machineText(robot, *draft_.catalog)))}});
    return true;
  }

  bool tickets() {
    const ItemCount line = draft_.orders.back().lines.back();
    if (line.count < 6) return false;
    add({"when",
         {{"delivered", draft_.catalog->item(line.item).id}, {"count", "2"}},
         {{"ticket",
           {{"item", draft_.catalog->item(line.item).id},
            {"count", std::to_string(dice_.between(2, 4))},
            {"time", "30"},
            {"adds", "20"}}}}});
    return true;
  }

  /// Along the longest straight stretch that the solution leaves alone.
  bool forklift() {
    const Plots plots(draft_);
    std::vector<TilePos> longest;
    for (const TilePos from : plots.freeTiles())
      for (const Facing way : {Facing::East, Facing::South}) {
        std::vector<TilePos> lane;
        for (TilePos at = from; plots.isFree(at); at = step(at, way)) lane.push_back(at);
        if (lane.size() > longest.size()) longest = std::move(lane);
      }
    if (longest.size() < shortestLane) return false;
    draft_.lane = std::move(longest);
    return true;
  }

  bool doorSwap() {
    if (draft_.orders.size() < 2 || draft_.outtakes.size() < 2 ||
        draft_.outtakes.back().accepts[0] != draft_.orders.back().lines.back().item)
      return false;
    NewTag when{"when", {{"order", std::to_string(draft_.orders.size())}}};
    for (const OuttakePlan& door : draft_.outtakes) {
      const bool last = std::ranges::count(draft_.orders.back().lines, door.accepts[0], &ItemCount::item) > 0;
      if (last) draft_.closed.push_back(door.at);
      when.children.push_back({last ? "open" : "close", {{"at", tileText(door.at)}}});
    }
    when.children.push_back(saying("Change of doors. Do keep up."));
    add(std::move(when));
    return true;
  }

  bool powerCut() {
    if (!draft_.power) return false;
    add({"when",
         {{"delivered", draft_.catalog->item(draft_.orders.back().lines.back().item).id},
          {"count", "1"},
          {"after", "5"}},
         {{"power-cut", {{"time", std::to_string(dice_.between(5, 8))}}}, saying("Who put the kettle on?")}});
    return true;
  }

private:
  /// One that is open from the start.
  const IntakePlan* anyIntake() {
    if (draft_.intakes.empty()) return nullptr;
    const IntakePlan& intake = dice_.pick(draft_.intakes);
    return std::ranges::count(draft_.closed, intake.at) > 0 ? nullptr : &intake;
  }

  static std::string roundTime(std::int64_t time) {
    constexpr Tick round = 5 * ticksPerSecond;
    return timeText(std::max<std::int64_t>((time + round / 2) / round, 2) * round);
  }

  static NewTag saying(std::string text) {
    return {"say", {{"who", std::string(foremanId)}}, {}, std::move(text)};
  }

  void add(NewTag when) { draft_.events.push_back(std::move(when)); }

  LevelDraft& draft_;
  const Result& par_;
  Dice& dice_;
};

} // namespace

bool stage(Happening happening, LevelDraft& draft, const Result& par, Dice& dice) {
  Stager stager(draft, par, dice);
  switch (happening) {
  case Happening::LateDoor: return stager.lateDoor();
  case Happening::Slowdown: return stager.slowdown();
  case Happening::LateRack: return stager.lateRack();
  case Happening::Breakdown: return stager.breakdown();
  case Happening::Tickets: return stager.tickets();
  case Happening::Forklift: return stager.forklift();
  case Happening::DoorSwap: return stager.doorSwap();
  case Happening::PowerCut: return stager.powerCut();
  }
  return false;
}

} // namespace rush::generate
