#include "plan/played_carries.h"

#include "level/limits.h"

namespace rush {

std::optional<SolutionStep> PlayedCarries::note(const Event& event, const Factory& factory) {
  using enum Event::Kind;
  if (event.item == noItem) return std::nullopt;
  Trip& hands = held_[event.player.value_or(0)];
  Trip fresh{{.kind = SolutionStep::Kind::Carry, .at = event.at, .item = event.item}, event.item};
  const auto takeFrom = [&](std::vector<Trip>& trips) {
    const auto found = std::ranges::find(trips, event.item, &Trip::item);
    if (found == trips.end()) return fresh;
    Trip trip = *found;
    trips.erase(found);
    return trip;
  };
  if (event.kind == PickedUp) {
    std::vector<Trip>& pile = lying_[event.at];
    if (benchJob(factory.groundAt(event.at)) && !pile.empty() && pile.back().item != event.item) {
      pile.back().item = event.item;
      pile.back().step.via.push_back(event.at);
    }
    hands = takeFrom(pile);
  }
  if (event.kind == Threw) flying_.push_back(hands);
  if (event.kind == Caught) hands = takeFrom(flying_);
  if (event.kind != PutDown && event.kind != Landed) return std::nullopt;

  Trip trip = event.kind == Landed ? takeFrom(flying_) : hands;
  if (!factory.hasUseFor(event.at, event.item)) {
    lying_[event.at].push_back(std::move(trip));
    return std::nullopt;
  }
  trip.step.to = event.at;
  trip.step.thrown = event.kind == Landed;
  return trip.step;
}

bool repeatsCarry(const SolutionStep& first, const SolutionStep& second) {
  const auto wayOf = [](const SolutionStep& step) {
    return std::tie(step.kind, step.at, step.item, step.via, step.to, step.thrown);
  };
  return first.kind == SolutionStep::Kind::Carry && wayOf(first) == wayOf(second) &&
         first.count < limits::recipeCount;
}

} // namespace rush
