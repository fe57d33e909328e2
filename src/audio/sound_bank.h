#pragma once

#include "audio/sounds.h"

#include <filesystem>
#include <memory>

struct Mix_Chunk;

namespace rush {

/// Every sound in memory: the effects decoded, and the music as its files' bytes.
class SoundBank {
public:
  /// SDL_mixer has to be open. Throws std::runtime_error, naming a file that is missing or damaged.
  explicit SoundBank(const std::filesystem::path& folder);

  Mix_Chunk* effect(Sound sound, int take) const;
  const std::string& music(Music music) const;

private:
  std::array<std::vector<std::shared_ptr<Mix_Chunk>>, soundEntries.size()> effects_;
  std::array<std::array<std::string, 2>, tuneNames.size()> music_;
};

} // namespace rush
