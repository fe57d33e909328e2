#include "view/live/ambience.h"

#include "view/hall/hall.h"
#include "view/live/particles.h"

namespace rush::view {
namespace {

constexpr float loadingSeconds = 1.6F;
constexpr float leavingSeconds = 1.8F;
constexpr float backingSeconds = 2.6F;
constexpr float changeSeconds = loadingSeconds + leavingSeconds + backingSeconds;
constexpr float roadLength = 9;

/// A door stays up for as long as goods keep coming.
bool isBusy(const Moment& moment, TilePos door) {
  const MachineReadout readout = moment.factory.doorReadoutAt(door);
  const IntakePlan* intake = moment.factory.intakeAt(door);
  const bool due =
      intake != nullptr && readout.status.activity == Activity::Working && readout.progress > 0.75F;
  return due || (readout.handled > 0 && moment.secondsSince(readout.lastHandled) < 1.7F);
}

void drawTruck(const Live& live, const Transform& bay, float age, int seed) {
  const Moment& moment = live.moment;
  const float gone = ramp(age, loadingSeconds, loadingSeconds + leavingSeconds);
  const float toCome = ramp(age, changeSeconds, loadingSeconds + leavingSeconds);
  const float distance = roadLength * (gone < 1 ? gone * gone : toCome * toCome);
  const Transform pose = bay * Transform::getTrans(0, 0.012F * std::sin(age * 31), -distance);
  if (!moment.shows(pose * Vec3(0, 0, -1.5F), 2.6F)) return;
  const Model& truck = moment.models.get("hall/truck");
  const float shown = ramp(distance, roadLength, roadLength / 2);
  live.drawing.add(truck, pose, {.inkColor = palette::ink.withAlpha(shown), .opacity = shown});
  if (shown > 0.6F) live.drawing.addShadow(truck, pose, -plinthDepth);
  if (shown > 0.5F)
    sprays::smoke.stream(live.drawing, pose * Vec3(0.62F, 1.36F, -2.05F), moment.realTime, 0.2F, seed);
}

} // namespace

Ambience::Ambience(const Level& level) {
  for (const Prop& prop : level.props)
    if (prop.loose) looseProps_.push_back(&prop);
}

void Ambience::awaitTrucks(double realTime) { trucksLeftAt_ = realTime - loadingSeconds - leavingSeconds; }

bool Ambience::trucksParked(double realTime) const {
  return realTime < trucksLeftAt_ + loadingSeconds || realTime > trucksLeftAt_ + changeSeconds;
}

void Ambience::draw(const Live& live) {
  movers_.nextFrame();
  for (const Chunk* chunk : live.chunks.inView()) {
    for (const Fixture& fixture : chunk->fixtures)
      if (live.moment.shows(fixture.at + above(1.3F), 1.8F)) drawFixture(live, fixture);
    for (const TilePos door : chunk->doors) drawDoorway(live, door);
  }
  drawLooseProps(live);
}

void Ambience::drawFixture(const Live& live, const Fixture& fixture) {
  const Moment& moment = live.moment;
  Mover& mover = movers_.get({fixture.model, fixture.at.x, fixture.at.z}, live.stage, *fixture.model);
  const int seed = static_cast<int>(fixture.at.x * 7 + fixture.at.z * 131);
  if (fixture.door) {
    const float goal = isBusy(moment, *fixture.door) ? 1 : 0;
    const float before = mover.openness.value_or(goal);
    mover.openness = std::clamp(goal, before - moment.seconds * 1.5F, before + moment.seconds * 3.5F);
    mover.puppet.play("open", *mover.openness);
  } else {
    mover.puppet.loop("idle", moment.calm ? 0 : moment.realTime + 20 * scatter(seed));
  }
  mover.puppet.pose(fixture.at, turnTo(headingOf(fixture.facing)), moment.seconds);
  mover.puppet.draw(live.drawing, Puppet::Parts::Moving, fixture.finish);
  if (fixture.model->findPart("steam") >= 0 && !moment.calm)
    sprays::steam.stream(live.drawing, mover.puppet.placeOf("steam").getTrans(), moment.realTime + 10, 0.42F,
                         seed);
}

void Ambience::drawDoorway(const Live& live, TilePos at) const {
  const Moment& moment = live.moment;
  if (!moment.close) return;
  const std::optional<Facing> side = doorSide(moment.factory, at);
  if (const IntakePlan* intake = moment.factory.intakeAt(at)) {
    // Until there is a belt, what it brings waits on the tile.
    const MachineReadout readout = moment.factory.doorReadoutAt(at);
    if (!moment.factory.machineAt(at) && readout.status.reason != Reason::SupplyUsedUp &&
        moment.shows(spotOf(at), 1)) {
      const Transform pose = placed(spotOf(at, 0.06F + 0.06F * moment.pulse(0.6F)),
                                    opposite(side.value_or(Facing::North)), 1.25F);
      live.addItem(intake->items[readout.handled % intake->items.size()], pose);
    }
    return;
  }
  if (const auto bay = truckBay(moment.factory, at); bay && !moment.trucksParked)
    drawTruck(live, *bay, static_cast<float>(moment.realTime - trucksLeftAt_), seedOf(at));
}

void Ambience::drawLooseProps(const Live& live) const {
  if (looseProps_.empty()) return;
  const std::vector<PropPose> poses = live.moment.shift.loosePropPoses();
  for (std::size_t index = 0; index < poses.size(); ++index) {
    const Vec3 at(poses[index].position.data());
    // A sandbox can shrink from under it.
    const TilePos under{static_cast<int>(std::lround(at.x)), static_cast<int>(std::lround(at.z))};
    if (!live.moment.shows(at, 1.5F) || !live.moment.factory.bounds().contains(under)) continue;
    const auto& [w, x, y, z] = poses[index].rotation;
    const Transform pose(at, Turn(w, x, y, z) * turnTo(headingOf(looseProps_[index]->facing)));
    const Model& model = live.moment.models.prop(looseProps_[index]->model);
    live.drawing.add(model, pose);
    live.drawing.addShadow(model, pose);
  }
}

} // namespace rush::view
