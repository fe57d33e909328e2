#include "plan/solve/trial.h"

#include "plan/crew/crew_par.h"
#include "plan/crew/crew_pilot.h"
#include "plan/verify.h"

#include <cmath>
#include <set>

namespace rush::solve {

Trial::Trial(const std::shared_ptr<Level>& level, std::vector<SolutionStep> steps, std::size_t crew,
             Tick limit, Stop& stop, const std::function<bool(const Shift&)>& until) {
  level->solution = std::move(steps);
  shift_ = std::make_unique<Shift>(level);
  const auto play = [&](const auto& autopilot) {
    shift_->setPilot(autopilot);
    while (!shift_->over() && autopilot->failure().empty() && shift_->elapsed() < limit && !stop &&
           !(until && until(*shift_)))
      shift_->tick();
    if (!shift_->over() && !autopilot->failure().empty()) refusedStep_ = autopilot->step();
  };
  muster(*shift_, crew);
  // This is one of the ways that verifyWithCrew() tries, so that can only do better.
  if (crew > 1)
    play(std::make_shared<CrewPilot>(*level, Sharing{crew, Ordering::Neighbours}));
  else
    play(std::make_shared<Autopilot>());
}

Trial::~Trial() = default;

bool Trial::won() const { return shift_->phase() == Phase::Won; }

Result Trial::result() const { return shift_->result(); }

std::size_t Trial::order() const { return shift_->orderProgress().index; }

std::int64_t Trial::progress() const {
  if (shift_->level().rushHour) return result().earnings;
  const std::vector<ItemCount>& lines = shift_->level().orders[order()].lines;
  std::int64_t share = 0;
  for (std::size_t line = 0; line < lines.size(); ++line)
    share += 1000 * std::min(shift_->orderProgress().delivered[line], lines[line].count) / lines[line].count;
  return 1000 * static_cast<std::int64_t>(order()) + share / std::ssize(lines);
}

Plan Trial::asPlan() const {
  return {.won = won(),
          .steps = shift_->level().solution,
          .result = result(),
          .reason = refusedStep_ ? shift_->pilot()->failure() : verdictOn(*shift_).reason};
}

std::vector<TilePos> Trial::jamsIn(const Design& design) const {
  std::set<std::pair<TilePos, ItemId>> expected;
  for (const Part& part : design.parts) expected.emplace(part.outlet(), part.meets.item);

  std::vector<TilePos> jams;
  std::set<TilePos> swept;
  std::vector<ItemSighting> items;
  for (std::size_t index = design.parts.size(); index-- > 0;) {
    const Part& part = design.parts[index];
    const TilePos at = part.machine.at;
    if (!part.isBelt() || part.meets.mix != Mix::Nothing || swept.contains(at)) continue;
    items.clear();
    shift_->factory().findItems({at, at}, 0, items);
    // An item at rest lies well inside its tile, so rounding cannot differ.
    const auto stray = [&](const ItemSighting& item) {
      return !item.moving && std::lround(item.x) == at.x && std::lround(item.y) == at.y &&
             !expected.contains({at, item.item});
    };
    if (std::ranges::none_of(items, stray)) continue;
    jams.push_back(at);
    for (const TilePos tile : shift_->factory().sweptTiles(at)) swept.insert(tile);
  }
  return jams;
}

} // namespace rush::solve
