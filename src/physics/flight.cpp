#include "physics/flight.h"

#include <BulletCollision/CollisionShapes/btSphereShape.h>
#include <BulletDynamics/Dynamics/btRigidBody.h>

namespace rush {

PropPose flightPose(const std::array<float, 3>& from, const std::array<float, 3>& to, Tick length,
                    float ticks) {
  constexpr float step = 1.0F / ticksPerSecond;
  const btVector3 gravity(0, -30, 0);
  const btVector3 start(from[0], from[1], from[2]);
  const btVector3 way = btVector3(to[0], to[1], to[2]) - start;
  const float seconds = static_cast<float>(length) * step;

  btSphereShape shape(0.2F);
  btRigidBody body(1, nullptr, &shape, {1, 1, 1});
  body.setCenterOfMassTransform(btTransform(btMatrix3x3::getIdentity(), start));
  body.setGravity(gravity);
  body.applyGravity();
  // Bullet speeds a body up before it moves it, which is worth one more step of falling.
  body.setLinearVelocity(way / seconds - gravity * (seconds + step) / 2);
  // One somersault, so that it lands upright.
  body.setAngularVelocity(btVector3(way.z(), 0, -way.x()).safeNormalize() * SIMD_2_PI / seconds);
  btTransform pose = body.getWorldTransform();
  for (int tick = 0; static_cast<float>(tick) < ticks; ++tick) {
    body.integrateVelocities(step);
    body.predictIntegratedTransform(step * std::min(ticks - static_cast<float>(tick), 1.0F), pose);
    body.proceedToTransform(pose);
  }
  const btQuaternion turn = pose.getRotation();
  const btVector3& at = pose.getOrigin();
  return {{at.x(), at.y(), at.z()}, {turn.w(), turn.x(), turn.y(), turn.z()}};
}

} // namespace rush
