#pragma once

#include "view/live/effects.h"
#include "view/live/puppet.h"

#include <list>

namespace rush::view {

/// A player's character with what it carries, or a see-through rival.
class Walker {
public:
  Walker(Stage& stage, const Model& model) : puppet_(stage, model) {}
  /// Only a solid one leaves dust, in `effects`.
  void draw(const Live& live, const CharacterPose& pose, Effects* effects);

private:
  void chooseClip(const CharacterPose& pose, float speed, bool carrying, double realTime);

  Puppet puppet_;
  Doing doing_ = Doing::Standing;
  float doingFor_ = 0;
  float stride_ = 0; ///< in walk cycles
  std::optional<float> height_;
  float heading_ = 0;
  float pitch_ = 0;
  float roll_ = 0;
  std::pair<std::optional<MachineKind>, ItemId> held_;
  float heldFor_ = 1;
};

/// One for each pose that it is given.
class Walkers {
public:
  void draw(const Live& live, std::span<const CharacterPose> poses, Effects* effects);

private:
  Cast<std::pair<PlayerId, bool>, Walker> walkers_; ///< by number, and whether it is a robot
};

/// Workers whom a robot has relieved: they step aside, wave, and walk to the nearest door.
class Leavers {
public:
  void add(const Live& live, const Placement& worker);
  void draw(const Live& live, Effects& effects);

private:
  struct Leaver {
    Leaver(Stage& stage, const Model& model) : puppet(stage, model) {}
    Puppet puppet;
    std::vector<Vec3> route; ///< from the post to the door
    float age = 0;
    float heading = 0;
  };
  std::list<Leaver> leavers_;
};

} // namespace rush::view
