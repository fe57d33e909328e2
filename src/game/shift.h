#pragma once

#include "game/building/sketch.h"
#include "game/event.h"
#include "game/hands/parcels.h"
#include "game/player.h"
#include "game/recording.h"
#include "game/reports/production.h"
#include "game/result.h"
#include "game/shift_rules.h"
#include "physics/loose_props.h"
#include "sim/factory.h"

#include <chrono>

namespace rush {

class Happenings;
class Pilot;
struct Appearance;
struct ShiftState;

enum class Phase : std::uint8_t { Plan, Building, Won, Lost };

/// One go at one level: the factory, the players in it, and the clock. Only actions and ticks change it.
class Shift {
public:
  /// It starts with one player, and robots to make up the level's least crew.
  explicit Shift(std::shared_ptr<const Level> level, bool relaxed = false);
  /// Reads what save() wrote for the same level. Throws DamagedState.
  Shift(std::shared_ptr<const Level> level, Archive& archive);
  ~Shift();

  const Level& level() const;
  const std::shared_ptr<const Level>& sharedLevel() const;
  const ShiftRules& rules() const;
  const Factory& factory() const;

  // Time. The factory keeps running behind the result card.

  /// Runs the ticks that this much real time is worth. Anything over a quarter of a second is dropped, so
  /// that a hitch does not eat the player's clock.
  void advance(std::chrono::nanoseconds realTime);
  /// How far the picture is into the next tick, from 0 to 1.
  float tickFraction() const;
  /// One tick, paused or not.
  void tick();
  /// Runs the bare factory, with no players and no deadline, which ends the recording and the journal. Once
  /// asked to, it does the solution's steps in no time, now and in later calls.
  void simulate(Tick ticks, bool withSolution);
  /// By Action::pause(). A menu does not pause a shift: it only stops advancing it.
  bool paused() const;
  int speed() const;

  // The orders.

  Phase phase() const;
  bool over() const { return phase() == Phase::Won || phase() == Phase::Lost; }
  /// As the factory's, but it stands still once the shift is over.
  const OrderProgress& orderProgress() const;
  /// Why it was lost, in the player's language.
  std::string lossReason() const;
  /// Since the clock started. It stops when the shift is over.
  Tick elapsed() const;
  /// Nothing without a deadline.
  std::optional<Tick> timeLeft() const;
  /// The best that can still be earned. In a rush hour, what is earned so far.
  Medal medalInReach() const;
  /// For a crew of this size. Nothing if the level has none, or while they are not known yet.
  std::optional<Medals> medalTimes() const;
  /// The level's own are for its least crew. Those of a larger one follow from its par: see medalsForCrew().
  void setMedalTimes(std::size_t crew, Medals medals);
  Result result() const;

  // The players and their things.

  /// Those who are there, by number. Joining and leaving moves them.
  std::span<const Player> players() const;
  bool hasPlayer(PlayerId id) const;
  /// The first who is there, if that one is not.
  const Player& player(PlayerId id = 0) const;
  /// The number that Action::join() would give. Nothing if the crew is full.
  std::optional<PlayerId> nextToJoin() const;
  /// The most who have played at once. Medals and bests count for a crew of this size.
  std::size_t crewSize() const;
  CharacterPose poseOf(PlayerId id, float tickFraction) const;
  CharacterPose poseOf(PlayerId id = 0) const { return poseOf(id, tickFraction()); }
  /// The level's prompt to show that player now, or null.
  const Hint* hint(PlayerId id = 0) const;
  const Stock& stock() const;
  const Parcels& parcels() const;
  const Sketch& sketch() const;
  /// The level's people, each once at most: clients beside their doors, and the others on their beats. After
  /// a win, all who speak in the closing scene are there.
  std::vector<Appearance> appearances(float tickFraction = 0) const;
  /// One for each loose prop of level().props, in that order.
  std::vector<PropPose> loosePropPoses() const;

  // Acting.

  /// Changes nothing, and is cheap enough to call every frame.
  Verdict query(const Action& action) const;
  /// Does it now, or sets out to do it when in reach. A refusal is also an event.
  Verdict perform(const Action& action);
  /// What the use key or a click means on this tile: take at a rack, flip a switch, mend a robot, else pick
  /// up, put down or work, else place if a machine is held, else walk there.
  Action actionAt(TilePos at, PlayerId id = 0) const;
  /// A throw as far as it goes, the way that the character is going or looking.
  Action throwAhead(PlayerId id = 0) const;
  /// What dragging over these tiles would build with what is held: see runThrough().
  std::vector<Placement> previewRun(std::span<const TilePos> corners, PlayerId id = 0) const;
  /// While there is one, everybody else can only pause and set the speed. Null gives the controls back.
  void setPilot(std::shared_ptr<Pilot> pilot);
  /// Null if there is none.
  const Pilot* pilot() const;
  /// Plays the robot mates while there is no pilot. What it does is recorded like anybody's, so a replay and
  /// a journal do without it.
  void setRobots(std::shared_ptr<Pilot> robots);
  /// A pilot or simulate() has played some of it.
  bool assisted() const;

  // What has happened.

  /// Of the level's `<events>`: what is coming, and what the tickets have paid.
  const Happenings& happenings() const;
  const EventLog& events() const;
  const ProductionHistory& production() const;
  /// Grows whenever a player changes something other than the pause or the speed.
  std::uint64_t changes() const;
  /// From the start. Null if the shift has no end, or after simulate().
  const Recording* recording() const;
  /// As it was at that tick of its recording, with nobody's keys down.
  std::unique_ptr<Shift> rewoundTo(Tick tick) const;
  /// What was done since the last call. Nothing the first time, or if more than actions changed the shift.
  std::optional<Journal> takeJournal();
  /// Does again what a journal holds that began at this moment.
  void catchUp(const Journal& journal);
  /// Of the players, the racks and the factory's counts, at a cost that does not grow with the floor.
  std::uint32_t checksum() const;

  /// Everything but the level.
  void save(Archive& archive) const;

private:
  std::unique_ptr<ShiftState> state_;
};

} // namespace rush
