#pragma once

#include "game/character.h"
#include "game/delivery_watch.h"
#include "game/history.h"
#include "game/production.h"
#include "game/recording.h"
#include "game/shift.h"
#include "game/tutorial.h"

namespace rush {

/// An action that the character is on its way to do.
struct Errand {
  Action action;
  std::size_t next = 0; ///< of the machines to build
  bool built = false;   ///< at least one of them
  Tick readyAt = 0;     ///< a run ripples out, rather than appearing at once
};

/// The place key is down, with belts in the slot.
struct Laying {
  std::optional<TilePos> head; ///< the run's last belt
  bool built = false;
};

enum class Loss : std::uint8_t { None, OutOfTime, TooManyRejects };

/// The insides of a Shift, shared by the files of this layer that carry out its rules.
struct Shift::State {
  State(std::shared_ptr<const Level> played, Factory built);

  bool sandbox() const { return level->orders.empty(); }
  bool over() const { return phase == Phase::Won || phase == Phase::Lost; }
  const Catalog& catalog() const { return *level->catalog; }
  void emit(Event event);
  void emit(Event::Kind kind) { emit({.kind = kind, .at = character.tile()}); }
  void noteForTutorial(Hint::Goal goal);
  void startClock();
  /// Call after any change to the factory's layout.
  void layoutChanged();
  void describe(Archive& archive);

  std::shared_ptr<const Level> level;
  Factory factory;
  Character character;
  Inventory inventory;
  Sketch sketch;
  Tutorial tutorial;
  History history;
  LooseProps props;
  ProductionHistory production;
  std::optional<Errand> errand;
  std::optional<Laying> laying;
  Doing gesture = Doing::Standing;
  Tick gestureEnd = 0;

  Phase phase = Phase::Plan;
  bool relaxed = false;
  bool paused = false;
  int speed = 1;
  Tick busy = 0;
  Loss loss = Loss::None;
  OrderProgress finalProgress; ///< once it is over
  Result finalResult;          ///< likewise
  /// None in a sandbox, or once simulate() has changed the factory behind the character's back.
  std::optional<Recording> recording;
  bool assisted = false;                   ///< a pilot or simulate() has played some of it
  std::optional<std::size_t> solutionStep; ///< the next one, once simulate() follows the solution

  // Not saved.
  EventLog events;
  DeliveryWatch deliveries;
  std::shared_ptr<Pilot> pilot;
  bool pilotActing = false;
  std::int64_t tickBillionths = 0; ///< how far real time is into the next tick
  std::uint64_t changes = 0;
};

} // namespace rush
