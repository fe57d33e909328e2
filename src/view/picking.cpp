#include "view/picking.h"

#include "game/appearances.h"
#include "game/shift.h"
#include "view/hall/outer_wall.h"
#include "view/measures.h"

namespace rush {
namespace {

/// Whether that point is inside something. Most bodies are narrower than their tile.
bool inBody(const Shift& shift, FloorPoint point, float height, Pick pick) {
  const TilePos at = point.tile();
  if (!shift.factory().bounds().contains(at)) return false;
  const Ground ground = shift.factory().groundAt(at);
  if (pick == Pick::Things && ground == Ground::Wall) return height < view::innerWallHeight;
  float top = 0;
  // An empty rack is only its pallet, and must not take the pointer from what stands behind it.
  if (const Rack* rack = ground == Ground::Rack ? shift.stock().rackAt(at) : nullptr)
    top = rack->count > 0 ? 1.05F : 0.2F;
  if (const std::optional<Placement> machine = shift.factory().machineAt(at))
    top = isBelt(machine->kind)                                                ? 0.25F
          : isConveyor(machine->kind) || machine->kind == MachineKind::Storage ? 0.6F
                                                                               : 1.15F;
  if (pick == Pick::Things && ground == Ground::Prop) top = 0.85F;
  if (pick == Pick::Things && at == shift.level().start) top = 1.2F;
  const FloorPoint middle = FloorPoint::of(at);
  return height <= top && (height < 0.3F || std::hypot(point.x - middle.x, point.y - middle.y) < 0.4F);
}

} // namespace

TilePos tileUnder(const Camera& camera, const Shift& shift, Pixel pixel, Pick pick) {
  const auto sighted = [&](int twentieths) {
    return camera.floorAt(pixel, static_cast<float>(twentieths) / 20);
  };
  const std::vector<Appearance> cast = shift.appearances();
  // The line of sight is followed down to the floor.
  for (int level = 24; level > 0 && pick >= Pick::Machines; --level) {
    const FloorPoint point = sighted(level);
    if (inBody(shift, point, static_cast<float>(level) / 20, pick)) return point.tile();
    for (const Appearance& each : cast)
      if (std::hypot(point.x - each.stance.x, point.y - each.stance.y) < 0.35F) return each.stance.tile();
  }
  // A far wall rises from the floor, and a near one is a plinth below it.
  for (int level = 0; static_cast<float>(level) < view::wallHeight * 20 && pick != Pick::Ground; ++level)
    for (const TilePos at :
         {sighted(level).tile(), sighted(pick == Pick::Doorways ? -std::min(level, 20) : 0).tile()})
      if (shift.factory().bounds().contains(at) && (shift.factory().isIndoors(at) || pick == Pick::Things))
        return pick == Pick::Doorways || view::doorSide(shift.factory(), at) ? at : camera.tileAt(pixel);
  return camera.tileAt(pixel);
}

} // namespace rush
