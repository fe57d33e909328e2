#include "view/live/machines.h"

#include "view/live/launch.h"
#include "view/live/particles.h"
#include "view/measures.h"
#include "view/scene/shapes.h"
#include "view/scene/standing.h"

namespace rush::view {
namespace {

/// One machine in one frame.
struct Act {
  const Live& live;
  const Placement& machine;
  const MachineReadout& readout;
  Puppet& puppet;

  bool working() const { return readout.status.activity == Activity::Working; }
  bool within(float from, float to) const {
    return working() && readout.progress > from && readout.progress < to;
  }
  double time() const { return live.moment.factoryTime; }
  int seed() const { return seedOf(machine.at); }
  Vec3 workpiece() const { return spotOf(step(machine.at, machine.facing), beltHeight + 0.14F); }
  Vec3 spot(std::string_view part) const { return puppet.placeOf(part).getTrans(); }
};

/// A worker's job is four tries, and the third is a near miss.
constexpr float workerTries = 4;
bool missesNarrowly(const Act& act) { return act.within(2 / workerTries, 3 / workerTries); }

/// The moment of a switch's `flip` clip at which it points to where its items go now.
float flipShare(const Factory& factory, const Placement& junction) {
  const Sides open = factory.openSidesAt(junction.at);
  Way shown = junction.tuning.way;
  for (const Way way : {Way::Right, Way::Left, Way::Ahead})
    if ((open & sideBit(sideOf(way, junction.facing))) != 0) shown = way;
  return shown == Way::Left ? 0 : shown == Way::Right ? 1 : 0.5F;
}

void chooseClips(const Act& act) {
  const MachineKind kind = act.machine.kind;
  const Activity activity = act.readout.status.activity;
  const double idling = act.live.moment.realTime + 9 * scatter(act.seed());
  const float progress = act.readout.progress;
  if (kind == MachineKind::Switch) {
    act.puppet.play("flip", flipShare(act.live.moment.factory, act.machine));
  } else if (kind == MachineKind::Worker) {
    if (act.working())
      act.puppet.play(missesNarrowly(act) ? "flinch" : "work", fraction(progress * workerTries));
    else
      act.puppet.play("work", 0.05F + 0.05F * std::sin(2 * pi * fraction(idling / 3)));
  } else if (act.working() && (isLineRobot(kind) || kind == MachineKind::Combiner)) {
    act.puppet.play("work", progress);
  } else if (act.working()) {
    act.puppet.loop("work", act.time() + scatter(act.seed()));
  } else if (activity == Activity::Unpowered || act.readout.status.reason == Reason::Broken) {
    act.puppet.play("blocked", 0);
  } else {
    const bool frowns = activity == Activity::Blocked && act.puppet.model().findClip("blocked") != nullptr;
    act.puppet.loop(frowns ? "blocked" : "idle", idling);
  }
  if (kind == MachineKind::Arm) {
    act.puppet.layer("swing", progress);
    act.puppet.layer("grab", act.readout.holding != noItem ? 1 : ramp(progress, 0.85F, 1));
  }
  if (kind == MachineKind::Silo) poseSilo(act.live.moment, act.readout, act.puppet);
}

/// The two parts fly in from the sides, meet in its hands, and the product goes down the funnel.
void showCombining(const Act& act) {
  const auto& recipes = act.live.moment.factory.catalog().recipes();
  const auto recipe = std::find_if(recipes.begin(), recipes.end(), [&](const Recipe& each) {
    return each.machine == MachineKind::Combiner && each.makes == act.readout.status.item;
  });
  const Transform body = placed(spotOf(act.machine.at), act.machine.facing);
  if (!act.working() || recipe == recipes.end())
    return act.live.addItem(act.readout.holding, body * placed({0, 0.32F, 0.46F}));
  constexpr float clap = 0.52F;
  const Vec3 hands(0, 0.52F, -0.5F);
  const float progress = act.readout.progress;
  if (progress < clap) {
    for (const float side : {-1.0F, 1.0F}) {
      const float lifted = smoothRamp(progress, 0, 0.3F);
      const Vec3 at(side * (1 - 0.4F * lifted - 0.5F * smoothRamp(progress, 0.34F, clap)),
                    std::lerp(beltHeight, hands.y, lifted), hands.z * smoothRamp(progress, 0.1F, clap));
      act.live.addItem((side < 0 ? recipe->needs.front() : recipe->needs.back()).item, body * placed(at));
    }
    return;
  }
  const float tossed = ramp(progress, 0.66F, 1);
  const Vec3 at = hands + Vec3(0, 0.7F * tossed + 0.6F * std::sin(pi * tossed), -hands.z * tossed);
  act.live.addItem(recipe->makes, body * placed(at, tossed * pi, 1.15F - 0.8F * tossed * tossed * tossed));
  sprays::impact.draw(act.live.drawing, body * (hands + above(0.1F)), (progress - clap), act.seed());
}

void showStored(const Act& act) {
  constexpr std::array<std::array<float, 3>, 5> heap{{{0, 0, 0.14F},
                                                      {-0.14F, 0, -0.16F},
                                                      {0.17F, 0.02F, -0.12F},
                                                      {-0.05F, 0.13F, 0.04F},
                                                      {0.06F, 0.22F, -0.07F}}};
  const auto& contents = act.readout.contents;
  std::int64_t total = 0;
  for (const ItemCount& each : contents) total += each.count;
  const Color good = act.live.moment.signals.good;
  for (std::size_t index = 0; index < heap.size() && static_cast<std::int64_t>(index) < total; ++index)
    act.live.addItem(
        contents[index % contents.size()].item,
        placed(act.spot("show") + Vec3(heap[index].data()), static_cast<float>(index) * 0.9F, 0.9F),
        {.wash = good.withAlpha(0.1F), .ink = 1.25F, .inkColor = good.toward(palette::ink, 0.25F)});
}

void showSetting(const Act& act) {
  const float spin = act.live.moment.calm ? 0.6F : 2 * pi * fraction(act.live.moment.realTime / 7);
  if (act.machine.kind == MachineKind::Arm) {
    const Vec3 corner = spotOf(act.machine.at, 0.02F) + wayOf(act.live.moment.eye.heading + pi) * 0.5F;
    if (act.machine.item != noItem)
      Surface{act.live.drawing, Pass::Gleam, corner}.ring(0, 0.2F, palette::cream, 12);
    return act.live.addItem(act.machine.item, placed(corner, spin, 0.7F));
  }
  act.live.addItem(act.machine.item,
                   placed(act.spot("show"), spin, isJunction(act.machine.kind) ? 0.85F : 1.1F));
}

/// An arrow over the side that is served first.
void showPriority(const Act& act) {
  if (act.machine.tuning.way == Way::None) return;
  const Vec3 way = wayOf(sideOf(act.machine.tuning.way, act.machine.facing));
  Surface::level(act.live.drawing, Pass::Over, spotOf(act.machine.at, 0.5F) + way * 0.5F, way)
      .arrow(0.42F, palette::yellow);
}

void showWork(const Act& act) {
  Drawing& drawing = act.live.drawing;
  const Spray chips = sprays::chips.colored(act.live.colorOf(act.readout.status.item));
  switch (act.machine.kind) {
  case MachineKind::Slicer:
    if (act.within(0.28F, 0.9F)) chips.stream(drawing, act.workpiece(), act.time(), 0.05F, act.seed());
    break;
  case MachineKind::Press:
    if (act.working()) {
      sprays::impact.draw(drawing, act.workpiece() - above(0.08F), act.readout.progress - 0.58F, act.seed());
      Spray{Spray::Shape::Puff, 7, 0.4F, 0.07F, 1.2F, 0.2F, 0, palette::white, false, 0.22F}.draw(
          drawing, act.workpiece() - above(0.08F), act.readout.progress - 0.58F, act.seed());
    }
    break;
  case MachineKind::Refiner:
    if (act.working()) sprays::steam.stream(drawing, act.spot("tool"), act.time(), 0.28F, act.seed());
    if (act.within(0.15F, 0.85F)) {
      drawing.glow(act.workpiece(), 0.5F + 0.06F * act.live.moment.pulse(7),
                   Color::hex(0xffb02e).withAlpha(0.6F));
      sprays::sparks.stream(drawing, act.workpiece(), act.time(), 0.12F, act.seed());
    }
    break;
  case MachineKind::Worker:
    drawing.add(act.live.moment.models.get("people/tool-" + std::string(machineId(act.machine.job))),
                act.puppet.placeOf("hand-right"));
    if (missesNarrowly(act))
      sprays::twinkle.colored(act.live.moment.signals.bad)
          .draw(drawing, act.workpiece(), fraction(act.readout.progress * workerTries) * 0.7F, act.seed());
    else if (act.working())
      chips.stream(drawing, act.workpiece(), act.time(), 0.4F, act.seed());
    break;
  case MachineKind::Miner:
    if (act.working())
      sprays::chips.colored(act.live.colorOf(act.live.moment.factory.depositAt(act.machine.at)))
          .stream(drawing, act.spot("tool"), act.time(), 0.14F, act.seed());
    break;
  case MachineKind::Generator:
    if (act.working()) sprays::smoke.stream(drawing, act.spot("steam"), act.time(), 0.26F, act.seed());
    break;
  case MachineKind::Assembler:
    if (act.working())
      sprays::sparks.stream(drawing, spotOf(act.machine.at, 0.6F), act.time(), 0.3F, act.seed());
    break;
  case MachineKind::Arm:
    act.live.addItem(act.readout.holding,
                     placed(act.spot("grip"), headingOf(act.machine.facing) + pi * act.readout.progress));
    break;
  case MachineKind::Splitter: showPriority(act); break;
  case MachineKind::Combiner: showCombining(act); break;
  case MachineKind::Storage: showStored(act); break;
  case MachineKind::Silo: showSilo(act.live, act.machine, act.readout, act.puppet); break;
  case MachineKind::Belt:
  case MachineKind::FastBelt:
  case MachineKind::Switch:
  case MachineKind::Tunnel:
  case MachineKind::Node:
  case MachineKind::Pylon: break;
  }
}

/// Between two pylons the cable is drawn once, and between a pylon and a machine from the pylon.
void showCables(const Live& live, const Placement& pylon) {
  const Moment& moment = live.moment;
  const Vec3 tip = modelOf(moment.models, MachineKind::Pylon).restingPlace("tool");
  const Vec3 from = spotOf(pylon.at, tip.y);
  for (const Placement& other :
       moment.factory.machinesIn(TileRect::around(pylon.at, moment.factory.catalog().rates().pylonRange))) {
    const bool mast = other.kind == MachineKind::Pylon;
    const bool wired = isLineRobot(other.kind) || assembles(other.kind) ||
                       other.kind == MachineKind::Combiner || other.kind == MachineKind::Generator;
    if (mast ? !(pylon.at < other.at) : !wired) continue;
    const Vec3 to = spotOf(other.at, mast ? tip.y : 0.9F);
    const float sag = 0.09F * from.distance(to);
    const auto along = [&](float share) {
      return from + (to - from) * share - above(4 * sag * share * (1 - share));
    };
    constexpr int pieces = 6;
    for (int piece = 0; piece < pieces; ++piece)
      live.drawing.line(along(static_cast<float>(piece) / pieces),
                        along(static_cast<float>(piece + 1) / pieces), mast ? 1.2F : 0.8F,
                        palette::ink.withAlpha(mast ? 1 : 0.75F));
    const Status status = moment.factory.readoutAt(mast ? pylon.at : other.at).status;
    if (status.activity == Activity::Unpowered || status.reason == Reason::NoFuel || moment.calm) continue;
    const float share = fraction(moment.factoryTime * 0.7 + scatter(seedOf(other.at)));
    live.drawing.ball(along(other.kind == MachineKind::Generator ? 1 - share : share), 0.045F,
                      palette::yellow);
  }
}

void showStall(const Live& live, const Placement& machine, Activity activity) {
  if (activity == Activity::Working || activity == Activity::Idle) return;
  const bool blocked = activity == Activity::Blocked;
  const Color color = blocked ? live.moment.signals.bad : live.moment.signals.waiting;
  const float radius = machine.kind == MachineKind::Silo ? 2.1F : 0.72F;
  // Blocked is square and starved is round, so that colour is not the only sign.
  for (const Pass pass : {Pass::Gleam, Pass::HiddenMark}) {
    const Surface floor{live.drawing, pass, spotOf(machine.at, 0.01F)};
    const Color shade = color.withAlpha(pass == Pass::Gleam ? 1 : 0.65F);
    if (blocked)
      floor.frame(0.1F - radius, 0.1F - radius, radius - 0.1F, radius - 0.1F, 0.13F, shade);
    else
      floor.ring(radius - 0.13F, radius, shade);
  }
}

} // namespace

Jobs Machines::draw(const Live& live, bool stallOverlay) {
  const Moment& moment = live.moment;
  Jobs jobs;
  puppets_.nextFrame();
  for (const Chunk* chunk : live.chunks.inView())
    for (const Placement& machine : chunk->machines) {
      const Vec3 spot = spotOf(machine.at);
      if (machine.kind == MachineKind::Pylon && moment.close && moment.factory.powered() &&
          moment.shows(spot, 6))
        showCables(live, machine);
      if (!moment.shows(spot + above(0.7F), machine.kind == MachineKind::Silo ? 24 : 1.5F)) continue;
      const std::optional<Transform> landing = live.chunks.landingPose(machine.at, moment.realTime);
      if (!moment.close && !landing && !stallOverlay) continue;
      const MachineReadout readout = moment.factory.readoutAt(machine.at, moment.tickFraction);
      if (stallOverlay && !isConveyor(machine.kind)) showStall(live, machine, readout.status.activity);
      if (!moment.close && !landing) continue;

      Puppet& puppet =
          puppets_.get({machine.at, machine.kind}, live.stage, modelOf(moment.models, machine.kind));
      const Act act{live, machine, readout, puppet};
      chooseClips(act);
      puppet.pose(spot, turnTo(headingOf(shownFacing(machine, moment.eye))), moment.seconds,
                  landing.value_or(Transform::IDENTITY));
      const auto parts = landing ? Puppet::Parts::All : Puppet::Parts::Moving;
      const bool dark = readout.status.activity == Activity::Unpowered;
      puppet.draw(live.drawing, parts, {.wash = palette::slate.withAlpha(dark ? 0.4F : 0)});
      if (landing || hasLiveShadow(machine.kind)) puppet.drawShadow(live.drawing, parts);
      showSetting(act);
      showWork(act);
      if (act.working() && isLineRobot(machine.kind))
        jobs[step(machine.at, machine.facing)] = {machine.kind, readout.progress};
    }
  return jobs;
}

} // namespace rush::view
