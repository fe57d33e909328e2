#pragma once

#include "game/shift.h"
#include "ui/shift/aim.h"
#include "ui/shift/drag_path.h"
#include "ui/shift/prompts.h"

namespace rush {

/// Turns keys, pointer and gamepad into the character's actions, and shows what they would do.
class FloorControls {
public:
  /// Before the shift advances.
  void act(Ui& ui, const std::shared_ptr<Shift>& shift, bool rightClicked);
  /// In place of act(), when the player's hands are elsewhere: stops walking and laying.
  void letGo(Shift& shift);
  /// After ui.show(): the highlight, its reason, the machine's menu and the prompts.
  void draw(Ui& ui, const std::shared_ptr<Shift>& shift);

  /// The tile whose machine the player is looking at.
  std::optional<TilePos> target() const { return menuAt_ ? menuAt_ : aim_.tile(); }

private:
  void walk(Ui& ui, Shift& shift);
  FloorPoint keepToGrid(const Shift& shift, FloorPoint way, float seconds);
  void noteDeeds(const Shift& shift);
  void turnHeldToSuit(Shift& shift);
  void usePointer(Ui& ui, Shift& shift, bool rightClicked);
  void takeUpNextClick(Shift& shift);
  void useKeys(Ui& ui, const std::shared_ptr<Shift>& shift);
  /// What the keys that are simply pressed do to the machine on the tile, or else to the one held.
  void command(Ui& ui, const std::shared_ptr<Shift>& shift, Control control, std::optional<TilePos> at);
  static std::vector<Placement> draggedMachines(const Shift& shift, const DragPath& drag);

  void highlight(Ui& ui, const Shift& shift) const;
  void drawMenu(Ui& ui, const std::shared_ptr<Shift>& shift);
  std::vector<Prompt> prompts(const Ui& ui, const Shift& shift) const;

  Aim aim_;
  std::optional<DragPath> drag_;
  /// Clicks and drags made while the character is still fetching or building, which must not cut that short.
  std::vector<DragPath> waiting_;
  bool fetching_ = false;
  std::optional<TilePos> menuAt_;
  std::optional<TilePos> turnedAt_; ///< where the held machine's facing was last settled
  /// Where something was just taken or placed. Doing it twice is refused, which is no cause for red.
  std::optional<TilePos> doneAt_;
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
