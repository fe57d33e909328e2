#pragma once

#include "game/building/blueprint.h"
#include "game/building/history.h"
#include "game/verdict.h"

namespace rush {

/// A change to the building, or to many machines. It skips the tiles that do not take it, and leaves
/// fixed machines and racks alone. A solid prop can be erased, but not copied or built.
struct FloorEdit {
  enum class Kind : std::uint8_t { Erase, EraseAll, Paint, Paste, Resize, SetPower };

  Kind kind = Kind::Erase;
  TileRect area;
  TileState brush;
  Blueprint blueprint;
  bool powerMatters = false;
  /// Set it on all but the first that succeeds in one drag, and they are undone together.
  bool continuesStroke = false;

  /// The top layer of each tile: its machine, else its wall, door or prop, else its deposit.
  static FloorEdit erase(TileRect area) { return {Kind::Erase, area}; }
  /// Every layer, as for a cut.
  static FloorEdit eraseAll(TileRect area) { return {Kind::EraseAll, area}; }
  static FloorEdit clearAll() { return eraseAll({{0, 0}, {largestFloorSide, largestFloorSide}}); }
  static FloorEdit wall(TileRect area) { return {Kind::Paint, area, {.ground = Ground::Wall}}; }
  static FloorEdit deposit(TileRect area, ItemId item) { return {Kind::Paint, area, {.deposit = item}}; }
  static FloorEdit intake(const IntakePlan& plan) {
    return {Kind::Paint, {plan.at, plan.at}, {.ground = Ground::Intake, .intake = plan}};
  }
  static FloorEdit outtake(const OuttakePlan& plan) {
    return {Kind::Paint, {plan.at, plan.at}, {.ground = Ground::Outtake, .outtake = plan}};
  }
  static FloorEdit paste(Blueprint blueprint, TilePos corner) {
    return {.kind = Kind::Paste, .area = {corner, corner}, .blueprint = std::move(blueprint)};
  }
  /// Keeps the north-west corner, and whatever still fits.
  static FloorEdit resize(int width, int height) { return {Kind::Resize, {{0, 0}, {width - 1, height - 1}}}; }
  static FloorEdit setPower(bool matters) { return {.kind = Kind::SetPower, .powerMatters = matters}; }
};

/// What an edit would do.
struct EditDraft {
  /// It is allowed if it would change something. Its tiles are those where something is lost or left out:
  /// erased, cut off by a resize, or in the way of a paste or a brush.
  Verdict verdict;
  Change change;
  bool destructive = false; ///< it removes enough that the game before it is worth keeping
};

EditDraft draftEdit(const Factory& factory, const FloorEdit& edit);

} // namespace rush
