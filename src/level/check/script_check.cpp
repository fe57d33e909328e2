#include "level/check/script_check.h"

#include "level/check/reach.h"
#include "level/check/supply.h"
#include "level/xml/values.h"

#include <fmt/format.h>

#include <map>
#include <set>

namespace rush {
namespace {

/// Events that enable each other are followed this deep. Any that are left are taken to fire.
constexpr int mostRounds = 8;

bool accepts(const OuttakePlan& door, ItemId item) {
  return door.accepts.empty() || std::ranges::count(door.accepts, item) > 0;
}

/// When the shift is over at the latest. Nothing for a sandbox.
std::optional<std::int64_t> latestEnd(const Level& level, const Prospect& prospect) {
  if (level.rushHour) return level.rushHour->length;
  if (level.orders.empty()) return std::nullopt;
  std::int64_t end = prospect.addedTime;
  for (const Order& order : level.orders) end += order.time;
  return end;
}

/// Judges triggers by what the events that are known to fire can bring about.
class TriggerJudge {
public:
  TriggerJudge(const Level& level, const Prospect& prospect)
      : level_(level), prospect_(prospect), end_(latestEnd(level, prospect)),
        mostDelivered_(level.catalog->items().size()) {
    // Each door can bring one more on the tick that fills an order, and so can each belt into it.
    const auto slack = 4 * std::ssize(level.floor.outtakes) - 1;
    for (const Order& order : level.orders)
      for (const ItemCount& line : order.lines)
        mostDelivered_[line.item] +=
            order.lines.size() > 1 ? Supply::plenty : line.count + std::max<std::int64_t>(slack, 0);
    for (const When& when : level.script.events)
      for (const Effect& effect : when.effects)
        for (const ItemId item : effect.items)
          if (effect.kind == Effect::Kind::Ticket) mostDelivered_[item] = Supply::plenty;
  }

  /// Empty if it may fire.
  std::string whyNever(const When& when) {
    if (end_ && when.delay > *end_)
      return fmt::format("the shift is over by {}; give an earlier time", timeText(*end_));
    if (level_.isSandbox()) return "";
    if (when.trigger == When::Trigger::Delivered) return whyNotDelivered(when.delivered);
    return when.trigger == When::Trigger::Enters ? whyNotEntered(when.area) : "";
  }

private:
  std::string whyNotDelivered(ItemCount wanted) {
    if (!supply_) supply_.emplace(level_, prospect_.racks, prospect_.spells);
    const std::string& id = level_.catalog->item(wanted.item).id;
    if (!supply_->canMake(wanted.item))
      return fmt::format("nothing here can make {}: {}", id, supply_->whyNot(wanted.item));
    if (mostDelivered_[wanted.item] == 0)
      return fmt::format("no order or ticket asks for {}, so none counts as delivered; name another item",
                         id);
    if (wanted.count > mostDelivered_[wanted.item] && !supply_->launches(wanted.item))
      return fmt::format("the orders are filled before {} {} are delivered; give a lower count", wanted.count,
                         id);
    // Each question costs a walk through the catalog.
    if (++questions_ * mostDelivered_.size() > 2'000'000) return "";
    std::vector<std::int64_t> counts(mostDelivered_.size());
    counts[wanted.item] = wanted.count;
    const auto shortage = supply_->shortage(std::move(counts), end_);
    if (!shortage) return "";
    return fmt::format("that needs {} {}, and at most {} come during the shift; give a lower count",
                       shortage->needed, level_.catalog->item(shortage->item).id, shortage->available);
  }

  std::string whyNotEntered(TileRect area) {
    if (walkable_.empty()) walkable_ = tilesInReach(level_, prospect_.opened);
    bool reached = false;
    area.forEach([&](TilePos at) { reached = reached || walkable_[at.y * level_.floor.width + at.x]; });
    return reached
               ? ""
               : fmt::format("nobody can get to {}; name a tile that can be walked to", tileText(area.first));
  }

  const Level& level_;
  const Prospect& prospect_;
  std::optional<std::int64_t> end_;
  std::vector<std::int64_t> mostDelivered_;
  std::optional<Supply> supply_;
  std::vector<bool> walkable_;
  std::size_t questions_ = 0;
};

class EffectChecker {
public:
  EffectChecker(const Level& level, const Prospect& prospect, const Supply& supply,
                const ReportProblem& report)
      : level_(level), prospect_(prospect), supply_(supply), report_(report),
        closed_(level.floor.closed.begin(), level.floor.closed.end()) {
    const auto note = [&](const Placement& machine) {
      const MachineKind kind = machine.kind == MachineKind::Worker ? machine.job : machine.kind;
      if (!canBreak(kind)) return;
      machine.forEachTile([&](TilePos at) { robotTiles_.insert(at); });
      if (machine.kind == kind) kinds_.insert(kind);
      canBuild_ = canBuild_ || (machine.kind == kind && !machine.fixed);
    };
    std::ranges::for_each(level.machines, note);
    for (const SolutionStep& step : level.solution) std::ranges::for_each(step.machines, note);
    for (const Rack& rack : level.racks) {
      kinds_.insert(rack.machine);
      canBuild_ = canBuild_ || canBreak(rack.machine);
    }
    for (const OuttakePlan& door : level.floor.outtakes) outtakes_[door.at] = &door;
  }

  void run() {
    std::int64_t pay = 0;
    for (const When& when : level_.script.events)
      for (const Effect& effect : when.effects) {
        if (effect.kind == Effect::Kind::Break) checkBreak(effect);
        if (effect.kind == Effect::Kind::Ticket && !level_.isSandbox()) checkTicket(effect);
        if (effect.kind == Effect::Kind::Close) closings_[*effect.at].emplace_back(&when, &effect);
        pay = std::min(pay + effect.pay * mostFirings(when, level_), Supply::plenty);
      }
    checkBreakSites();
    if (level_.rushHour) checkPay(*level_.rushHour, pay);
    if (!closed_.empty() || !closings_.empty()) checkOrderDoors();
  }

private:
  const std::string& idOf(ItemId item) const { return level_.catalog->item(item).id; }

  void checkBreak(const Effect& effect) {
    if (effect.at && !robotTiles_.contains(*effect.at)) bareSites_.emplace(*effect.at, &effect);
    if (effect.machine && !kinds_.contains(*effect.machine) && !level_.isSandbox())
      report_(effect.place,
              fmt::format("this <break> names nothing: the level has no {}; name a kind that it has",
                          machineId(*effect.machine)),
              {}, Severity::Error);
  }

  void checkBreakSites() const {
    if (bareSites_.empty()) return;
    std::set<TilePos> taken;
    const auto take = [&](TilePos at) {
      if (bareSites_.contains(at)) taken.insert(at);
    };
    for (const SolidTile& solid : level_.floor.solids) take(solid.at);
    for (const IntakePlan& door : level_.floor.intakes) take(door.at);
    for (const OuttakePlan& door : level_.floor.outtakes) take(door.at);
    for (const Placement& machine : level_.machines)
      if (machine.fixed) machine.forEachTile(take);
    for (const auto& [at, effect] : bareSites_) {
      const bool never = taken.contains(at) || (!canBuild_ && !level_.isSandbox());
      report_(effect->place,
              fmt::format(R"(this <break> names nothing: no robot {} at {}; give a robot's tile, or a kind )"
                          R"(like machine="slicer")",
                          never ? "can stand" : "stands or is built by the solution", tileText(at)),
              {at}, never ? Severity::Error : Severity::Warning);
    }
  }

  bool everOpen(TilePos door) const { return !closed_.contains(door) || prospect_.opens(door); }

  void checkTicket(const Effect& ticket) {
    // A race can be won without its tickets.
    const Severity severity = level_.rushHour ? Severity::Error : Severity::Warning;
    for (const ItemId item : ticket.items) {
      const auto takesIt = [&](const OuttakePlan& door) { return accepts(door, item) && everOpen(door.at); };
      if (!hasDoor_.contains(item))
        hasDoor_[item] = supply_.launches(item) || std::ranges::any_of(level_.floor.outtakes, takesIt);
      std::string fault;
      if (!supply_.canMake(item))
        fault = fmt::format("nothing here can make {}: {}", idOf(item), supply_.whyNot(item));
      else if (ticket.at ? !takesIt(*outtakes_.at(*ticket.at)) : !hasDoor_[item])
        fault = fmt::format("{} is ever open to {}; let one accept it",
                            ticket.at ? "no such door" : "no outtake", idOf(item));
      if (!fault.empty())
        return report_(ticket.place, "this ticket cannot be filled: " + fault, {}, severity);
    }
  }

  void checkPay(const RushHour& rush, std::int64_t pay) const {
    if (pay >= rush.gold) return;
    const bool lost = pay < rush.bronze;
    report_(rush.place,
            fmt::format("{} takes {}, and all the tickets together pay {}; add tickets that pay, or ask less",
                        lost ? "bronze" : "gold", lost ? rush.bronze : rush.gold, pay),
            {}, lost ? Severity::Error : Severity::Warning);
  }

  /// How long at best the door stays open to the item, of which `wanted` are needed by the end of that
  /// order, and what closes it then.
  std::pair<std::int64_t, const Effect*> lastChance(TilePos door, std::size_t order, ItemCount wanted) const {
    std::pair<std::int64_t, const Effect*> last{IntakeSpell::forever, nullptr};
    if (prospect_.opens(door)) return last;
    if (closed_.contains(door)) return {-1, nullptr};
    const auto found = closings_.find(door);
    if (found == closings_.end()) return last;
    for (const auto& [when, effect] : found->second) {
      const bool tooEarly =
          (when->trigger == When::Trigger::Order && when->order <= order) ||
          (when->trigger == When::Trigger::Delivered && when->delivered.item == wanted.item &&
           when->delivered.count + 4 * std::ssize(outtakes_) <= wanted.count);
      if (tooEarly && when->delay == 0) return {-1, effect};
      if (when->trigger == When::Trigger::Time && when->delay < last.first) last = {when->delay, effect};
    }
    return last;
  }

  void checkOrderDoors() const {
    std::vector<std::int64_t> wanted(level_.catalog->items().size());
    for (std::size_t order = 0; order < level_.orders.size(); ++order)
      for (std::size_t line = 0; line < level_.orders[order].lines.size(); ++line) {
        const auto [item, count] = level_.orders[order].lines[line];
        wanted[item] += count;
        if (!supply_.canMake(item) || supply_.launches(item)) continue;
        std::optional<std::pair<std::int64_t, const Effect*>> last;
        for (const OuttakePlan& door : level_.floor.outtakes) {
          if (last && last->first == IntakeSpell::forever) break;
          if (!accepts(door, item)) continue;
          const auto chance = lastChance(door.at, order, {item, wanted[item]});
          if (!last || chance.first > last->first) last = chance;
        }
        if (!last || last->first == IntakeSpell::forever) continue;
        std::vector<std::int64_t> justThat(wanted.size());
        justThat[item] = wanted[item];
        if (last->first >= 0 && !supply_.shortage(std::move(justThat), last->first)) continue;
        if (last->second == nullptr)
          return report_(
              level_.places.orderLines[order][line],
              fmt::format("no outtake that accepts {} is ever open; add an <open> for one", idOf(item)), {},
              Severity::Error);
        return report_(last->second->place,
                       fmt::format("this <close> makes order {} impossible: it shuts the last outtake for {} "
                                   "too soon; close it later, or open one again",
                                   order + 1, idOf(item)),
                       {*last->second->at}, Severity::Error);
      }
  }

  const Level& level_;
  const Prospect& prospect_;
  const Supply& supply_;
  const ReportProblem& report_;
  std::set<TilePos> closed_;
  std::map<TilePos, const OuttakePlan*> outtakes_;
  std::map<TilePos, std::vector<std::pair<const When*, const Effect*>>> closings_;
  std::map<ItemId, bool> hasDoor_;
  std::set<TilePos> robotTiles_;
  std::multimap<TilePos, const Effect*> bareSites_;
  std::set<MachineKind> kinds_;
  bool canBuild_ = false;
};

} // namespace

Prospect checkTriggers(const Level& level, const ReportProblem& report) {
  const std::vector<When>& events = level.script.events;
  std::vector<bool> fires(events.size());
  if (events.empty()) return {level, fires};
  for (int round = 0; round < mostRounds; ++round) {
    Prospect prospect(level, fires);
    TriggerJudge judge(level, prospect);
    std::vector<std::pair<const When*, std::string>> never;
    bool more = false;
    for (std::size_t index = 0; index < events.size(); ++index) {
      if (fires[index]) continue;
      std::string why = judge.whyNever(events[index]);
      fires[index] = why.empty();
      more = more || why.empty();
      if (!why.empty()) never.emplace_back(&events[index], std::move(why));
    }
    if (more) continue;
    for (const auto& [when, why] : never)
      report(when->place, "this event can never fire: " + why, {}, Severity::Error);
    return prospect;
  }
  return {level, std::vector<bool>(events.size(), true)};
}

void checkEffects(const Level& level, const Prospect& prospect, const Supply& supply,
                  const ReportProblem& report) {
  EffectChecker(level, prospect, supply, report).run();
}

} // namespace rush
