#pragma once

#include "game/shift.h"
#include "view/color_blind.h"
#include "view/gpu/drawing.h"
#include "view/hall/style.h"
#include "view/models/model_library.h"

namespace rush::view {

/// The colours that tell of a state.
struct Signals {
  Color good = palette::green;
  Color bad = Color::hex(0xf5333f);
  Color waiting = palette::yellow;
  Color allowed = palette::blue;

  static constexpr Signals colorBlind() {
    return {Color::hex(color_blind::good), Color::hex(color_blind::bad), Color::hex(color_blind::waiting),
            Color::hex(color_blind::allowed)};
  }
};

/// All that the painters know of the frame that is being drawn.
struct Moment {
  const Shift& shift;
  const Factory& factory;
  ModelLibrary& models;
  const HallStyle& style;
  Signals signals;
  Eye eye;
  PixelRect view;       ///< the part of the sheet in the window
  bool close = true;    ///< near enough for moving parts
  bool detailed = true; ///< with outlines, patterns and shadows
  bool calm = false;    ///< the player wants little motion
  bool still = false;   ///< the shift stands still
  bool trucksParked = true;
  bool shaped = false; ///< some tiles of the floor lie outside the hall
  float tickFraction = 0;
  float seconds = 0; ///< real, since the last frame
  double realTime = 0;
  double factoryTime = 0; ///< in seconds; it stands still in a pause

  /// Whether something that reaches this far from that point may be in sight.
  bool shows(const Vec3& at, float reach) const {
    const float x = at.dotProduct(eye.right) * eye.scale;
    const float y = -at.dotProduct(eye.up) * eye.scale;
    const float margin = reach * eye.scale;
    return x + margin > static_cast<float>(view.left) && x - margin < static_cast<float>(view.right) &&
           y + margin > static_cast<float>(view.top) && y - margin < static_cast<float>(view.bottom);
  }
  /// Swings between 0 and 1, or rests in between for a player who wants little motion.
  float pulse(float perSecond) const {
    return calm ? 0.6F : 0.5F + 0.5F * std::sin(2 * pi * fraction(realTime * perSecond));
  }
  float secondsSince(Tick tick) const {
    return static_cast<float>(factoryTime - 1.0 * tick / ticksPerSecond);
  }
};

} // namespace rush::view
