#include "window/hands.h"

#include "game/building/ruling.h"
#include "game/walking/footing.h"
#include "game/walking/route.h"
#include "ui/book/item_picker.h"
#include "ui/floor/aiming.h"
#include "ui/hud/recipes.h"

#include <SDL.h>
#include <fmt/core.h>

#include <utility>

namespace rush {
namespace {

void send(SDL_Event event) { SDL_PushEvent(&event); }

} // namespace

void Hands::frame() { loop_.update(1.F / 40); }

void Hands::set(Control control, bool down) {
  const Binding& binding = infoOf(control).usual;
  if (device_ == Device::Keyboard)
    send({.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                  .keysym = {.scancode = static_cast<SDL_Scancode>(binding.key)}}});
  else if (pad_ != nullptr && binding.pad < firstPadAxis)
    pad_->set(binding.pad, down);
  else if (pad_ != nullptr)
    pad_->tilt((binding.pad - firstPadAxis) / 2, down ? 1 : -1);
  else if (binding.pad < firstPadAxis)
    send({.cbutton = {.type = down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP,
                      .button = static_cast<Uint8>(binding.pad)}});
  else
    send({.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                    .axis = static_cast<Uint8>((binding.pad - firstPadAxis) / 2),
                    .value = static_cast<Sint16>(down ? 32000 : 0)}});
  frame();
}

void Hands::press(Control control) {
  set(control, true);
  set(control, false);
}

void Hands::steer(FloorPoint way) {
  const auto along = [&](Pixel onScreen) {
    const FloorPoint unit = loop_.ui().view.camera.floorDirection(onScreen);
    return (unit.x * way.x + unit.y * way.y) / std::max(std::hypot(way.x, way.y), 1e-3F);
  };
  const std::array tilts{along({1, 0}), along({0, 1})};
  if (pad_ != nullptr) {
    for (const int axis : {SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY})
      pad_->tilt(axis, tilts[axis]);
  } else if (device_ == Device::Gamepad) {
    for (const Uint8 axis : {SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY})
      send({.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                      .axis = axis,
                      .value = static_cast<Sint16>(tilts[axis] * 32000)}});
  } else {
    constexpr std::array keys{SDL_SCANCODE_A, SDL_SCANCODE_D, SDL_SCANCODE_W, SDL_SCANCODE_S};
    for (std::size_t key = 0; key < keys.size(); ++key) {
      const bool down = tilts[key / 2] * (key % 2 == 0 ? -1 : 1) > 0.38F;
      if (std::exchange(walkKeys_[key], down) != down)
        send({.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {.scancode = keys[key]}}});
    }
  }
  // Fingers that move together are seen one a frame.
  for (int finger = 0; finger < 3; ++finger) loop_.update(0);
  frame();
}

bool Hands::walkTo(TilePos at) {
  for (int patience = 1200; patience > 0 && lengthOf(middleOf(at) - feet()) > unitsPerTile / 8.0;
       --patience) {
    const auto route = findRoute(feet(), {&at, 1}, solidTiles(shift_.factory()));
    if (!route || shift_.over()) break;
    const auto corner = std::find_if(route->begin(), route->end(), [&](Point each) {
      return lengthOf(each - feet()) > unitsPerTile / 8.0;
    });
    const Point way = (corner == route->end() ? middleOf(at) : *corner) - feet();
    steer({inTiles(way.x), inTiles(way.y)});
  }
  steer({});
  return shift_.player(id_).tile() == at;
}

void Hands::aimAt(TilePos at, const std::optional<Placement>& toBuild) {
  const TileTest solid = solidTiles(shift_.factory());
  const TilePos rack = shift_.level().start;
  const Region open({&rack, 1},
                    [&](TilePos tile) { return solid(tile) || (toBuild && blocks(*toBuild, tile)); });
  if (tileMeant(shift_, id_) == at && open.contains(shift_.player(id_).tile())) return;

  std::vector<TilePos> stands = placesToStand(shift_.factory(), at, toBuild);
  std::erase_if(stands, [&](TilePos tile) { return tile == at || !open.contains(tile); });
  const auto effort = [&](TilePos tile) {
    return std::pair(std::abs(tile.x - at.x) + std::abs(tile.y - at.y), lengthOf(middleOf(tile) - feet()));
  };
  std::sort(stands.begin(), stands.end(), [&](TilePos a, TilePos b) { return effort(a) < effort(b); });
  for (const TilePos stand : stands) {
    if (!walkTo(stand)) continue;
    for (int nudges = 0; nudges < 4 && tileMeant(shift_, id_) != at; ++nudges)
      steer(FloorPoint::of({at.x - stand.x, at.y - stand.y}));
    steer({});
    if (tileMeant(shift_, id_) == at) return;
  }
  if (!shift_.over()) throw std::runtime_error(fmt::format("there is no way to aim at {},{}", at.x, at.y));
}

void Hands::pick(MachineKind kind, ItemId current, ItemId wanted) {
  std::vector<ItemId> items = settingsOf(kind, *shift_.level().catalog);
  const std::set<ItemId> inPlay = itemsInPlay(shift_.level());
  std::erase_if(items, [&](ItemId item) { return !inPlay.contains(item); });
  const auto placeOf = [&](ItemId item) {
    const auto index =
        static_cast<int>((std::find(items.begin(), items.end(), item) - items.begin()) % items.size());
    const int columns = ItemPicker::columnsFor(items.size());
    return TilePos{index % columns, index / columns};
  };
  press(Control::Configure);
  const TilePos from = placeOf(current);
  const TilePos to = placeOf(wanted);
  for (int row = from.y; row != to.y; row += to.y > row ? 1 : -1)
    press(to.y > row ? Control::MenuDown : Control::MenuUp);
  for (int column = from.x; column != to.x; column += to.x > column ? 1 : -1)
    press(to.x > column ? Control::MenuRight : Control::MenuLeft);
  press(Control::Accept);
}

void Hands::build(const Placement& machine) {
  for (int tries = 0; tries < 16 && !shift_.over(); ++tries) {
    const std::optional<Placement> standing = shift_.factory().machineAt(machine.at);
    if (standing && tidied(*standing) == machine) return;
    const bool there = standing && standing->kind == machine.kind;
    if (!there && !shift_.stock().holds(shift_.player(id_).slot, machine)) {
      aimAt(shift_.stock().stockedRack(machine)->at);
      press(Control::Use);
      continue;
    }
    aimAt(shift_.player(id_).slot.tunnelEntrance ? machine.exit() : machine.at, machine);
    const Slot& slot = shift_.player(id_).slot;
    const Placement now =
        tidied(there ? *standing : Placement{.kind = slot.kind, .facing = slot.facing, .item = slot.item});
    const bool adjustable = (there || !standing) && machine.kind != MachineKind::Tunnel;
    if (adjustable && now.item != machine.item)
      pick(machine.kind, now.item, machine.item);
    else
      press(adjustable && now.facing != machine.facing ? Control::Rotate : Control::Use);
  }
  if (!shift_.over())
    throw std::runtime_error(fmt::format("nothing is built at {},{}", machine.at.x, machine.at.y));
}

void Hands::carryOut(const SolutionStep& step) {
  switch (step.kind) {
  case SolutionStep::Kind::Place:
    for (const Placement& machine : step.machines) build(tidied(machine));
    break;
  case SolutionStep::Kind::Wait:
    for (int patience = 10'000; patience > 0 && shift_.orderProgress().index < step.order && !shift_.over();
         --patience)
      loop_.update(0.25F);
    break;
  default: aimAt(step.at); press(step.kind == SolutionStep::Kind::Lift ? Control::Lift : Control::Sweep);
  }
}

} // namespace rush
