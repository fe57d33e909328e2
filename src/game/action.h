#pragma once

#include "physics/point.h"
#include "sim/layout.h"

#include <string>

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
  };
  /// The length of `direction` at full speed.
  static constexpr int fullSteer = 1000;

  Verb verb = Verb::Begin;
  TilePos at;
  Point direction;
  int quarters = 0;
  MachineKind kind = MachineKind::Belt;
  ItemId item = noItem;
  std::vector<Placement> machines;

  bool operator==(const Action&) const = default;

  /// Starts the clock without doing anything else.
  static Action begin() { return {.verb = Verb::Begin}; }
  /// Walks that way across the floor until the next steer; 0,0 stops. A length of 1 or more is full
  /// speed. Repeating it every frame costs nothing.
  static Action steer(float east, float south);
  static Action walkTo(TilePos at) { return {.verb = Verb::WalkTo, .at = at}; }

  /// Fills the slot from the rack on that tile.
  static Action take(TilePos rack) { return {.verb = Verb::Take, .at = rack}; }
  /// Empties the slot into its rack, from anywhere.
  static Action putBack() { return {.verb = Verb::PutBack}; }
  /// The sandbox's toolbar: fills the slot from nowhere.
  static Action choose(MachineKind kind, ItemId item = noItem) {
    return {.verb = Verb::Choose, .kind = kind, .item = item};
  }
  static Action turnHeld(int quartersClockwise = 1) {
    return {.verb = Verb::TurnHeld, .quarters = quartersClockwise & 3};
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
    return {.verb = Verb::Rotate, .at = at, .quarters = quartersClockwise & 3};
  }
  /// Sets a product or filter; noItem clears it.
  static Action configure(TilePos at, ItemId item) {
    return {.verb = Verb::Configure, .at = at, .item = item};
  }
  static Action lift(TilePos at) { return {.verb = Verb::Lift, .at = at}; }
  static Action sweep(TilePos at) { return {.verb = Verb::Sweep, .at = at}; }
  static Action undo() { return {.verb = Verb::Undo}; }
  static Action redo() { return {.verb = Verb::Redo}; }
  /// Gives up the errand under way, and a tunnel that has no exit yet.
  static Action cancel() { return {.verb = Verb::Cancel}; }

  /// Draws ghosts: free, anywhere, also while planning or paused.
  static Action sketch(std::vector<Placement> ghosts) {
    return {.verb = Verb::Sketch, .machines = std::move(ghosts)};
  }
  static Action eraseSketch(TilePos at) { return {.verb = Verb::EraseSketch, .at = at}; }
};

/// Clockwise, for turnHeld() and rotate().
constexpr int quartersBetween(Facing from, Facing to) {
  return (static_cast<int>(to) - static_cast<int>(from)) & 3;
}

/// What an action would do, or did. It decides the highlight: blue if allowed, else red with the reason.
struct Verdict {
  bool allowed = true;
  bool inReach = true; ///< if not, the character walks there first
  std::string reason;  ///< why it is not allowed, in the player's language
  /// The machine as it would stand after placing, rotating or configuring, or the one to be lifted. A
  /// refused placing has one too. A tunnel that has only its entrance so far has a span of 0.
  std::optional<Placement> machine;
  std::vector<TilePos> tiles; ///< to highlight: the machine's, or those that a sweep clears

  static Verdict refused(std::string reason) { return {.allowed = false, .reason = std::move(reason)}; }
};

} // namespace rush
