#pragma once

#include <cstdint>

namespace rush {

enum class Quality : std::uint8_t {
  Automatic, ///< Medium on a software renderer, else High
  Low,
  Medium,
  High,
};

struct ViewSettings {
  Quality quality = Quality::Automatic;
  /// No shaking, squashing, pulsing or confetti, and the camera turns and zooms at once.
  bool reducedMotion = false;
  /// State colours that do not rely on telling red from green.
  bool colorBlind = false;

  bool operator==(const ViewSettings&) const = default;
};

} // namespace rush
