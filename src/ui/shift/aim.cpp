#include "ui/shift/aim.h"

#include "ui/shift/aiming.h"

namespace rush {

void Aim::update(Ui& ui, const Shift& shift, bool fetching) {
  const Input& input = ui.kit.input();
  const bool pointerUsed = (input.pointerMotion != Vec{} && ui.kit.manner().device == Device::Pointer) ||
                           input[Button::Left].held || input[Button::Right].held;
  pointerIdle_ = pointerUsed ? 0 : pointerIdle_ + ui.seconds();
  // Someone who walks with one hand and points with the other keeps their pointer.
  if (pointerUsed)
    byPointer_ = true;
  else if (ui.kit.manner().device == Device::Gamepad || (input.walk() != Vec{} && pointerIdle_ > 0.4F))
    byPointer_ = false;

  if (!byPointer_) {
    tile_ = tileMeant(shift);
    return;
  }
  const Pixel pixel = ui.pixelOf(input.pointer);
  const TileRect floor = shift.factory().bounds();
  const TilePos below = ui.renderer.camera().tileAt(pixel);
  // With something to put down, the floor behind a machine matters more than the machine.
  const TilePos body = ui.renderer.tileUnder(shift, pixel);
  const std::optional<Placement> figure = shift.factory().machineAt(body);
  const bool relievable =
      figure && figure->kind == MachineKind::Worker && (fetching || figure->job == shift.player().slot.kind);
  const Rack* rack = shift.stock().rackAt(body);
  const bool bodyMeant = (shift.player().slot.empty() && !fetching) || relievable ||
                         (rack && rack->count > 0) || !floor.contains(below);
  const TilePos meant = bodyMeant ? body : below;
  const TilePos ground = floor.contains(below) ? below : body;
  floorTile_ = nearestTile(floor, ground);
  if (ui.kit.pointerCovered())
    tile_.reset();
  else if (floor.contains(meant))
    tile_ = meant;
  else
    tile_ = tilesApart(meant, floorTile_) <= 1 ? std::optional{floorTile_} : std::nullopt;
}

} // namespace rush
