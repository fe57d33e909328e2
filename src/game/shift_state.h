#pragma once

#include "game/appearances.h"
#include "game/delivery_watch.h"
#include "game/events/happenings.h"
#include "game/shift.h"
#include "game/tutorial.h"

namespace rush {

enum class Loss : std::uint8_t { None, OutOfTime, TooManyRejects };

/// The insides of a Shift, for the files that carry out its rules. Nothing else can get hold of one.
struct ShiftState {
  ShiftState(std::shared_ptr<const Level> played, Factory built, bool relaxed);

  bool over() const { return phase == Phase::Won || phase == Phase::Lost; }
  const Catalog& catalog() const { return *level->catalog; }
  void emit(Event event);
  void emit(const Player& cause, Event event);
  void noteForTutorial(const Player& player, Hint::Goal goal);
  void gesture(Player& player, Doing doing, Tick length) const;
  /// Null if they are not there.
  Player* playerWith(PlayerId id);
  const Player* playerWith(PlayerId id) const;
  const Player& playerOrFirst(PlayerId id) const;
  std::size_t crewSize() const { return std::max(largestCrew, players.size()); }
  void startClock();
  /// Call after any change to the factory's layout.
  void layoutChanged();

  std::shared_ptr<const Level> level;
  ShiftRules rules;
  Factory factory;
  std::vector<Player> players; ///< those who are there, by number
  std::size_t largestCrew = 1; ///< since the clock started
  Result leavers;              ///< how busy those who have left were, and how far they walked
  Stock stock;
  Parcels parcels;
  Sketch sketch;
  Tutorial tutorial;
  Bystanders bystanders{level->cast};
  LooseProps props;
  ProductionHistory production;
  Happenings happenings{level->script};

  Phase phase = Phase::Plan;
  bool paused = false;
  bool assisted = false;
  Loss loss = Loss::None;
  int speed = 1;
  OrderProgress finalProgress; ///< once it is over
  Result finalResult;          ///< likewise
  std::optional<Recording> recording;
  std::optional<std::size_t> solutionStep; ///< the next one, once simulate() follows the solution
  int solutionItems = 0;                   ///< how many of that step's it has carried

  // Not saved.
  Tick nextHonk = 0;
  EventLog events;
  DeliveryWatch deliveries;
  std::optional<Journal> journal;
  std::shared_ptr<Pilot> pilot;
  std::shared_ptr<Pilot> robots;
  std::array<std::optional<Medals>, mostPlayers> crewMedals; ///< by the size of the crew, from 1
  bool pilotActing = false;
  std::int64_t tickBillionths = 0; ///< how far real time is into the next tick
  std::uint64_t changes = 0;
};

/// An event that is about what a slot holds.
Event eventAbout(Event::Kind kind, TilePos at, const Slot& load);

/// How it stands now: see game/outcome.cpp.
Result tally(const ShiftState& state);

/// After a tick: announces the orders that it filled, and ends the shift if the rules say so.
void judgeOrders(ShiftState& state, std::size_t orderBefore);

} // namespace rush
