#include "plan/solve/goals.h"

#include "level/check/prospect.h"

namespace rush::solve {
namespace {

constexpr std::int64_t mostPlannedItems = 1 << 24;
constexpr std::size_t mostTicketLines = 12;

void addLine(std::vector<Goal::Line>& lines, const Goal::Line& line) {
  auto same = std::ranges::find_if(
      lines, [&](const Goal::Line& other) { return other.item == line.item && other.door == line.door; });
  if (same == lines.end()) same = lines.insert(same, {line.item, 0, line.door, line.ticket});
  same->count = std::min(same->count + line.count, mostPlannedItems);
}

/// Those that pay in a rush hour, or else those that add time.
std::vector<Goal::Line> ticketLines(const Level& level) {
  std::vector<Goal::Line> lines;
  for (const When& when : level.script.events)
    for (const Effect& effect : when.effects) {
      if (effect.kind != Effect::Kind::Ticket || (level.rushHour ? effect.pay : effect.adds) == 0) continue;
      const std::int64_t all = std::min(mostFirings(when, level), mostPlannedItems) * capped(effect.most);
      for (const ItemId item : effect.items)
        if (lines.size() < mostTicketLines)
          addLine(lines, {item, all / std::ssize(effect.items) + 1, effect.at, true});
    }
  return lines;
}

class Casting {
public:
  Casting(const Level& level, bool plain, Dice& dice)
      : level_(level), plain_(plain), dice_(dice), tickets_(ticketLines(level)), coming_(turnsOf(level)) {}

  std::vector<Goal> run(std::size_t firstOrder) {
    if (level_.rushHour) addGoals({.deadline = level_.rushHour->length});
    std::int64_t deadline = 0;
    for (std::size_t index = 0; index < level_.orders.size(); ++index) {
      const Order& order = level_.orders[index];
      Goal goal{.order = index, .strict = order.maxRejects.has_value(), .deadline = deadline += order.time};
      for (const ItemCount& line : order.lines) addLine(goal.lines, {line.item, line.count});
      if (index >= firstOrder) addGoals(std::move(goal));
    }
    return std::move(goals_);
  }

private:
  bool chance(int cases) { return !plain_ && dice_.oneIn(cases); }

  /// Returns whether there were any.
  template <class Test>
  bool takeTurns(Test test) {
    const std::size_t before = come_.size();
    std::vector<Turn> later;
    for (const Turn& turn : coming_)
      (test(turn, level_.script.events[turn.event]) ? come_ : later).push_back(turn);
    coming_ = std::move(later);
    return come_.size() > before;
  }

  bool takeSomeTurns(const Goal& goal) {
    if (coming_.empty()) return false;
    const Turn last = dice_.pick(coming_);
    bool passed = false;
    return takeTurns([&](const Turn& turn, const When& when) {
      const bool inTime = !std::exchange(passed, passed || turn == last);
      if (when.trigger == When::Trigger::Time) return inTime && when.delay < goal.deadline;
      return (when.trigger != When::Trigger::Order || when.order <= goal.order) &&
             (turn == last || dice_.oneIn(2));
    });
  }

  bool mayJoin(const Goal& before, const Goal& goal) {
    const auto isMade = [&](const Goal::Line& line) {
      return std::ranges::count(before.lines, line.item, &Goal::Line::item) > 0;
    };
    const bool same = std::ranges::all_of(goal.lines, isMade);
    if (before.turns != goal.turns) return false;
    // What one order does not list is a reject.
    return before.strict || goal.strict ? same && before.lines.size() == goal.lines.size()
                                        : same || chance(3);
  }

  void addGoals(Goal goal) {
    takeTurns([&](const Turn& /*turn*/, const When& when) {
      return when.trigger == When::Trigger::Order && when.order <= goal.order && when.delay == 0;
    });
    if (!coming_.empty() && chance(2) && takeSomeTurns(goal) && chance(3)) goal.cue = Goal::Cue::Turns;
    goal.turns = come_;
    for (const Goal::Line& ticket : tickets_)
      if (level_.rushHour ? !chance(3) : chance(3)) addLine(goal.lines, ticket);

    if (!goals_.empty() && mayJoin(goals_.back(), goal)) {
      Goal& before = goals_.back();
      for (const Goal::Line& line : goal.lines) addLine(before.lines, line);
      before.strict = before.strict || goal.strict;
      before.deadline = goal.deadline;
      return;
    }
    if (goal.lines.size() > 1 && !level_.rushHour && chance(4)) splitLines(goal);
    goals_.push_back(goal);
    while (!coming_.empty() && chance(2) && takeSomeTurns(goal)) {
      goal.turns = come_;
      goal.cue = Goal::Cue::Turns;
      goals_.push_back(goal);
    }
  }

  /// Some lines come first, and then give up their machines to the others.
  void splitLines(Goal& goal) {
    dice_.shuffle(goal.lines);
    const int first = dice_.between(1, static_cast<int>(goal.lines.size()) - 1);
    goals_.emplace_back(goal).lines.resize(first);
    goal.lines.erase(goal.lines.begin(), goal.lines.begin() + dice_.between(1, first));
    goal.cue = Goal::Cue::LinesBefore;
  }

  const Level& level_;
  bool plain_;
  Dice& dice_;
  std::vector<Goal::Line> tickets_;
  std::vector<Turn> coming_;
  std::vector<Turn> come_;
  std::vector<Goal> goals_;
};

} // namespace

std::vector<Goal> chooseGoals(const Level& level, std::size_t firstOrder, bool plain, Dice& dice) {
  return Casting(level, plain, dice).run(firstOrder);
}

} // namespace rush::solve
