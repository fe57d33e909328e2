#include "game/appearances.h"

#include "game/shift.h"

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

} // namespace

std::vector<Appearance> appearancesIn(const Shift& shift, float tickFraction) {
  const Level& level = shift.level();
  const CastList& cast = level.cast;
  if (cast.people.empty()) return {};
  const bool won = shift.phase() == Phase::Won;
  Gathering gathering(shift.factory());
  const std::size_t order = shift.orderProgress().index;
  if (const auto client = cast.clients.find(order); client != cast.clients.end())
    gathering.addAtDoor(client->second.person, client->second.door,
                        won ? Mood::Cheering
                            : moodWith(shift.timeLeft().value_or(longestTime), level.orders[order].time));
  for (std::size_t person = 0; person < cast.people.size(); ++person)
    if (const auto stance = shift.bystanders().stanceOf(person, shift.factory(), tickFraction);
        stance && !gathering.has(person))
      gathering.appearances.push_back({person, *stance, won ? Mood::Cheering : Mood::AtEase});
  const TilePos entrance = level.floor.outtakes.empty() ? level.start : level.floor.outtakes.front().at;
  for (std::size_t line = 0; won && line < cast.closing.size(); ++line)
    gathering.addAtDoor(cast.closing[line].person, entrance, Mood::Cheering);
  return std::move(gathering.appearances);
}

} // namespace rush
