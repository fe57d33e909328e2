#include "game/shift_state.h"

#include "game/describe.h"
#include "game/footing.h"

namespace rush {
namespace {

std::vector<TilePos> loosePropTiles(const Level& level) {
  std::vector<TilePos> tiles;
  for (const Prop& prop : level.props)
    if (prop.loose) tiles.push_back(prop.at);
  return tiles;
}

void describeErrand(Archive& archive, Errand& errand, std::size_t items) {
  describeAction(archive, errand.action, items);
  const std::size_t machines = errand.action.machines.size();
  archive.number(errand.next, 0, machines);
  archive.require(errand.action.verb != Action::Verb::Build || errand.next < machines,
                  "an errand has no end");
  archive.flag(errand.built);
  describeTick(archive, errand.readyAt);
}

void describeSketch(Archive& archive, Sketch& sketch, std::size_t items) {
  std::vector<Placement> ghosts = sketch.ghosts();
  describeMachines(archive, ghosts, items);
  if (archive.reading())
    for (const Placement& ghost : ghosts) sketch.add(ghost);
}

void describeFinalProgress(Archive& archive, OrderProgress& progress, const std::vector<Order>& orders) {
  archive.require(!orders.empty(), "a sandbox cannot be over");
  archive.number(progress.index, 0, orders.size() - 1);
  progress.delivered.resize(orders[progress.index].lines.size());
  for (std::int64_t& count : progress.delivered) archive.count(count);
  archive.count(progress.rejects);
  archive.flag(progress.allFilled);
}

} // namespace

Shift::State::State(std::shared_ptr<const Level> played, Factory built)
    : level(std::move(played)), factory(std::move(built)), character(level->start),
      inventory(level->racks, sandbox()), tutorial(*level),
      props(loosePropTiles(*level),
            {solidTiles(factory), [this](TilePos at) { return beltMoveAt(factory, at); }}) {}

void Shift::State::emit(Event event) {
  event.tick = factory.ticks();
  tutorial.note(event, factory.orderProgress().index);
  events.add(std::move(event));
}

void Shift::State::noteForTutorial(Hint::Goal goal) {
  const Slot& slot = inventory.slot();
  tutorial.note(goal, slot.empty() ? std::nullopt : std::optional(slot.kind), factory.orderProgress().index);
}

void Shift::State::startClock() {
  if (phase != Phase::Plan) return;
  phase = Phase::Building;
  emit(Event::Kind::ClockStarted);
}

void Shift::State::layoutChanged() {
  ++changes;
  character.makeRoom(factory);
  props.disturb();
}

void Shift::State::describe(Archive& archive) {
  const std::size_t items = catalog().items().size();
  archive.require(factory.orders().size() == level->orders.size(), "its orders are not the level's");
  for (std::size_t order = 0; order < level->orders.size(); ++order)
    archive.require(factory.orders()[order].lines == level->orders[order].lines,
                    "its orders are not the level's");
  character.describe(archive, factory);
  inventory.describe(archive, catalog());
  describeSketch(archive, sketch, items);
  tutorial.describe(archive);
  if (!sandbox()) history.describe(archive, catalog());
  props.describe(archive);
  production.describe(archive, catalog());
  archive.optional(errand, [&](Errand& present) { describeErrand(archive, present, items); });
  archive.optional(laying, [&](Laying& present) {
    archive.optional(present.head, [&](TilePos& at) { describeTile(archive, at); });
    archive.flag(present.built);
  });
  archive.number(gesture, Doing::Standing, Doing::Placing);
  describeTick(archive, gestureEnd);

  archive.number(phase, Phase::Plan, Phase::Lost);
  archive.flag(relaxed);
  archive.flag(paused);
  archive.number(speed, 1, fastestSpeed);
  describeTick(archive, busy);
  archive.number(loss, Loss::None, Loss::TooManyRejects);
  if (over()) {
    describeFinalProgress(archive, finalProgress, level->orders);
    describeResult(archive, finalResult);
  }
  archive.optional(recording, [&](Recording& present) { present.describe(archive, catalog()); });
  archive.flag(assisted);
  archive.optional(solutionStep, [&](std::size_t& step) { archive.number(step, 0, level->solution.size()); });
}

} // namespace rush
