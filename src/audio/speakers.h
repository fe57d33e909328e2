#pragma once

#include "audio/sounds.h"

#include <filesystem>
#include <memory>

namespace rush {

/// Plays mixes through SDL_mixer, or nothing if there is no audio device. There is one at a time.
class Speakers {
public:
  /// Returns at once, and loads the sounds in that folder on another thread.
  explicit Speakers(const std::filesystem::path& folder);
  ~Speakers();

  /// Call it every frame. Throws std::runtime_error, naming a sound that is missing or damaged.
  void play(const Mix& mix, const Volumes& volumes, float seconds);
  /// Throws like play().
  void waitUntilLoaded();

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

} // namespace rush
