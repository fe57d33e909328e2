#include "game/events/happenings.h"

#include "game/describe.h"
#include "sim/factory.h"

#include <utility>

namespace rush {
namespace {

/// One round of SplitMix64.
std::uint64_t stirred(std::uint64_t value) {
  value += 0x9e3779b97f4a7c15;
  value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
  value = (value ^ value >> 27) * 0x94d049bb133111eb;
  return value ^ value >> 31;
}

} // namespace

// With no state, so that what is shown coming is what comes, whatever happens in between.
std::uint64_t Happenings::draw(const Firing& firing, const Effect& effect) const {
  const std::int64_t place = &effect - script_.events[firing.event].effects.data();
  std::uint64_t value = 0;
  for (const std::int64_t part :
       {script_.seed, static_cast<std::int64_t>(firing.event), place, firing.number})
    value = stirred(value ^ static_cast<std::uint64_t>(part));
  return value;
}

Ticket Happenings::ticketOf(const Firing& firing, const Effect& effect) const {
  const std::uint64_t drawn = draw(firing, effect);
  const std::int64_t least = effect.count.value_or(1);
  const auto counts = static_cast<std::uint64_t>(effect.most - least + 1);
  return {.item = effect.items[drawn % effect.items.size()],
          .count = least + static_cast<std::int64_t>(stirred(drawn) % counts),
          .opened = firing.at,
          .due = firing.at + effect.time.value_or(0),
          .door = effect.at,
          .pay = effect.pay,
          .adds = effect.adds,
          .client = effect.who};
}

std::optional<TilePos> Happenings::victimOf(const Firing& firing, const Effect& effect,
                                            const Factory& factory) const {
  if (!effect.machine) {
    const std::optional<Placement> robot = factory.machineAt(effect.at.value_or(TilePos{}));
    return robot && canBreak(robot->kind) && !factory.isBroken(robot->at) ? std::optional(robot->at)
                                                                          : std::nullopt;
  }
  auto& [revision, tiles] = robots_[*effect.machine];
  if (std::exchange(revision, factory.revision()) != factory.revision())
    tiles = factory.tilesOfEvery(*effect.machine);
  const std::uint64_t first = draw(firing, effect) >> 1;
  for (std::size_t tried = 0; tried < tiles.size(); ++tried)
    if (const TilePos at = tiles[(first + tried) % tiles.size()]; !factory.isBroken(at)) return at;
  return std::nullopt;
}

void Happenings::describe(Archive& archive) {
  if (script_.events.empty()) return;
  agenda.describe(archive);
  for (std::int64_t* count : {&earnings, &ticketsFilled, &ticketsMissed}) archive.count(*count);
  describeTick(archive, addedTime);
  describeTick(archive, powerBackAt);
  std::vector<TilePos> closing(closingGates.begin(), closingGates.end());
  archive.list(closing, [&](TilePos& at) {
    describeTile(archive, at);
    archive.require(script_.gateAt(at) != nullptr, "a gate is closing that does not exist");
  });
  closingGates = {closing.begin(), closing.end()};
}

} // namespace rush
