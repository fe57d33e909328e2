#include "view/scene/scene.h"

#include "view/gpu/compositor.h"
#include "view/hall/hall.h"
#include "view/live/launch.h"

#include <algorithm>
#include <functional>

namespace rush::view {
namespace {

double factoryTimeOf(const Shift& shift, float tickFraction) {
  return (shift.factory().ticks() + static_cast<double>(tickFraction)) / ticksPerSecond;
}

/// With fewer pixels a tile than this, machines stand still.
float closeScale(Quality quality, const Camera& camera) {
  const float unit = std::clamp(camera.viewport().y / 720, 0.4F, 1.5F);
  return unit * (quality == Quality::High ? 19.0F : 25.0F);
}

// However far off they are, floors with no more tiles than these keep their motion, and their outlines.
constexpr int tinyFloor = 26 * 26;
constexpr int smallFloor = 50 * 50;

Eye eyeOf(const Camera& camera, const Factory& factory) {
  Eye eye(camera.heading(), camera.pixelsPerTile());
  eye.depthMiddle = spotOf(factory.bounds().last) / 2;
  eye.depthReach = eye.depthMiddle.length() + 60;
  return eye;
}

/// The tiles that may have something painted in the kept picture, the yard included.
TileRect tilesAround(const Camera& camera) {
  const float margin = 2 * Compositor::margin + (yardReach + 4) * 1.5F * camera.pixelsPerTile();
  const Pixel size = camera.viewport();
  Bounds seen;
  for (const float x : {-margin, size.x + margin})
    for (const float y : {-margin, size.y + margin}) seen.add(spotOf(camera.tileAt({x, y})));
  return {FloorPoint{seen.least.x, seen.least.z}.tile(), FloorPoint{seen.most.x, seen.most.z}.tile()};
}

/// A machine leaves the character's hands. Belts, and what is built from afar, drop into place.
Vec3 thrownFrom(const Moment& moment, const Event& event) {
  const CharacterPose pose = moment.shift.poseOf(event.player.value_or(0));
  const Vec3 hands(pose.x, 1.5F, pose.y);
  const bool carried = event.kind == Event::Kind::Placed && !isBeltOrTunnel(event.machine.kind) &&
                       hands.distance(spotOf(event.machine.at)) < 4;
  return carried ? hands : spotOf(event.machine.at, 0.4F);
}

} // namespace

Scene::Scene(Materials& materials, ModelLibrary& models, const Shift& shift)
    : level_(shift.sharedLevel()), models_(models), stage_(materials), chunks_(stage_, *level_),
      live_(stage_, LiveLayer), ambience_(*level_) {
  stage_.backdrop = styleOf(level_->theme).backdrop;
  events_.read(shift.events());
}

bool Scene::adopt(const Shift& shift) {
  const auto looksAlike = [](const Item& a, const Item& b) {
    return a.color == b.color && a.model == b.model;
  };
  if (shift.level().theme != level_->theme ||
      !std::ranges::equal(shift.level().catalog->items(), level_->catalog->items(), looksAlike))
    return false;
  level_ = shift.sharedLevel();
  chunks_.adopt(*level_);
  ambience_ = Ambience(*level_);
  map_.reset();
  finale_.reset();
  leavers_ = {};
  townsfolk_ = {};
  outline_ = Outline(*level_);
  handwork_ = {};
  effects_ = {};
  markings_ = {};
  events_ = {};
  events_.read(shift.events());
  return true;
}

void Scene::direct(const Shift& shift, Camera& camera, const ViewSettings& settings) const {
  const bool people = std::ranges::any_of(shift.players(), std::not_fn(&Player::isRobot));
  std::vector<FloorPoint> subjects;
  for (const Player& player : shift.players())
    if (const CharacterPose pose = shift.poseOf(player.id); !people || !player.isRobot())
      subjects.push_back({pose.x, pose.y});
  camera.setFloor(shift.factory().width(), shift.factory().height());
  camera.setSubjects(subjects);
  camera.setSpotlight(std::nullopt);
  camera.setShake({});
  if (!finale_ || settings.reducedMotion) return;
  const auto age =
      static_cast<float>(factoryTimeOf(shift, shift.tickFraction()) - 1.0 * finale_->since / ticksPerSecond);
  const float rumble = launchRumble(age) * camera.pixelsPerTile() * 0.06F;
  camera.setShake({rumble * std::sin(age * 83), rumble * std::sin(age * 59)});
  if (!shift.over()) return;
  const float height =
      1.6F + std::min(rocketHeight(age), 5.5F) * ramp(age, launchSeconds, launchSeconds - 1.5F);
  const Vec3 middle =
      spotOf(finale_->silo) + wayOf(camera.heading()) * (height * Camera::tiltCosine / Camera::tiltSine);
  camera.setSpotlight(FloorPoint{middle.x, middle.z});
}

Scene::Update Scene::update(const Frame& frame, const Camera& camera, const ViewSettings& settings) {
  const Shift& shift = *frame.shift;
  const Factory& factory = shift.factory();
  const float seconds = std::min(frame.seconds, 0.1F);
  realTime_ += seconds;
  const auto left = -static_cast<int>(camera.origin().x);
  const auto top = -static_cast<int>(camera.origin().y);
  const int tiles = factory.width() * factory.height();
  const bool close = tiles <= tinyFloor || camera.pixelsPerTile() >= closeScale(settings.quality, camera);
  const Moment moment{
      .shift = shift,
      .factory = factory,
      .models = models_,
      .style = styleOf(level_->theme),
      .signals = settings.colorBlind ? Signals::colorBlind() : Signals{},
      .eye = eyeOf(camera, factory),
      .view = {left, top, left + static_cast<int>(camera.viewport().x),
               top + static_cast<int>(camera.viewport().y)},
      .close = close,
      .detailed = close || tiles <= smallFloor,
      .calm = settings.reducedMotion,
      .still = frame.still,
      .trucksParked = ambience_.trucksParked(realTime_),
      .shaped = outline_.shaped(),
      .tickFraction = frame.tickFraction,
      .seconds = seconds,
      .realTime = realTime_,
      .factoryTime = factoryTimeOf(shift, frame.tickFraction),
  };

  const Outlook outlook{moment.eye.heading, factory.bounds(), moment.close, settings.colorBlind,
                        outline_.look(factory)};
  Update update{moment.eye, moment.view, outlook != outlook_ || scale_ != moment.eye.scale};
  if (outlook.floor != outlook_.floor || camera.showsMap()) chunks_.clear();
  if (outlook.floor != outlook_.floor || outlook.colorBlind != outlook_.colorBlind) map_.reset();
  if (outlook != outlook_) chunks_.redrawAll();
  outlook_ = outlook;
  scale_ = moment.eye.scale;

  patches_.reset(moment.view);
  live_.begin(moment.eye, moment.detailed, &patches_);
  const Live live{moment, live_, chunks_, stage_};
  react(live);
  if (camera.showsMap()) {
    if (!map_) map_.emplace(stage_.materials(), factory);
    map_->draw(moment, live_, camera.visibleTiles());
  } else {
    update.changed = chunks_.update(moment, tilesAround(camera));
    drawLive(live, frame.marks, camera.visibleTiles());
  }
  markings_.draw(live, frame.marks, camera.visibleTiles());
  live_.end();
  update.liveTriangles = live_.triangles();
  return update;
}

void Scene::react(const Live& live) {
  const Moment& moment = live.moment;
  for (const Event& event : events_.read(moment.shift.events())) {
    effects_.react(moment, event);
    townsfolk_.react(moment, event);
    const bool seen = moment.close && moment.shows(spotOf(event.at), 3);
    const bool lands = event.kind == Event::Kind::Placed || event.kind == Event::Kind::Rotated;
    if (lands && seen && !moment.calm)
      chunks_.land(event.machine.at, thrownFrom(moment, event), moment.realTime);
    if (event.kind == Event::Kind::WorkerRelieved && seen) leavers_.add(live, event.machine);
    if (event.kind == Event::Kind::OrderFilled) ambience_.changeTrucks(moment.realTime);
    if (event.kind == Event::Kind::Launched && (seen || (moment.shift.over() && !finale_)))
      finale_ = {event.at, event.tick};
  }
  if (finale_ && moment.secondsSince(finale_->since) > launchSeconds) finale_.reset();
}

void Scene::drawLive(const Live& live, const Marks& marks, const TileRect& visible) {
  belts_.draw(live, machines_.draw(live, marks.stallOverlay), visible);
  ambience_.draw(live);
  troubles_.draw(live);
  std::vector<CharacterPose> poses;
  if (!marks.hideCharacter)
    for (const Player& player : live.moment.shift.players())
      poses.push_back(live.moment.shift.poseOf(player.id));
  handwork_.draw(live, visible);
  crew_.draw(live, poses, &effects_);
  rivals_.draw(live, marks.rivals, nullptr);
  leavers_.draw(live, effects_);
  townsfolk_.draw(live, marks.talking, effects_);
  effects_.draw(live);
}

} // namespace rush::view
