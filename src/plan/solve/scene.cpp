#include "plan/solve/scene.h"

#include "level/check/prospect.h"

namespace rush::solve {
namespace {

constexpr std::int64_t mostFiringsPlanned = 8;
constexpr std::size_t mostTurns = 64;
/// A small hall knows the way between any two of its tiles, so memory goes by the square.
constexpr std::int64_t mostKeptPairsOfTiles = 8'000'000;

bool changesScene(const Effect& effect) {
  return effect.kind == Effect::Kind::Supply || effect.kind == Effect::Kind::Open ||
         effect.kind == Effect::Kind::Close || effect.kind == Effect::Kind::Stock;
}

void resupply(IntakePlan& intake, const Effect& supply) {
  intake.every = supply.time.value_or(intake.every);
  if (!supply.items.empty()) intake.items = supply.items;
  if (!supply.items.empty() || supply.count) intake.count = supply.count;
}

void setDoor(Level& level, TilePos at, bool closed) {
  if (const Gate* gate = level.script.gateAt(at)) {
    for (SolidTile& solid : level.floor.solids)
      if (isGate(solid.ground) && std::ranges::count(gate->tiles, solid.at) > 0)
        solid.ground = closed ? Ground::ShutGate : Ground::Gate;
    return;
  }
  std::erase(level.floor.closed, at);
  if (closed) level.floor.closed.push_back(at);
}

void applyEffect(Level& level, const Effect& effect) {
  if (effect.kind == Effect::Kind::Open || effect.kind == Effect::Kind::Close)
    setDoor(level, *effect.at, effect.kind == Effect::Kind::Close);
  for (IntakePlan& intake : level.floor.intakes)
    if (effect.kind == Effect::Kind::Supply && effect.at == intake.at) resupply(intake, effect);
  for (Rack& rack : level.racks)
    if (effect.kind == Effect::Kind::Stock && effect.at == rack.at)
      rack.count = capped(rack.count + *effect.count);
}

std::optional<Level> changedBy(const Level& level, std::span<const Turn> turns) {
  if (turns.empty()) return std::nullopt;
  Level changed = level;
  for (const Turn& turn : turns)
    for (const Effect& effect : level.script.events[turn.event].effects) applyEffect(changed, effect);
  return changed;
}

} // namespace

std::vector<Turn> turnsOf(const Level& level) {
  const std::vector<When>& events = level.script.events;
  std::vector<Turn> turns;
  for (std::size_t event = 0; event < events.size(); ++event)
    if (std::ranges::any_of(events[event].effects, changesScene))
      for (std::int64_t firing = std::min(mostFirings(events[event], level), mostFiringsPlanned); firing > 0;
           --firing)
        turns.push_back({event, firing});
  std::ranges::stable_sort(turns, {}, [&](const Turn& turn) {
    return events[turn.event].delay + (turn.firing - 1) * events[turn.event].every.value_or(0);
  });
  turns.resize(std::min(turns.size(), mostTurns));
  return turns;
}

Scene::Scene(const Level& level, std::span<const Turn> turns, TileRect area,
             std::span<const MachineKind> without)
    : changed_(changedBy(level, turns)), hall(changed_ ? *changed_ : level, area, without) {}

std::shared_ptr<Scene> Scenes::after(const std::vector<Turn>& turns) {
  if (!made_.contains(turns) && std::ssize(made_) * tilesIn(area_) * tilesIn(area_) > mostKeptPairsOfTiles)
    made_.clear();
  std::shared_ptr<Scene>& scene = made_[turns];
  if (!scene) scene = std::make_shared<Scene>(level_, turns, area_, without_);
  return scene;
}

} // namespace rush::solve
