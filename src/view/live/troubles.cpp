#include "view/live/troubles.h"

#include "game/events/traffic.h"
#include "view/hall/hall.h"
#include "view/live/particles.h"

namespace rush::view {
namespace {

constexpr float leafSeconds = 0.5F;

/// The way through a gate's tile.
Facing wayThrough(const Gate& gate, std::size_t index, const Factory& factory) {
  const TilePos at = gate.tiles[index];
  if (gate.tiles.size() > 1) return rightOf(facingToward(gate.tiles[index == 0 ? 1 : index - 1], at));
  const auto posts = [&](Facing side) {
    return (isSolid(factory.groundAt(step(at, side))) ? 1 : 0) +
           (isSolid(factory.groundAt(step(at, opposite(side)))) ? 1 : 0);
  };
  return posts(Facing::North) > posts(Facing::East) ? Facing::East : Facing::North;
}

void drawBreakdown(const Live& live, TilePos at) {
  const Moment& moment = live.moment;
  Spray fumes = sprays::smoke.colored(palette::slate);
  fumes.size = 0.2F;
  fumes.stream(live.drawing, spotOf(at, 0.9F), moment.factoryTime, 0.16F, seedOf(at));
  if (!moment.calm)
    sprays::impact.stream(live.drawing, spotOf(at, 0.7F), moment.factoryTime, 0.7F, seedOf(at));
  Surface{live.drawing, Pass::Gleam, spotOf(at, 0.01F)}.frame(
      -0.6F, -0.6F, 0.6F, 0.6F, 0.12F, moment.signals.bad.withAlpha(0.6F + 0.4F * moment.pulse(1.5F)));
}

/// Arrows on the next tiles that it will drive over.
void drawWayAhead(const Live& live, const Forklift& forklift, const ForkliftPose& pose) {
  constexpr int arrows = 3;
  const std::vector<TilePos>& route = forklift.route;
  for (int ahead = 1; ahead <= arrows; ++ahead) {
    const auto index = static_cast<std::ptrdiff_t>(pose.passed) + (pose.returning ? -ahead : ahead);
    if (index < 0 || index >= std::ssize(route)) return;
    const Facing way = facingToward(route[pose.returning ? index + 1 : index - 1], route[index]);
    const float strength =
        (pose.restLeft > ticksPerSecond ? 0.45F : 1) * (1.15F - 0.2F * static_cast<float>(ahead));
    Surface::level(live.drawing, Pass::Gleam, spotOf(route[index], 0.01F), wayOf(way))
        .chevron(0.27F, 0.16F, palette::orange.withAlpha(strength));
  }
}

} // namespace

void Troubles::draw(const Live& live) {
  const Moment& moment = live.moment;
  const Level& level = moment.shift.level();
  const Factory& factory = moment.factory;
  leaves_.nextFrame();
  trucks_.nextFrame();
  for (const Gate& gate : level.script.gates)
    for (std::size_t index = 0; index < gate.tiles.size(); ++index)
      if (const TilePos at = gate.tiles[index]; moment.shows(spotOf(at), 2) && isGate(factory.groundAt(at)))
        drawLeaf(live, at, wayThrough(gate, index, factory), true);
  for (std::size_t index = 0; index < level.script.forklifts.size(); ++index)
    drawForklift(live, level.script.forklifts[index], index);
  if (level.script.events.empty() && level.floor.closed.empty()) return;
  for (const Chunk* chunk : live.chunks.inView())
    for (const TilePos at : chunk->doors)
      if (moment.shows(spotOf(at), 2))
        drawLeaf(live, at, doorSide(factory, at).value_or(Facing::North), false);
  for (const TilePos at : factory.brokenRobots())
    if (moment.shows(spotOf(at), 3)) drawBreakdown(live, at);
}

void Troubles::drawLeaf(const Live& live, TilePos at, Facing across, bool gate) {
  const Moment& moment = live.moment;
  const bool shut = moment.factory.isClosed(at);
  Leaf& leaf =
      leaves_.get({at, gate}, live.stage, moment.models.get(gate ? "hall/gate" : "hall/barrier"), shut);
  leaf.open = std::clamp(leaf.open + (shut ? -1.0F : 1.0F) * (moment.calm ? 1 : moment.seconds / leafSeconds),
                         0.0F, 1.0F);
  if (!gate && leaf.open == 1) return;
  leaf.puppet.play("open", leaf.open);
  leaf.puppet.pose(spotOf(at), turnTo(headingOf(across)), moment.seconds);
  leaf.puppet.draw(live.drawing, Puppet::Parts::All);
  leaf.puppet.drawShadow(live.drawing, Puppet::Parts::All);
}

void Troubles::drawForklift(const Live& live, const Forklift& forklift, std::size_t index) {
  const Moment& moment = live.moment;
  const ForkliftPose pose = forkliftAt(forklift, moment.factory.ticks());
  const Point next = forkliftAt(forklift, moment.factory.ticks() + 1).at;
  const Vec3 at(std::lerp(inTiles(pose.at.x), inTiles(next.x), moment.tickFraction), 0,
                std::lerp(inTiles(pose.at.y), inTiles(next.y), moment.tickFraction));
  if (!moment.shows(at, 5) || moment.factory.groundAt(tileOf(pose.at)) != Ground::Lane) return;
  Truck& truck =
      trucks_.get(index, live.stage, moment.models.get("hall/driven-forklift"), headingOf(pose.heading));
  truck.heading +=
      std::remainder(headingOf(pose.heading) - truck.heading, 2 * pi) * std::min(1.0F, 10 * moment.seconds);
  if (pose.driving)
    truck.puppet.play("drive", fraction(at.dotProduct(wayOf(pose.heading))));
  else
    truck.puppet.loop("idle", moment.factoryTime);
  truck.puppet.pose(at, turnTo(truck.heading), moment.seconds);
  truck.puppet.draw(live.drawing, Puppet::Parts::All);
  truck.puppet.drawShadow(live.drawing, Puppet::Parts::All);
  drawWayAhead(live, forklift, pose);
}

} // namespace rush::view
