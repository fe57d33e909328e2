#include "view/live/people.h"

#include "game/walking/footing.h"
#include "game/walking/route.h"
#include "view/camera.h"
#include "view/crew_look.h"
#include "view/hall/outer_wall.h"
#include "view/live/handwork.h"
#include "view/scene/shapes.h"

namespace rush::view {
namespace {

constexpr float tilesPerCycle = 1.9F;
constexpr float placeSeconds = 0.3F;

void approach(float& value, float goal, float rate, float seconds) {
  value += (goal - value) * (1 - std::exp(-rate * seconds));
}

struct GestureClip {
  Doing doing;
  const char* name;
  float seconds;  ///< 0 for one that loops
  float from = 0; ///< the share of it that is skipped, as the deed is done at once
};
constexpr std::array gestureClips{GestureClip{Doing::Mending, "mend", 0},
                                  GestureClip{Doing::Cheering, "cheer", 0},
                                  GestureClip{Doing::Working, "bench", 0},
                                  GestureClip{Doing::Waving, "wave", 0},
                                  GestureClip{Doing::Pointing, "point", 0.9F},
                                  GestureClip{Doing::Dashing, "dash", 0.4F},
                                  GestureClip{Doing::Throwing, "throw", 0.4F, 0.3F},
                                  GestureClip{Doing::Catching, "catch", 0.35F},
                                  GestureClip{Doing::Kicking, "kick", 0.4F, 0.25F}};

float turnBetween(float from, float to) { return std::remainder(to - from, 2 * pi); }

float standingHeight(const Factory& factory, const Vec3& at) {
  const auto machine = factory.machineAt(FloorPoint{at.x, at.z}.tile());
  return machine && isBelt(machine->kind) ? beltHeight : 0;
}

std::vector<Vec3> wayOut(const Factory& factory, TilePos post) {
  constexpr int furthest = 40;
  std::vector<Vec3> route{spotOf(post)};
  const TileTest machinesAndWalls = solidTiles(factory);
  const TileTest solid = [&](TilePos at) { return tilesApart(at, post) > furthest || machinesAndWalls(at); };
  const std::optional<Placement> robot = factory.machineAt(post);
  const Facing work = robot ? robot->facing : Facing::North;
  std::optional<TilePos> aside;
  for (const Facing side : {work, opposite(work), leftOf(work), rightOf(work)})
    if (!solid(step(post, side))) aside = step(post, side);
  route.push_back(spotOf(aside.value_or(post)));
  if (!aside) return route;

  std::vector<TilePos> doors;
  TileRect::around(post, furthest).clippedTo(factory.bounds()).forEach([&](TilePos at) {
    if (doorSide(factory, at)) doors.push_back(at);
  });
  const auto corners = doors.empty() ? std::nullopt : findRoute(middleOf(*aside), doors, solid);
  if (!corners) return route;
  for (const Point corner : *corners) route.emplace_back(inTiles(corner.x), 0, inTiles(corner.y));
  if (const auto side = doorSide(factory, FloorPoint{route.back().x, route.back().z}.tile()))
    route.push_back(route.back() + wayOf(*side) * 0.6F);
  return route;
}

} // namespace

void Walker::chooseClip(const CharacterPose& pose, float speed, bool carrying, double realTime) {
  const bool walking = speed > 0.3F;
  const bool stooping = (pose.doing == Doing::Placing || pose.doing == Doing::Taking) && !walking;
  const auto* gesture = std::ranges::find(gestureClips, pose.doing, &GestureClip::doing);
  if (gesture != gestureClips.end() && gesture->seconds == 0)
    puppet_.loop(gesture->name, doingFor_);
  else if (gesture != gestureClips.end())
    puppet_.play(gesture->name, std::min(gesture->from + doingFor_ / gesture->seconds, 1.0F));
  else if (pose.doing == Doing::Slumping)
    puppet_.play("place", 0.62F);
  else if (stooping && doingFor_ < placeSeconds)
    puppet_.play("place", pose.doing == Doing::Placing ? ramp(doingFor_, -0.08F, placeSeconds)
                                                       : ramp(doingFor_, placeSeconds, -0.2F));
  else if (walking)
    puppet_.play(carrying ? "carry-walk" : "walk", fraction(stride_));
  else
    puppet_.loop(carrying ? "carry-idle" : "idle", realTime);
}

void Walker::draw(const Live& live, const CharacterPose& pose, Effects* effects) {
  const Moment& moment = live.moment;
  const float seconds = moment.still ? 0 : moment.seconds;
  const float speed = std::hypot(pose.velocityX, pose.velocityY);
  const bool carrying = pose.carries || pose.cargo != noItem;
  const bool over = pose.doing == Doing::Cheering || pose.doing == Doing::Slumping;
  doingFor_ = pose.doing == doing_ ? doingFor_ + seconds : 0;
  doing_ = pose.doing;
  const float strideBefore = stride_;
  stride_ += speed * seconds * static_cast<float>(std::min(moment.shift.speed(), 2)) / tilesPerCycle;

  Vec3 at(pose.x, 0, pose.y);
  const float ground = pose.riding ? beltHeight : 0;
  const bool fresh = !height_;
  if (fresh) heading_ = pose.heading;
  height_ = height_.value_or(ground);
  approach(*height_, ground, 30, seconds);
  at.y = *height_;
  // At the end it turns to the player.
  const float turn = turnBetween(heading_, over ? moment.eye.heading + pi : pose.heading);
  const float turned = over ? turn * (1 - std::exp(-10 * seconds)) : turn;
  heading_ += turned;
  if (seconds > 0)
    approach(roll_, std::clamp(turned / seconds * speed * -0.007F, -0.25F, 0.25F), 12, seconds);
  approach(pitch_, speed * (carrying ? -0.018F : -0.04F), 14, seconds);

  chooseClip(pose, speed, carrying, moment.realTime);
  const Turn lean = Turn(Ogre::Radian(pitch_), Vec3::UNIT_X) * Turn(Ogre::Radian(roll_), Vec3::UNIT_Z);
  puppet_.pose(at, turnTo(heading_) * lean, seconds);
  Finish finish{.tint = crewColor(pose.player), .ink = 1.15F, .shinesThrough = true};
  if (effects == nullptr)
    finish = {.wash = Color::hex(0x9fe4ff).withAlpha(0.6F),
              .inkColor = palette::blue.withAlpha(0.6F),
              .opacity = 0.5F};
  puppet_.draw(live.drawing, Puppet::Parts::All, finish);

  if (pose.doing == Doing::Mending)
    live.drawing.add(moment.models.get("people/tool-mend"), puppet_.placeOf("hand-right"), finish);

  const std::pair held(pose.carries, pose.cargo);
  heldFor_ = carrying && held_ != held && !fresh ? 0 : heldFor_ + moment.seconds;
  held_ = held;
  const float pop = moment.calm ? 1 : 1 - 0.7F * std::exp(-11 * heldFor_) * std::cos(22 * heldFor_);
  const Transform overhead(puppet_.placeOf("carry").getTrans(), turnTo(heading_) * lean, Vec3(pop));
  drawLoad(live, pose.carries, pose.cargo, overhead, finish, effects != nullptr);
  if (effects == nullptr) return;

  puppet_.drawShadow(live.drawing, Puppet::Parts::All);
  if (moment.shift.players().size() > 1)
    Surface{live.drawing, Pass::Gleam, at + above(0.01F)}.ring(0.33F, 0.42F, crewColor(pose.player));
  if (speed > 2 && !moment.calm && std::floor(stride_ * 4) != std::floor(strideBefore * 4))
    effects->add(sprays::footDust, at + above(0.06F) - wayOf(heading_) * 0.15F, moment.realTime);
}

void Walkers::draw(const Live& live, std::span<const CharacterPose> poses, Effects* effects) {
  walkers_.nextFrame();
  for (const CharacterPose& pose : poses)
    walkers_
        .get({pose.player, pose.robot}, live.stage,
             live.moment.models.get(crewModel(pose.player, pose.robot)))
        .draw(live, pose, effects);
}

void Leavers::add(const Live& live, const Placement& worker) {
  Leaver& leaver = leavers_.emplace_back(live.stage, live.moment.models.get("people/worker"));
  leaver.route = wayOut(live.moment.factory, worker.at);
  leaver.heading = headingOf(worker.facing);
}

void Leavers::draw(const Live& live, Effects& effects) {
  constexpr float hopSeconds = 0.3F;
  constexpr float waveSeconds = 2;
  constexpr float pace = 2.4F;
  const Moment& moment = live.moment;
  const float seconds = moment.still ? 0 : moment.seconds;
  leavers_.remove_if([&](Leaver& leaver) {
    leaver.age += seconds;
    const std::vector<Vec3>& route = leaver.route;
    const float hop = ramp(leaver.age, 0, hopSeconds);
    Vec3 at = route[0] + (route[1] - route[0]) * hop;
    float heading = moment.eye.heading + pi;
    float walked = (leaver.age - waveSeconds) * pace;
    for (std::size_t corner = 2; corner < route.size() && walked > 0; ++corner) {
      const Vec3 leg = route[corner] - route[corner - 1];
      at = route[corner - 1] + leg.normalisedCopy() * std::min(walked, leg.length());
      heading = headingOf(leg);
      walked -= leg.length();
    }
    if (walked > 0) {
      effects.add(sprays::vanishing, at + above(0.5F), moment.realTime);
      return true;
    }
    at.y = standingHeight(moment.factory, at) + 0.4F * std::sin(pi * hop);
    leaver.heading += turnBetween(leaver.heading, heading) * (1 - std::exp(-12 * seconds));
    leaver.puppet.loop(leaver.age < waveSeconds ? "wave" : "walk", leaver.age);
    leaver.puppet.pose(at, turnTo(leaver.heading), seconds);
    leaver.puppet.draw(live.drawing, Puppet::Parts::All);
    leaver.puppet.drawShadow(live.drawing, Puppet::Parts::All);
    return false;
  });
}

} // namespace rush::view
