#include "view/live/effects.h"

#include "view/crew_look.h"
#include "view/hall/hall.h"

namespace rush::view {
namespace {

constexpr std::size_t mostAtOnce = 80;
constexpr float tossSeconds = 0.55F;

} // namespace

void Effects::add(const Spray& spray, const Vec3& at, double realTime) {
  if (bursts_.size() < mostAtOnce) bursts_.push_back({spray, at, realTime, ++thrown_});
}

void Effects::react(const Moment& moment, const Event& event) {
  const double now = moment.realTime;
  const Vec3 at = spotOf(event.at);
  const CharacterPose pose = moment.shift.poseOf();
  const Vec3 overhead(pose.x, 1.6F, pose.y);
  if (event.kind == Event::Kind::Won && !moment.calm)
    for (const double delay : {0.0, 0.35, 0.8}) add(sprays::confetti, overhead, now + delay);
  if (!moment.shows(at, 3) || !moment.close) return;

  switch (event.kind) {
  case Event::Kind::Placed: {
    Spray dust = sprays::landing;
    if (event.machine.kind == MachineKind::Silo) dust.startRadius += 1.1F;
    if (isBelt(event.machine.kind)) dust.count /= 2;
    add(dust, at + above(0.08F), now + Chunks::flightSeconds);
    break;
  }
  case Event::Kind::Lifted:
  case Event::Kind::Swept: add(sprays::vanishing, at + above(0.3F), now); break;
  case Event::Kind::Took:
  case Event::Kind::PutBack:
  case Event::Kind::Configured: add(sprays::twinkle.colored(palette::white), at + above(0.6F), now); break;
  case Event::Kind::Joined:
  case Event::Kind::Left:
    add(sprays::vanishing.colored(crewColor(event.player.value_or(0))), at + above(0.6F), now);
    break;
  case Event::Kind::Called:
    add(sprays::twinkle.colored(crewColor(event.player.value_or(0))), at + above(0.4F), now);
    break;
  case Event::Kind::Dashed:
  case Event::Kind::Landed: add(sprays::landing, at + above(0.08F), now); break;
  case Event::Kind::Bumped: add(sprays::footDust, at + above(0.1F), now); break;
  case Event::Kind::WorkerRelieved:
    add(sprays::twinkle.colored(moment.signals.good), at + above(1.2F), now);
    break;
  case Event::Kind::Mended:
  case Event::Kind::Stocked:
  case Event::Kind::Supplied: add(sprays::twinkle.colored(moment.signals.good), at + above(0.9F), now); break;
  case Event::Kind::Broke: add(sprays::vanishing.colored(palette::slate), at + above(0.7F), now); break;
  case Event::Kind::Rejected:
    add(sprays::vanishing.colored(moment.signals.bad), at + above(0.3F), now);
    break;
  case Event::Kind::Delivered:
    add(sprays::twinkle, at + above(0.4F), now);
    if (const auto side = doorSide(moment.factory, event.at);
        side && faces(moment.eye, *side) && tosses_.size() < mostAtOnce) {
      // The factory slides it across the tile first.
      const double crossing =
          1.0 * unitsPerTile / ticksPerSecond / moment.factory.catalog().rates().beltSpeed;
      const Vec3 sill = at + wayOf(*side) * 0.5F;
      tosses_.push_back({event.item, sill, sill + wayOf(*side) * (wallThickness + dockLength + 0.3F),
                         1.0 * event.tick / ticksPerSecond + crossing * 0.85});
    }
    break;
  case Event::Kind::OrderFilled:
    if (!moment.calm) add(sprays::confetti, overhead, now);
    break;
  default: break;
  }
}

void Effects::draw(const Live& live) {
  const Moment& moment = live.moment;
  std::erase_if(bursts_, [&](const Burst& burst) { return moment.realTime > burst.born + burst.spray.life; });
  for (const Burst& burst : bursts_)
    burst.spray.draw(live.drawing, burst.at, static_cast<float>(moment.realTime - burst.born), burst.seed);
  std::erase_if(tosses_, [&](const Toss& toss) { return moment.factoryTime > toss.born + tossSeconds; });
  for (const Toss& toss : tosses_)
    if (const auto share = static_cast<float>(moment.factoryTime - toss.born) / tossSeconds; share >= 0)
      live.addItem(toss.item, placed(toss.from + (toss.to - toss.from) * share +
                                         above(0.3F * share + 0.55F * std::sin(pi * share)),
                                     headingOf(toss.to - toss.from) + share * pi));
}

} // namespace rush::view
