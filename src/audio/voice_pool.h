#pragma once

#include "audio/sounds.h"

#include <optional>

namespace rush {

/// Shares out a fixed number of channels, so that a busy factory never drowns the player's own sounds.
class VoicePool {
public:
  static constexpr int channels = 16;
  static constexpr int mostMachines = 8;
  static constexpr int mostAlike = 3;

  void advance(float seconds);
  /// The channel to play it on, cutting off whatever is there, or nothing if it should go unheard.
  std::optional<int> claim(const Voice& voice, float seconds);

private:
  struct Channel {
    Voice voice;
    float age = 0;
    float length = 0;

    bool busy() const { return age < length; }
  };

  std::array<Channel, channels> channels_;
};

} // namespace rush
