#pragma once

#include "game/appearances.h"
#include "view/live/effects.h"
#include "view/live/puppet.h"

namespace rush::view {

/// The level's cast: those who stand about or stroll, and the clients at the doors.
class Townsfolk {
public:
  /// Clients cheer when they have what they came for.
  void react(const Moment& moment, const Event& event);
  /// `talking` are indices of the level's people.
  void draw(const Live& live, std::span<const std::size_t> talking, Effects& effects);

private:
  struct Figure {
    Figure(Stage& stage, const Model& model) : puppet(stage, model) {}
    Puppet puppet;
    Vec3 at;
    float heading = 0;
    double cheersUntil = 0;
  };

  static void drawFigure(const Live& live, Figure& figure, const Appearance& appearance, bool talks);

  std::map<std::size_t, Figure> figures_;
  bool begun_ = false;
};

} // namespace rush::view
