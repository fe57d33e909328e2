#include "level/check/prospect.h"

#include <map>
#include <set>

namespace rush {
namespace {

struct IntakeChange {
  const When* when;
  const Effect* effect;
};

IntakePlan resupplied(IntakePlan plan, const Effect& supply) {
  if (!supply.items.empty()) plan = {plan.at, supply.items, plan.every};
  plan.every = supply.time.value_or(plan.every);
  if (supply.count) plan.count = supply.count;
  return plan;
}

/// For an intake whose every change comes once, at a known time.
void followTimetable(IntakePlan plan, bool open, std::vector<IntakeChange> changes,
                     std::vector<IntakeSpell>& spells) {
  std::ranges::stable_sort(changes, {}, [](const IntakeChange& change) { return change.when->delay; });
  std::int64_t since = 0;
  for (const auto& [when, effect] : changes) {
    const bool ends = effect->kind == Effect::Kind::Close || effect->kind == Effect::Kind::Supply;
    if (open && !ends) continue;
    if (open) spells.push_back({plan, since, when->delay, effect});
    since = when->delay;
    if (effect->kind == Effect::Kind::Supply)
      plan = resupplied(std::move(plan), *effect);
    else
      open = !ends;
  }
  if (open) spells.push_back({std::move(plan), since});
}

/// Where the player has a say in the order of things, each supply might run at the best rate for good.
void assumeTheBest(const IntakePlan& first, std::span<const IntakeChange> changes,
                   std::vector<IntakeSpell>& spells) {
  Tick every = first.every;
  bool refilled = false;
  for (const auto& [when, effect] : changes) {
    every = std::min(every, effect->time.value_or(every));
    refilled = refilled || (effect->count && effect->items.empty());
  }
  spells.push_back({{first.at, first.items, every, refilled ? std::nullopt : first.count}});
  for (const auto& [when, effect] : changes)
    if (!effect->items.empty())
      spells.push_back(
          {{first.at, effect->items, every, refilled || when->every ? std::nullopt : effect->count},
           when->delay});
}

} // namespace

std::int64_t mostFirings(const When& when, const Level& level) {
  const Tick end = std::min(when.until, level.rushHour ? level.rushHour->length : lastTick);
  return when.every ? std::max(end - when.delay, 0) / *when.every + 1 : 1;
}

Prospect::Prospect(const Level& level, const std::vector<bool>& fires) : racks(level.racks) {
  std::map<TilePos, std::vector<IntakeChange>> changes;
  std::map<TilePos, std::int64_t> brought;
  std::set<TilePos> doors;
  constexpr std::int64_t mostOnARack = std::numeric_limits<int>::max();
  for (std::size_t index = 0; index < fires.size(); ++index) {
    if (!fires[index]) continue;
    const When& when = level.script.events[index];
    const std::int64_t firings = mostFirings(when, level);
    for (const Effect& effect : when.effects) {
      using enum Effect::Kind;
      if (effect.kind == Supply || effect.kind == Open || effect.kind == Close)
        changes[*effect.at].push_back({&when, &effect});
      if (effect.kind == Open) doors.insert(*effect.at);
      if (effect.kind == Stock) brought[*effect.at] += std::min(*effect.count * firings, mostOnARack);
      addedTime = std::min<std::int64_t>(addedTime + effect.adds * firings, lastTick);
    }
  }
  for (const Gate& gate : level.script.gates)
    if (std::ranges::any_of(gate.tiles, [&](TilePos at) { return doors.contains(at); }))
      doors.insert(gate.tiles.begin(), gate.tiles.end());
  opened.assign(doors.begin(), doors.end());
  for (Rack& rack : racks)
    if (const auto more = brought.find(rack.at); more != brought.end())
      rack.count = static_cast<int>(std::min(rack.count + more->second, mostOnARack));

  const std::set<TilePos> closed(level.floor.closed.begin(), level.floor.closed.end());
  const auto isTimetabled = [](const IntakeChange& change) {
    return change.when->trigger == When::Trigger::Time && !change.when->every;
  };
  for (const IntakePlan& intake : level.floor.intakes) {
    const auto found = changes.find(intake.at);
    const std::vector<IntakeChange> own =
        found == changes.end() ? std::vector<IntakeChange>() : found->second;
    if (std::ranges::all_of(own, isTimetabled))
      followTimetable(intake, !closed.contains(intake.at), own, spells);
    else if (!closed.contains(intake.at) || opens(intake.at))
      assumeTheBest(intake, own, spells);
  }
}

Prospect Prospect::unbroken() const {
  Prospect kinder = *this;
  for (IntakeSpell& spell : kinder.spells) spell.until = IntakeSpell::forever;
  return kinder;
}

} // namespace rush
