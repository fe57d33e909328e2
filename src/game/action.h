#pragma once

#include "game/building/floor_edit.h"
#include "game/player_id.h"
#include "physics/point.h"

namespace rush {

/// One thing that a player does. Keys, pointer, gamepad, autopilot and replays all act through these.
struct Action {
  /// Replays hold these numbers: add new verbs at the end.
  enum class Verb : std::uint8_t {
    Begin,
    Steer,
    WalkTo,
    Take,
    PutBack,
    Choose,
    TurnHeld,
    ConfigureHeld,
    Place,
    Build,
    StartLaying,
    StopLaying,
    Rotate,
    Configure,
    Lift,
    Sweep,
    Undo,
    Redo,
    Cancel,
    Sketch,
    EraseSketch,
    ClearSketch,
    UndoSketch,
    RedoSketch,
    Edit,
    Join,
    AdoptRules,
    Pause,
    SetSpeed,
    Tune,
    TuneHeld,
    Flip,
    Talk,
    Leave,
    HandOver,
    PickUp,
    PutDown,
    Work,
    Throw,
    Dash,
    Kick,
    Wave,
    Point,
    Mend,
  };
  static constexpr Verb lastVerb = Verb::Mend;
  static constexpr int fastestSpeed = 64;
  /// The length of `direction` at full speed.
  static constexpr int fullSteer = 1000;

  Verb verb = Verb::Begin;
  PlayerId player = 0;
  TilePos at;
  Point direction;
  int number = 0; ///< quarter turns, a speed, an edition of the rules, a role, or 1 for yes
  MachineKind kind = MachineKind::Belt;
  ItemId item = noItem;
  std::vector<Placement> machines;
  std::shared_ptr<const FloorEdit> edit;
  Tuning tuning;

  /// The same action for that player. Without this it is the first player's.
  Action by(PlayerId id) const {
    Action theirs = *this;
    theirs.player = id;
    return theirs;
  }

  /// Starts the clock without doing anything else.
  static Action begin() { return {.verb = Verb::Begin}; }
  /// Walks that way across the floor until the next steer; 0,0 stops. A length of 1 or more is full
  /// speed. Repeating it every frame costs nothing.
  static Action steer(float east, float south);
  static Action walkTo(TilePos at) { return {.verb = Verb::WalkTo, .at = at}; }

  /// Fills the slot from the rack on that tile.
  static Action take(TilePos rack) { return {.verb = Verb::Take, .at = rack}; }
  /// Empties the slot into its rack, from anywhere. An item is left at the character's feet.
  static Action putBack() { return {.verb = Verb::PutBack}; }
  /// Fills the slot from nowhere, where stock is unlimited.
  static Action choose(MachineKind kind, ItemId item = noItem) {
    return {.verb = Verb::Choose, .kind = kind, .item = item};
  }
  static Action turnHeld(int quartersClockwise = 1) {
    return {.verb = Verb::TurnHeld, .number = quartersClockwise & 3};
  }
  static Action configureHeld(ItemId item) { return {.verb = Verb::ConfigureHeld, .item = item}; }

  /// Puts down what is held, with the slot's facing and item or those of a ghost of its kind. A tunnel
  /// takes two: entrance, then exit.
  static Action place(TilePos at) { return {.verb = Verb::Place, .at = at}; }
  /// Puts down these machines from the slot, exactly so and in this order, walking along as needed. It
  /// skips those that do not fit. For a drag, pass what Shift::previewRun gives.
  static Action build(std::vector<Placement> machines) {
    return {.verb = Verb::Build, .machines = std::move(machines)};
  }
  /// The place key going down: places like place(), and until stopLaying() a run of belts follows the
  /// character's steps and turns its own corners.
  static Action startLaying(TilePos at) { return {.verb = Verb::StartLaying, .at = at}; }
  static Action stopLaying() { return {.verb = Verb::StopLaying}; }

  static Action rotate(TilePos at, int quartersClockwise = 1) {
    return {.verb = Verb::Rotate, .at = at, .number = quartersClockwise & 3};
  }
  /// Sets a product or filter; noItem clears it.
  static Action configure(TilePos at, ItemId item) {
    return {.verb = Verb::Configure, .at = at, .item = item};
  }
  /// Sets a splitter's priority, a switch's way or a storage's limit.
  static Action tune(TilePos at, Tuning tuning) { return {.verb = Verb::Tune, .at = at, .tuning = tuning}; }
  static Action tuneHeld(Tuning tuning) { return {.verb = Verb::TuneHeld, .tuning = tuning}; }
  /// Throws a switch, also a fixed one: that way, or else to its next output.
  static Action flip(TilePos at, Way way = Way::None) {
    return {.verb = Verb::Flip, .at = at, .tuning = {way}};
  }
  /// Has the person on or beside that tile say their next line. It takes no time.
  static Action talk(TilePos at) { return {.verb = Verb::Talk, .at = at}; }
  static Action lift(TilePos at) { return {.verb = Verb::Lift, .at = at}; }
  static Action sweep(TilePos at) { return {.verb = Verb::Sweep, .at = at}; }
  /// Hammers at a broken robot for a moment. Walking off gives it up.
  static Action mend(TilePos at) { return {.verb = Verb::Mend, .at = at}; }
  static Action undo() { return {.verb = Verb::Undo}; }
  static Action redo() { return {.verb = Verb::Redo}; }
  /// Gives up the errand under way, and a tunnel that has no exit yet.
  static Action cancel() { return {.verb = Verb::Cancel}; }

  /// Takes what lies on the tile, or else an item from the factory, and waits for one if need be. With an
  /// `item`, only that.
  static Action pickUp(TilePos at, ItemId item = noItem) {
    return {.verb = Verb::PickUp, .at = at, .item = item};
  }
  /// Takes a machine of that kind from among what lies on the tile.
  static Action pickUp(TilePos at, MachineKind kind) {
    return {.verb = Verb::PickUp, .at = at, .number = 1, .kind = kind};
  }
  /// Gives the item to what is on the tile, as soon as that has room, or else leaves what is held lying
  /// there.
  static Action putDown(TilePos at) { return {.verb = Verb::PutDown, .at = at}; }
  /// Works the item that is held, or that lies on the bench, and takes the product.
  static Action work(TilePos bench) { return {.verb = Verb::Work, .at = bench}; }
  /// Throws all that is held toward that tile. The verdict's one tile is where it lands.
  static Action throwAt(TilePos aim) { return {.verb = Verb::Throw, .at = aim}; }
  static Action dash() { return {.verb = Verb::Dash}; }
  static Action kick() { return {.verb = Verb::Kick}; }
  /// A robot mate comes over.
  static Action wave() { return {.verb = Verb::Wave}; }
  /// A robot mate goes there. From a rack, it brings what that holds.
  static Action point(TilePos at) { return {.verb = Verb::Point, .at = at}; }

  /// Draws ghosts: free, anywhere, also while planning or paused.
  static Action sketch(std::vector<Placement> ghosts) {
    return {.verb = Verb::Sketch, .machines = std::move(ghosts)};
  }
  static Action eraseSketch(TilePos at) { return {.verb = Verb::EraseSketch, .at = at}; }
  static Action clearSketch() { return {.verb = Verb::ClearSketch}; }
  static Action undoSketch() { return {.verb = Verb::UndoSketch}; }
  static Action redoSketch() { return {.verb = Verb::RedoSketch}; }

  /// Changes the building or many machines, where the rules allow that. A character in the way steps aside.
  static Action rebuild(FloorEdit edit);
  /// One more player comes in, with the number that Shift::nextToJoin() gives.
  static Action join() { return {.verb = Verb::Join}; }
  static Action joinRobot() { return {.verb = Verb::Join, .number = static_cast<int>(Role::Robot)}; }
  static Action leave() { return {.verb = Verb::Leave}; }
  /// Somebody else plays this character from now on.
  static Action handOver(Role role) { return {.verb = Verb::HandOver, .number = static_cast<int>(role)}; }
  static Action setRobot(bool robot) { return handOver(robot ? Role::Robot : Role::Person); }
  /// The factory goes on under the newest rules, as after opening a save from an older version.
  static Action adoptRules() { return {.verb = Verb::AdoptRules, .number = static_cast<int>(newestRules)}; }
  /// Where work takes time, the next move goes on again.
  static Action pause(bool paused = true) { return {.verb = Verb::Pause, .number = paused ? 1 : 0}; }
  /// Times normal speed. Fast-forward is the catalog's rates().fastForward.
  static Action setSpeed(int speed) {
    return {.verb = Verb::SetSpeed, .number = std::clamp(speed, 1, fastestSpeed)};
  }
};

/// It changes how fast time passes and not what happens, so a replay leaves it to whoever watches.
bool setsPace(Action::Verb verb);
/// It starts the clock.
bool takesEffort(Action::Verb verb);
/// The character may have to walk somewhere first.
bool isErrand(Action::Verb verb);
/// It moves items, which is done in a tick and never between two.
bool isHandWork(Action::Verb verb);
/// It is about the whole shift, so it does not matter whether its player is there.
bool isForAll(Action::Verb verb);

/// Clockwise, for turnHeld() and rotate().
constexpr int quartersBetween(Facing from, Facing to) {
  return (static_cast<int>(to) - static_cast<int>(from)) & 3;
}

} // namespace rush
