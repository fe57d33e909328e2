#pragma once

#include "ui/input/bindings.h"
#include "view/view_settings.h"

#include <filesystem>

namespace rush {

struct Settings {
  static constexpr float smallestScale = 0.7F;
  static constexpr float largestScale = 1.25F;

  Bindings bindings;
  ViewSettings view;
  bool fullScreen = false;
  float interfaceScale = 1;
  float masterVolume = 0.8F; ///< each from 0 to 1
  float musicVolume = 0.7F;
  float effectsVolume = 1;
  bool gridWalking = false; ///< each walking key follows a line of the grid
  bool relaxed = false;     ///< shifts have no deadline
  bool raceGhost = true;    ///< the best run walks the floor too

  bool operator==(const Settings&) const = default;
};

} // namespace rush
