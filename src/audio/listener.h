#pragma once

#include "audio/sounds.h"
#include "sim/geometry.h"

#include <cmath>

namespace rush {

/// The ears: at the middle of the picture, turned with the camera.
struct Listener {
  /// Machines further off than this many tiles are not heard, and cost nothing.
  static constexpr int range = 12;

  float x = 0;
  float y = 0;
  float heading = 0;   ///< radians clockwise from north
  float closeness = 1; ///< it falls toward 0 as the camera zooms out

  TilePos tile() const { return {static_cast<int>(std::lround(x)), static_cast<int>(std::lround(y))}; }

  /// Panned and faded as if it came from that tile, but never fainter than `leastGain`.
  Voice hear(Voice voice, TilePos at, float leastGain = 0) const {
    const float east = static_cast<float>(at.x) - x;
    const float south = static_cast<float>(at.y) - y;
    const float nearness = std::clamp(1 - std::hypot(east, south) / range, 0.F, 1.F);
    voice.gain *= std::max(nearness * closeness, leastGain);
    voice.pan = std::clamp((east * std::cos(heading) + south * std::sin(heading)) / 9, -0.8F, 0.8F);
    return voice;
  }
};

} // namespace rush
