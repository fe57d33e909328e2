#pragma once

#include "ui/floor/pointing.h"
#include "ui/tools/actor.h"
#include "ui/tools/gestures.h"

namespace rush {

/// Turns a player's keys, pointer or gamepad into their character's actions, and shows what they would do.
class FloorControls {
public:
  explicit FloorControls(const Actor& actor) : actor_(actor), gestures_(actor) {}

  void act(FloorView& view, bool rightClicked);
  /// In place of act(), when the player's hands are elsewhere: stops walking and laying.
  void letGo();
  /// The highlight, and the reason for a red one.
  void draw(FloorView& view) const;
  /// The machine's menu.
  void widgets(FloorView& view);
  std::vector<Prompt> prompts(const FloorView& view) const;
  /// What the keys that are simply pressed do to the machine on the tile, or else to the one held.
  void command(FloorView& view, Control control, std::optional<TilePos> at);

  /// The tile whose machine the player is looking at.
  std::optional<TilePos> target() const { return menuAt_ ? menuAt_ : pointing_.tile(); }
  /// What the player has to be asked, once.
  std::optional<ItemQuestion> takeQuestion() { return std::exchange(question_, std::nullopt); }

private:
  Pick pickMeant(const FloorView& view) const;
  void walk(FloorView& view);
  FloorPoint keepToGrid(FloorPoint way, float seconds);
  void noteDeeds();
  void turnHeldToSuit();
  void usePointer(FloorView& view, bool rightClicked);
  void takeUpNextClick();
  void useKeys(FloorView& view);
  Gestures::Spare spareButtons(const Kit& kit) const;
  TilePos tileByKeys(const Input& input) const;
  std::vector<Placement> draggedMachines(const DragPath& drag) const;

  void highlight(FloorView& view) const;

  Actor actor_;
  Pointing pointing_;
  Gestures gestures_;
  /// Clicks and drags made while the character is still fetching or building, which must not cut that short.
  std::vector<DragPath> waiting_;
  bool fetching_ = false;
  std::optional<TilePos> menuAt_;
  std::optional<TilePos> turnedAt_; ///< where the held machine's facing was last settled
  /// Where something was just taken or placed. Doing it twice is refused, which is no cause for red.
  std::optional<TilePos> doneAt_;
  std::optional<ItemQuestion> question_;
  EventReader events_;
  std::optional<Facing> lastFacing_;
  std::optional<Facing> laying_; ///< the way that the run is going, while the key is down
  float turningFor_ = 0;
  bool sweeping_ = false;
  bool following_ = false; ///< the character walks after the pressed pointer
};

/// The machine on the tile, unless that is a worker.
std::optional<Placement> machineToHandle(const Shift& shift, std::optional<TilePos> at);

} // namespace rush
