#include "game/appearances.h"

#include "game/shift_state.h"

namespace rush {
namespace {

using Mood = Appearance::Mood;

/// They fret for the last quarter of their time, but for half a minute at most.
Mood moodWith(Tick left, Tick allowed) {
  return left <= std::min(allowed / 4, 30 * ticksPerSecond) ? Mood::Fretting : Mood::Waiting;
}

class Gathering {
public:
  explicit Gathering(const Factory& factory) : factory_(factory) {}

  bool has(std::size_t person) const {
    return std::ranges::count(appearances, person, &Appearance::person) > 0;
  }

  void addAtDoor(std::size_t person, TilePos door, Mood mood) {
    const std::optional<TilePos> at = has(person) ? std::nullopt : vacantTileNear(door, factory_, taken_);
    if (!at) return;
    taken_.push_back(*at);
    // With their back to the wall, they look at the work.
    Facing facing = facingToward(*at, door);
    for (const Facing side : allFacings)
      if (!factory_.isIndoors(step(*at, side))) facing = opposite(side);
    appearances.push_back({person, {static_cast<float>(at->x), static_cast<float>(at->y), facing}, mood});
  }

  std::vector<Appearance> appearances;

private:
  const Factory& factory_;
  std::vector<TilePos> taken_;
};

std::vector<Appearance> gather(const ShiftState& state, float tickFraction, Tick timeLeft) {
  const Level& level = *state.level;
  const CastList& cast = level.cast;
  if (cast.people.empty()) return {};
  const bool won = state.phase == Phase::Won;
  Gathering gathering(state.factory);
  const std::size_t order = (state.over() ? state.finalProgress : state.factory.orderProgress()).index;
  if (const auto client = cast.clients.find(order); client != cast.clients.end())
    gathering.addAtDoor(client->second.person, client->second.door,
                        won ? Mood::Cheering : moodWith(timeLeft, level.orders[order].time));
  for (const Ticket& ticket : state.factory.tickets())
    if (const std::optional<std::size_t> client = cast.find(ticket.client); client && !state.over())
      gathering.addAtDoor(
          *client, ticket.door.value_or(outtakeFor({{ticket.item, 1}}, level.floor).value_or(level.start)),
          moodWith(ticket.due.value_or(lastTick) - state.factory.ticks(),
                   ticket.due.value_or(lastTick) - ticket.opened));
  for (std::size_t person = 0; person < cast.people.size(); ++person)
    if (const auto stance = state.bystanders.stanceOf(person, state.factory, tickFraction);
        stance && !gathering.has(person))
      gathering.appearances.push_back({person, *stance, won ? Mood::Cheering : Mood::AtEase});
  const TilePos entrance = outtakeFor({}, level.floor).value_or(level.start);
  for (std::size_t line = 0; won && line < cast.closing.size(); ++line)
    gathering.addAtDoor(cast.closing[line].person, entrance, Mood::Cheering);
  return std::move(gathering.appearances);
}

} // namespace

std::vector<Appearance> Shift::appearances(float tickFraction) const {
  return gather(*state_, tickFraction, timeLeft().value_or(longestTime));
}

std::optional<std::size_t> talkerNear(const ShiftState& state, TilePos at, int tiles) {
  std::optional<std::size_t> nearest;
  for (const Appearance& each : gather(state, 0, longestTime)) {
    const int apart = tilesApart(each.stance.tile(), at);
    if (apart > tiles || state.level->cast.people[each.person].lines.empty()) continue;
    nearest = each.person;
    tiles = apart - 1;
  }
  return nearest;
}

} // namespace rush
