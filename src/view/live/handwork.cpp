#include "view/live/handwork.h"

#include "physics/flight.h"
#include "view/crew_look.h"
#include "view/scene/shapes.h"
#include "view/scene/standing.h"

namespace rush::view {
namespace {

/// Of a pile, only so many are drawn.
constexpr int tallestPile = 4;

void drawSlot(const Live& live, const Slot& load, const Transform& place) {
  drawLoad(live, load.empty() ? std::nullopt : std::optional(load.kind), load.cargo, place, {}, true);
}

float surfaceOf(const Factory& factory, TilePos at) {
  if (const std::optional<Placement> machine = factory.machineAt(at))
    return isBelt(machine->kind) ? beltHeight : 0.6F;
  return isFurnishing(factory.groundAt(at)) ? counterHeight : 0;
}

void drawLying(const Live& live, const TileRect& visible) {
  const Moment& moment = live.moment;
  const Parcels::Lying& lying = moment.shift.parcels().lying;
  for (auto pile = lying.lower_bound(visible.first);
       pile != lying.end() && pile->first.y <= visible.last.y;) {
    const TilePos at = pile->first;
    const auto bottom = std::exchange(pile, lying.upper_bound(at));
    if (!visible.contains(at)) continue;
    const bool onBench = benchJob(moment.factory.groundAt(at)).has_value();
    auto parcel = pile;
    for (int shown = 0; shown < tallestPile && parcel != bottom; ++shown) --parcel;
    Vec3 spot = spotOf(at, surfaceOf(moment.factory, at));
    // A ring tells what waits on the floor from what is built on it.
    if (spot.y == 0)
      Surface{live.drawing, Pass::Gleam, spot}.ring(0.4F, 0.46F, palette::white.withAlpha(0.9F));
    for (int layer = 0; parcel != pile; ++parcel, ++layer) {
      const Slot& load = parcel->second.load;
      const float askew = onBench ? headingOf(litSide(moment.eye)) : 2 * pi * scatter(seedOf(at), layer);
      drawSlot(live, load, placed(spot, askew, load.empty() ? 1 : 0.8F));
      spot.y += load.empty() ? 0.22F : 0.5F;
    }
  }
}

void drawFlying(const Live& live) {
  const Moment& moment = live.moment;
  for (const Flight& flight : moment.shift.parcels().flying) {
    const Vec3 to = spotOf(flight.to, surfaceOf(moment.factory, flight.to));
    const float ticks = moment.secondsSince(flight.start) * ticksPerSecond;
    const PropPose pose = flightPose({inTiles(flight.from.x), 1.45F, inTiles(flight.from.y)},
                                     {to.x, to.y, to.z}, flight.end - flight.start, ticks);
    const auto& [w, x, y, z] = pose.rotation;
    drawSlot(live, flight.load, Transform(Vec3(pose.position.data()), Turn(w, x, y, z)));
    Surface{live.drawing, Pass::Gleam, to + above(0.01F)}.ring(0.3F, 0.4F, crewColor(flight.thrower));
  }
}

/// A bar above the bench, while an item on it is half done.
void drawProgress(const Live& live, TilePos at, MachineKind job, const Parcel& parcel) {
  const Catalog& catalog = live.moment.factory.catalog();
  const Recipe* recipe = catalog.findRecipe(job, parcel.load.cargo);
  if (recipe == nullptr || parcel.worked == 0) return;
  const float share = static_cast<float>(parcel.worked) / static_cast<float>(recipe->time) /
                      static_cast<float>(catalog.rates().workerSlowdown);
  const Surface bar = Surface::upright(live.drawing, Pass::Over, spotOf(at, 1.35F));
  bar.rectangle(-0.4F, -0.08F, 0.4F, 0.08F, palette::ink);
  bar.rectangle(-0.37F, -0.05F, -0.37F + 0.74F * share, 0.05F, live.moment.signals.good);
}

} // namespace

void drawLoad(const Live& live, std::optional<MachineKind> machine, ItemId item, const Transform& place,
              Finish finish, bool shadow) {
  const Moment& moment = live.moment;
  if (!machine && item == noItem) return;
  const Model& model =
      machine ? modelOf(moment.models, *machine) : moment.models.item(moment.factory.catalog().item(item));
  const Transform pose =
      place *
      Transform::getScale(Vec3(machine ? std::min(0.9F, scaleToFit(model, 0.72F, 1)) : 1.3F * itemScale));
  finish.tint = machine ? tintOf(*machine) : live.colorOf(item);
  finish.ink = 1;
  live.drawing.add(model, pose, finish);
  if (shadow) live.drawing.addShadow(model, pose);
}

void Handwork::draw(const Live& live, const TileRect& visible) {
  drawBenches(live, visible);
  drawLying(live, visible);
  drawFlying(live);
}

void Handwork::drawBenches(const Live& live, const TileRect& visible) {
  const Moment& moment = live.moment;
  if (!std::exchange(surveyed_, true)) {
    for (const SolidTile& solid : moment.shift.level().floor.solids)
      if (benchJob(solid.ground)) benchTiles_.push_back(solid.at);
  }
  benches_.nextFrame();
  if (!moment.close) return;
  for (const TilePos at : benchTiles_) {
    const std::optional<MachineKind> job = benchJob(moment.factory.groundAt(at));
    if (!job || !visible.contains(at) || moment.factory.machineAt(at)) continue;
    const Parcel* parcel = moment.shift.parcels().lyingAt(at);
    const bool inUse =
        parcel != nullptr && std::ranges::any_of(moment.shift.players(), [&](const Player& player) {
          return player.errand && player.errand->action.at == at && player.gesture == Doing::Working &&
                 player.errand->built;
        });
    Puppet& bench = benches_.get(at, live.stage, benchModel(moment.models, *job));
    const double worked = inUse ? (parcel->worked + 1.0 * moment.tickFraction) / ticksPerSecond : 0;
    bench.loop("work", worked);
    bench.pose(spotOf(at), turnTo(headingOf(litSide(moment.eye))), moment.seconds);
    bench.draw(live.drawing, Puppet::Parts::Moving);
    if (parcel != nullptr) drawProgress(live, at, *job, *parcel);
    if (inUse && !moment.calm)
      sprays::chips.colored(live.colorOf(parcel->load.cargo))
          .stream(live.drawing, bench.placeOf("tool").getTrans(), worked, 0.15F, seedOf(at));
  }
}

} // namespace rush::view
