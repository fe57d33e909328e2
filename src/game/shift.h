#pragma once

#include "game/action.h"
#include "game/character_pose.h"
#include "game/event.h"
#include "game/inventory.h"
#include "game/production.h"
#include "game/result.h"
#include "game/sketch.h"
#include "physics/loose_props.h"
#include "sim/factory.h"

#include <chrono>

namespace rush {

class Shift;

enum class Phase : std::uint8_t { Plan, Building, Won, Lost };

/// Plays a shift in the player's place: the autopilot, or a replay.
class Pilot {
public:
  virtual ~Pilot() = default;
  /// Called before every tick.
  virtual void act(Shift& shift) = 0;
};

/// One go at one level: the factory, the character in it, and the clock. A level with no order is a
/// sandbox, where stock and reach have no limit and nothing ends.
class Shift {
public:
  static constexpr int fastestSpeed = 64;

  /// A relaxed shift has no deadline, and earns no medal.
  explicit Shift(std::shared_ptr<const Level> level, bool relaxed = false);
  /// Reads what save() wrote for the same level. Throws DamagedState.
  Shift(std::shared_ptr<const Level> level, Archive& archive);
  ~Shift();

  const Level& level() const;
  const std::shared_ptr<const Level>& sharedLevel() const;
  const Factory& factory() const;
  bool sandbox() const { return level().orders.empty(); }
  bool relaxed() const;

  // Time. The factory keeps running behind the result card.

  /// Runs the ticks that this much real time is worth, and returns tickFraction(). Anything over a
  /// quarter of a second is dropped, so that a hitch does not eat the player's clock.
  float advance(std::chrono::nanoseconds realTime);
  /// How far the picture is into the next tick, from 0 to 1.
  float tickFraction() const;
  /// One tick, paused or not.
  void tick();
  /// Runs the bare factory, with no character and no deadline. Once asked to, it does the solution's
  /// steps in no time, now and in later calls.
  void simulate(Tick ticks, bool withSolution);
  bool paused() const;
  void setPaused(bool paused);
  /// Times normal speed, from 1 to fastestSpeed. Fast-forward is the catalog's rates().fastForward.
  int speed() const;
  void setSpeed(int speed);

  // The orders.

  Phase phase() const;
  bool over() const { return phase() == Phase::Won || phase() == Phase::Lost; }
  /// As the factory's, but it stands still once the shift is over.
  const OrderProgress& orderProgress() const;
  /// Why it was lost, in the player's language.
  std::string lossReason() const;
  /// Since the clock started. It stops when the shift is over.
  Tick elapsed() const;
  /// Nothing in a sandbox or a relaxed shift.
  std::optional<Tick> timeLeft() const;
  /// The best that can still be earned. The times are in level().medals.
  Medal medalInReach() const;
  Result result() const;
  /// The level's prompt to show now, or null.
  const Hint* hint() const;

  // The character and its things.

  CharacterPose characterPose() const;
  TilePos characterTile() const;
  Facing characterFacing() const;
  /// The target when there is no pointer.
  TilePos tileAhead() const { return step(characterTile(), characterFacing()); }
  /// Where it is walking by itself, if it is.
  std::optional<TilePos> destination() const;
  /// It is on an errand: walking somewhere by itself, or laying a dragged run.
  bool onErrand() const;
  /// The machines that the errand has still to place.
  std::vector<Placement> queuedMachines() const;
  const Slot& slot() const { return inventory().slot(); }
  const std::vector<Rack>& racks() const { return inventory().racks(); }
  const Inventory& inventory() const;
  const Sketch& sketch() const;
  /// One for each loose prop of level().props, in that order.
  std::vector<PropPose> loosePropPoses() const;

  // Acting.

  /// Changes nothing, and is cheap enough to call every frame.
  Verdict query(const Action& action) const;
  /// Does it now, or sets out to do it when in reach. A refusal is also an event.
  Verdict perform(const Action& action);
  /// What the use key or a click means on this tile: take at a rack, else place if something is held,
  /// else walk there.
  Action actionAt(TilePos at) const;
  /// What dragging over these tiles would build with what is held: see runThrough() in game/run.h.
  std::vector<Placement> previewRun(std::span<const TilePos> corners) const;
  /// While there is one, perform() refuses everybody else. Null gives the controls back.
  void setPilot(std::shared_ptr<Pilot> pilot);
  bool piloted() const;

  const EventLog& events() const;
  const ProductionHistory& production() const;

  /// Everything but the level, and a sandbox's undo history.
  void save(Archive& archive) const;
  /// Grows whenever the player changes something other than the pause or the speed.
  std::uint64_t changes() const;

  /// For the rest of this layer: see game/shift_state.h.
  struct State;
  State& state() { return *state_; }
  const State& state() const { return *state_; }

private:
  std::unique_ptr<State> state_;
};

} // namespace rush
