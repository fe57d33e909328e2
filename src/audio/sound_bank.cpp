#include "audio/sound_bank.h"

#include "base/files.h"

#include <SDL_mixer.h>
#include <fmt/core.h>
#include <ogg/ogg.h>

namespace rush {
namespace {

/// The decoder skips damage without a word, so every page is checked first.
bool isWholeOgg(const std::string& bytes) {
  const auto size = static_cast<long>(bytes.size());
  ogg_sync_state pages;
  ogg_sync_init(&pages);
  bytes.copy(ogg_sync_buffer(&pages, size), bytes.size());
  ogg_sync_wrote(&pages, size);
  bool ended = false;
  for (ogg_page page; !ended && ogg_sync_pageseek(&pages, &page) > 0;) ended = ogg_page_eos(&page) != 0;
  ogg_sync_clear(&pages);
  return ended;
}

/// `decodes` is given the file's bytes as a stream, which it has to close.
template <class Decode>
std::string load(const std::filesystem::path& file, Decode decodes) try {
  std::string bytes = readFile(file, 64 << 20);
  if (!isWholeOgg(bytes)) throw FileError("it is damaged, or not an Ogg file");
  if (!decodes(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()))))
    throw FileError(Mix_GetError());
  return bytes;
} catch (const FileError& error) {
  throw std::runtime_error(
      fmt::format("{}: error: this sound cannot be loaded: {}", file.string(), error.what()));
}

} // namespace

SoundBank::SoundBank(const std::filesystem::path& folder) {
  for (std::size_t index = 0; index < soundEntries.size(); ++index) {
    const SoundEntry& entry = soundEntries[index];
    for (int take = 1; take <= entry.takes; ++take) {
      const std::string name =
          entry.takes > 1 ? fmt::format("{}-{}.ogg", entry.name, take) : fmt::format("{}.ogg", entry.name);
      load(folder / "effects" / name, [&](SDL_RWops* stream) {
        return effects_[index].emplace_back(Mix_LoadWAV_RW(stream, 1), Mix_FreeChunk) != nullptr;
      });
    }
  }
  const auto opens = [](SDL_RWops* stream) {
    return std::shared_ptr<Mix_Music>(Mix_LoadMUS_RW(stream, 1), Mix_FreeMusic) != nullptr;
  };
  for (std::size_t tune = 0; tune < tuneNames.size(); ++tune) {
    music_[tune][0] = load(folder / "music" / fmt::format("{}.ogg", tuneNames[tune]), opens);
    if (tune > 0)
      music_[tune][1] = load(folder / "music" / fmt::format("{}-rushed.ogg", tuneNames[tune]), opens);
  }
}

Mix_Chunk* SoundBank::effect(Sound sound, int take) const {
  const auto& takes = effects_[static_cast<std::size_t>(sound)];
  return takes[static_cast<std::size_t>(take) % takes.size()].get();
}

const std::string& SoundBank::music(Music music) const { return music_[music.tune][music.rushed ? 1 : 0]; }

} // namespace rush
