#pragma once

#include "app/loop.h"
#include "game/shift.h"
#include "window/virtual_pad.h"

namespace rush {

/// Builds a level's solution as a player with no pointer does: by walking up to things and pressing keys or
/// buttons. It reads the shift, and changes it only through SDL's events. Throws std::runtime_error if stuck.
class Hands {
public:
  Hands(Loop& loop, const Shift& shift, Device device, PlayerId player = 0, VirtualPad* pad = nullptr)
      : loop_(loop), shift_(shift), device_(device), id_(player), pad_(pad) {}

  void carryOut(const SolutionStep& step);
  void press(Control control);
  void set(Control control, bool down);
  void steer(FloorPoint way);
  bool walkTo(TilePos at);

private:
  void frame();
  Point feet() const { return shift_.player(id_).character.position(); }
  /// Stands so that keys act on the tile, and so that a machine put there shuts nobody in.
  void aimAt(TilePos at, const std::optional<Placement>& toBuild = std::nullopt);
  void build(const Placement& machine);
  void pick(MachineKind kind, ItemId current, ItemId wanted);

  Loop& loop_;
  const Shift& shift_;
  Device device_;
  PlayerId id_;
  VirtualPad* pad_;
  std::array<bool, 4> walkKeys_{};
};

} // namespace rush
