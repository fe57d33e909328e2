#include "ui/floor/pointing.h"

#include "game/shift.h"
#include "ui/floor/aiming.h"

namespace rush {

void Pointing::update(FloorView& view, const Shift& shift, Pick pick, std::optional<TilePos> byKeys) {
  const Input& input = view.kit.input();
  const Device device = view.kit.manner().device;
  const bool moving = input.pointerMotion != Vec{};
  const bool pointerUsed =
      (moving && device == Device::Pointer) || input[Button::Left].held || input[Button::Right].held;
  pointerIdle_ = pointerUsed ? 0 : pointerIdle_ + view.kit.seconds();
  // Someone who walks with one hand and points with the other keeps their pointer.
  if (pointerUsed || !byKeys)
    byPointer_ = true;
  else if (device == Device::Gamepad || (input.walk() != Vec{} && pointerIdle_ > 0.4F))
    byPointer_ = false;

  const auto blocked = [&](TilePos at) {
    return isSolid(shift.factory().groundAt(at)) || shift.factory().machineAt(at);
  };
  if (byKeys && !byPointer_) {
    tile_ = nearest_ = *byKeys;
    if (drag_) drag_->moveTo(nearest_, blocked);
    return;
  }
  const TileRect floor = shift.factory().bounds();
  const TilePos below = view.pointedAt(shift, Pick::Ground);
  const TilePos ground = floor.contains(below) ? below : view.pointedAt(shift, Pick::Machines);
  const TilePos meant = pick == Pick::Ground ? ground : view.pointedAt(shift, pick);
  nearest_ = nearestTile(floor, meant);
  bodyOffset_ = {meant.x - below.x, meant.y - below.y};
  const bool onFloor = tilesApart(meant, nearest_) <= slack_ && !view.kit.pointerCovered();
  tile_ = onFloor ? std::optional(nearest_) : std::nullopt;
  // A click stays a click, also while the floor glides under the pointer.
  if (drag_ && (moving || (drag_->moved() && !view.camera.settled())))
    drag_->moveTo(nearestTile(floor, grip_ ? TilePos{below.x + grip_->x, below.y + grip_->y} : ground),
                  blocked);
}

void Pointing::beginDrag(bool byBody) {
  drag_.emplace(nearest_);
  grip_ = byBody ? std::optional(bodyOffset_) : std::nullopt;
}

} // namespace rush
