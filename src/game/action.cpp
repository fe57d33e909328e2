#include "game/action.h"

namespace rush {

Action Action::steer(float east, float south) {
  const float length = std::hypot(east, south);
  if (!std::isfinite(length)) return {.verb = Verb::Steer};
  const float scale = fullSteer / std::max(length, 1.0F);
  return {.verb = Verb::Steer,
          .direction = {static_cast<int>(std::lround(east * scale)),
                        static_cast<int>(std::lround(south * scale))}};
}

} // namespace rush
