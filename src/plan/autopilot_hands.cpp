// The steps of a solution in which the autopilot carries things.
#include "base/translate.h"
#include "game/reports/words.h"
#include "plan/autopilot.h"
#include "plan/errands.h"

namespace rush {

bool Autopilot::carry(const SolutionStep& step) {
  for (; deedsDone_ < static_cast<std::size_t>(step.count); ++deedsDone_)
    if (!carryOne(step)) return false;
  deedsDone_ = 0;
  return true;
}

bool Autopilot::carryOne(const SolutionStep& step) {
  if (stage_ == 0) {
    const Parcels& parcels = shift_->parcels();
    const bool coming =
        parcels.lyingAt(step.at) == nullptr && std::ranges::count(parcels.flying, step.at, &Flight::to) > 0;
    if (coming) return false;
    if (player().slot.holdsItem()) perform(Action::putBack(), false);
    perform(Action::pickUp(step.at, step.item), true);
  } else if (stage_ <= step.via.size()) {
    perform(Action::work(step.via[stage_ - 1]), true);
  } else {
    return deliver(step);
  }
  ++stage_;
  return false;
}

bool Autopilot::pass(const SolutionStep& step) {
  const Placement machine{.kind = step.machine, .at = step.to, .item = step.item};
  if (stage_ == 0 && !shift_->stock().holds(player().slot, machine)) {
    fetch(machine);
    return false;
  }
  stage_ = 1;
  return deliver(step);
}

bool Autopilot::deliver(const SolutionStep& step) {
  const Shift& shift = *shift_;
  const Factory& factory = shift.factory();
  if (player().slot.bare()) {
    if (std::ranges::count(shift.parcels().flying, player_, &Flight::thrower) > 0) return false;
    stage_ = 0;
    return true;
  }
  const Action toss = Action::throwAt(step.to).by(player_);
  const ItemId item = player().slot.cargo;
  if (!step.thrown && canGetTo(shift, player(), step.to)) {
    perform(Action::putDown(step.to), true);
  } else if (const Verdict aim = shift.query(toss); !aim.allowed || aim.tiles.front() == step.to) {
    if (item == noItem || !factory.hasUseFor(step.to, item) || factory.hasRoomFor(step.to, item))
      perform(toss, true);
  } else if (const auto place = placeToThrowFrom(shift, player(), step.to);
             place && lengthOf(middleOf(*place) - player().character.position()) > unitsPerTile / 8.0) {
    perform(Action::walkTo(*place), false);
  } else {
    giveUp(trf("no way to {}", tileText(step.to)));
  }
  return false;
}

} // namespace rush
