#include "physics/loose_props.h"

#include "physics/body.h"
#include "sim/archive.h"

#include <btBulletDynamicsCommon.h>

#include <deque>
#include <map>

namespace rush {
namespace {

constexpr float propRadius = 0.25F;
constexpr float propHalfHeight = 0.3F;
constexpr float tickSeconds = 1.0F / ticksPerSecond;
/// Props further from every character than this many tiles have no body, and lie still.
constexpr int liveRange = 10;
/// Bullet's floats are stored as whole multiples of this.
constexpr float storedStep = 1.0F / 4096;

btTransform placedAt(float x, float height, float z) {
  return btTransform(btMatrix3x3::getIdentity(), btVector3(x, height, z));
}

btTransform standingOn(TilePos tile) {
  return placedAt(static_cast<float>(tile.x), propHalfHeight, static_cast<float>(tile.y));
}

btTransform characterAt(Point at) { return placedAt(inTiles(at.x), 0.6F, inTiles(at.y)); }

TilePos tileUnder(const btTransform& pose) {
  return {static_cast<int>(std::lround(pose.getOrigin().x())),
          static_cast<int>(std::lround(pose.getOrigin().z()))};
}

void describeFloat(Archive& archive, btScalar& value, int largest) {
  std::int64_t steps = std::llround(value / storedStep);
  const std::int64_t most = std::llround(static_cast<float>(largest) / storedStep);
  steps = std::clamp(steps, -most, most);
  archive.number(steps, -most, most);
  if (archive.reading()) value = static_cast<float>(steps) * storedStep;
}

struct LooseProp {
  btTransform pose;
  btTransform previousPose;
  TilePos lastFreeTile;
  bool touched = false;
  bool restless = true; ///< it has to be looked at, though the character is not touching it
  std::unique_ptr<btRigidBody> body;
};

} // namespace

struct LooseProps::Scene {
  explicit Scene(Surroundings given) : surroundings(std::move(given)) { world.setGravity({0, -14, 0}); }

  /// A character's body, and a slab that follows it. On a plane, Bullet gives a box one contact a step, and
  /// it wobbles.
  struct Walker {
    Walker(btCollisionShape& slab, btCollisionShape& capsule)
        : floor(0, nullptr, &slab), body(0, nullptr, &capsule) {}
    btRigidBody floor;
    btRigidBody body;
  };

  void follow(std::span<const Stride> strides) {
    for (; walkers.size() > strides.size(); walkers.pop_back())
      for (btRigidBody* part : {&walkers.back().floor, &walkers.back().body}) world.removeRigidBody(part);
    while (walkers.size() < strides.size()) {
      Walker& walker = walkers.emplace_back(floorShape, characterShape);
      walker.floor.setFriction(0.9F);
      world.addRigidBody(&walker.floor);
      walker.body.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
      walker.body.setActivationState(DISABLE_DEACTIVATION);
      walker.body.setFriction(0.1F);
      world.addRigidBody(&walker.body, btBroadphaseProxy::KinematicFilter, btBroadphaseProxy::DefaultFilter);
    }
    for (std::size_t index = 0; index < strides.size(); ++index) {
      const TilePos tile = tileOf(strides[index].to);
      Walker& walker = walkers[index];
      walker.floor.setWorldTransform(placedAt(static_cast<float>(tile.x), -1, static_cast<float>(tile.y)));
      // Bullet works out a kinematic body's velocity from these two.
      walker.body.setInterpolationWorldTransform(characterAt(strides[index].from));
      walker.body.setWorldTransform(characterAt(strides[index].to));
    }
  }

  ~Scene() {
    while (world.getNumCollisionObjects() > 0)
      world.removeCollisionObject(world.getCollisionObjectArray()[0]);
  }

  void wake(LooseProp& prop) {
    if (!prop.body) {
      btVector3 inertia;
      propShape.calculateLocalInertia(1, inertia);
      prop.body = std::make_unique<btRigidBody>(1, nullptr, &propShape, inertia);
      prop.body->setWorldTransform(prop.pose);
      prop.body->setFriction(0.6F);
      prop.body->setRestitution(0.2F);
      prop.body->setDamping(0.5F, 0.8F);
      prop.body->setSleepingThresholds(0.1F, 0.3F);
      world.addRigidBody(prop.body.get());
    }
    prop.body->activate();
  }

  void rest(LooseProp& prop) {
    if (prop.body) world.removeRigidBody(prop.body.get());
    prop.body.reset();
  }

  /// One squeezed into a wall, or built over, hops out onto the nearest free tile.
  void rescue(LooseProp& prop) {
    const TilePos tile = tileUnder(prop.pose);
    if (!surroundings.solid(tile)) {
      prop.lastFreeTile = tile;
      return;
    }
    for (int radius = 0; radius <= liveRange && surroundings.solid(prop.lastFreeTile); ++radius)
      TileRect::around(tile, radius).forEach([&](TilePos near) {
        if (!surroundings.solid(near)) prop.lastFreeTile = near;
      });
    rest(prop);
    prop.pose = standingOn(prop.lastFreeTile);
    prop.pose.getOrigin().setY(3 * propHalfHeight);
    wake(prop);
  }

  void addWallsAround(TilePos middle) {
    TileRect::around(middle, 1).forEach([&](TilePos tile) {
      if (walls.count(tile) != 0 || !surroundings.solid(tile)) return;
      auto wall = std::make_unique<btRigidBody>(0, nullptr, &wallShape);
      wall->setWorldTransform(standingOn(tile));
      wall->setRestitution(1);
      world.addRigidBody(wall.get());
      walls[tile] = std::move(wall);
    });
  }

  void removeWalls() {
    for (const auto& entry : walls) world.removeRigidBody(entry.second.get());
    walls.clear();
  }

  void ride(LooseProp& prop) {
    const Point move = surroundings.beltMove(tileUnder(prop.pose));
    if (move == Point{}) return;
    wake(prop);
    prop.body->translate({inTiles(move.x), 0, inTiles(move.y)});
  }

  void keepLive(LooseProp& prop, std::span<const Stride> strides) {
    const auto near = [&](Stride stride) {
      return tilesApart(tileUnder(prop.pose), tileOf(stride.to)) <= liveRange;
    };
    if (std::ranges::none_of(strides, near)) return rest(prop);
    if (prop.restless || prop.touched || !prop.body) wake(prop);
    prop.restless = false;
    if (!prop.body->isActive()) return;
    rescue(prop);
    ride(prop);
    addWallsAround(tileUnder(prop.pose));
  }

  Surroundings surroundings;
  btDefaultCollisionConfiguration configuration{[] {
    btDefaultCollisionConstructionInfo pools;
    pools.m_defaultMaxPersistentManifoldPoolSize = pools.m_defaultMaxCollisionAlgorithmPoolSize = 64;
    return pools;
  }()};
  btCollisionDispatcher dispatcher{&configuration};
  btDbvtBroadphase broadphase;
  btSequentialImpulseConstraintSolver solver;
  btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
  btBoxShape floorShape{{2 * liveRange, 1, 2 * liveRange}};
  btBoxShape wallShape{{0.5F, 4, 0.5F}};
  btBoxShape propShape{{propRadius, propHalfHeight, propRadius}};
  btCapsuleShape characterShape{inTiles(bodyRadius), 1.2F};
  std::deque<Walker> walkers;
  std::map<TilePos, std::unique_ptr<btRigidBody>> walls;
  std::vector<LooseProp> props;
};

LooseProps::LooseProps(const std::vector<TilePos>& tiles, Surroundings surroundings)
    : scene_(std::make_unique<Scene>(std::move(surroundings))) {
  for (const TilePos tile : tiles) scene_->props.push_back({standingOn(tile), standingOn(tile), tile});
}

LooseProps::~LooseProps() = default;

std::optional<LooseProps::Bump> LooseProps::tick(std::span<const Stride> strides) {
  std::optional<Bump> bumped;
  bool anyMoving = false;
  for (LooseProp& prop : scene_->props) {
    prop.previousPose = prop.pose;
    const auto toucher = std::ranges::find_if(strides, [&](Stride stride) {
      const btVector3 apart = prop.pose.getOrigin() - characterAt(stride.to).getOrigin();
      return stride.from != stride.to &&
             std::hypot(apart.x(), apart.z()) < inTiles(bodyRadius) + 1.5F * propRadius;
    });
    const bool touching = toucher != strides.end();
    if (touching && !prop.touched)
      bumped = Bump{static_cast<std::size_t>(toucher - strides.begin()), tileUnder(prop.pose)};
    prop.touched = touching;
    scene_->keepLive(prop, strides);
    anyMoving = anyMoving || (prop.body && prop.body->isActive());
  }
  if (!anyMoving) {
    scene_->removeWalls();
    return bumped;
  }
  scene_->follow(strides);
  scene_->world.stepSimulation(tickSeconds, 0);
  for (LooseProp& prop : scene_->props)
    if (prop.body) prop.pose = prop.body->getWorldTransform();
  return bumped;
}

std::optional<TilePos> LooseProps::kick(Point from, Point way) {
  const btVector3 ahead = btVector3(inTiles(way.x), 0, inTiles(way.y)).safeNormalize();
  const btVector3 foot = characterAt(from).getOrigin() + 0.6F * ahead;
  std::optional<TilePos> hit;
  for (LooseProp& prop : scene_->props) {
    if (prop.pose.getOrigin().distance(foot) > 1) continue;
    scene_->wake(prop);
    prop.body->setLinearVelocity(7 * ahead + btVector3(0, 4, 0));
    prop.body->setAngularVelocity(9 * btVector3(ahead.z(), 0, -ahead.x()));
    hit = tileUnder(prop.pose);
  }
  return hit;
}

void LooseProps::disturb() {
  scene_->removeWalls();
  for (LooseProp& prop : scene_->props) prop.restless = true;
}

std::size_t LooseProps::size() const { return scene_->props.size(); }

PropPose LooseProps::pose(std::size_t index, float tickFraction) const {
  const LooseProp& prop = scene_->props[index];
  const btQuaternion turn = prop.previousPose.getRotation().slerp(prop.pose.getRotation(), tickFraction);
  const btVector3 base = prop.previousPose.getOrigin().lerp(prop.pose.getOrigin(), tickFraction) -
                         quatRotate(turn, {0, propHalfHeight, 0});
  return {{base.x(), base.y(), base.z()}, {turn.w(), turn.x(), turn.y(), turn.z()}};
}

void LooseProps::describe(Archive& archive) {
  for (LooseProp& prop : scene_->props) {
    btVector3 position = prop.pose.getOrigin();
    btQuaternion turn = prop.pose.getRotation();
    for (int axis = 0; axis < 3; ++axis) describeFloat(archive, position[axis], 2 * largestFloorSide);
    for (int part = 0; part < 4; ++part) describeFloat(archive, turn[part], 1);
    if (!archive.reading()) continue;
    archive.require(turn.length2() > 0.5F, "a prop has no rotation");
    scene_->rest(prop);
    prop.previousPose = prop.pose = btTransform(turn, position);
  }
}

} // namespace rush
