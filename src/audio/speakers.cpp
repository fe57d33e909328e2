#include "audio/speakers.h"

#include "audio/sound_bank.h"
#include "audio/voice_pool.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <alsa/asoundlib.h>

#include <algorithm>
#include <cmath>
#include <future>

namespace rush {
namespace {

constexpr int sampleRate = 44100;
constexpr int bytesPerSecond = sampleRate * 2 * sizeof(Sint16);
constexpr int beltChannel = VoicePool::channels;
// SDL_mixer adds with no limiter, so these leave room for a fanfare on top of everything else.
constexpr float effectsHeadroom = 0.9F;
constexpr float musicHeadroom = 0.75F;

void ignoreComplaint(const char*, int, const char*, int, const char*, ...) {}

class Device {
public:
  Device() {
    // With no sound card, ALSA would print a page of complaints.
    snd_lib_error_set_handler(ignoreComplaint);
    // The driver that SDL_AUDIODRIVER names may not be there, while another is.
    present_ = open() || openWith("");
    // The files are still loaded, so that a damaged installation shows on every machine.
    if (!present_ && !openWith("dummy")) throw std::runtime_error(Mix_GetError());
    Mix_AllocateChannels(beltChannel + 1);
  }
  Device(const Device&) = delete;
  ~Device() {
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
  }

  bool present() const { return present_; }

private:
  static bool open() {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return false;
    if (Mix_OpenAudioDevice(sampleRate, AUDIO_S16SYS, 2, 1024, nullptr, 0) == 0) return true;
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return false;
  }

  static bool openWith(const char* driver) {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, driver, SDL_HINT_OVERRIDE);
    const bool opened = open();
    SDL_ResetHint(SDL_HINT_AUDIODRIVER);
    return opened;
  }

  bool present_ = false;
};

int mixerVolume(float gain) {
  return static_cast<int>(std::lround(std::clamp(gain, 0.F, 1.F) * MIX_MAX_VOLUME));
}

void placeChannel(int channel, float gain, float pan) {
  const auto side = [](float toward) {
    return static_cast<Uint8>(255 * std::sqrt(std::min(1.F, 1 + toward)));
  };
  Mix_Volume(channel, mixerVolume(gain));
  Mix_SetPanning(channel, side(-pan), side(pan));
}

void approach(float& value, float goal, float most) { value += std::clamp(goal - value, -most, most); }

} // namespace

struct Speakers::Parts {
  std::optional<Device> device{std::in_place};
  std::future<SoundBank> loading;
  std::optional<SoundBank> bank;
  std::shared_ptr<Mix_Music> stream;
  std::optional<Music> playing;
  VoicePool pool;
  float musicGain = 0;
  float beltGain = 0;
  float beltPan = 0;

  void playVoices(std::vector<Voice> voices, float volume);
  void playMusic(const Mix& mix, float volume, float seconds);
};

Speakers::Speakers(const std::filesystem::path& folder) : parts_(std::make_unique<Parts>()) {
  parts_->loading = std::async(std::launch::async, [folder] {
    // SDL frees what it keeps for a thread only if it started that thread itself.
    struct Tidy {
      ~Tidy() { SDL_TLSCleanup(); }
    } tidy;
    return SoundBank(folder);
  });
}

Speakers::~Speakers() = default;

void Speakers::waitUntilLoaded() {
  if (!parts_->loading.valid()) return;
  parts_->bank = parts_->loading.get();
  if (parts_->device->present()) {
    Mix_Volume(beltChannel, 0);
    Mix_PlayChannel(beltChannel, parts_->bank->effect(Sound::Belts, 0), -1);
  } else {
    parts_->bank.reset();
    parts_->device.reset();
  }
}

void Speakers::play(const Mix& mix, const Volumes& volumes, float seconds) {
  Parts& parts = *parts_;
  if (parts.loading.valid() && parts.loading.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
    waitUntilLoaded();
  if (!parts.bank) return;

  // The ear takes this curve for an even slider.
  const auto heard = [&](float slider) { return std::pow(volumes.master * slider, 1.5F); };
  const float effects = effectsHeadroom * heard(volumes.effects);
  parts.pool.advance(seconds);
  parts.playVoices(mix.voices, effects);
  approach(parts.beltGain, mix.belts.gain, seconds);
  approach(parts.beltPan, mix.belts.pan, seconds);
  placeChannel(beltChannel, parts.beltGain * effects, parts.beltPan);
  parts.playMusic(mix, musicHeadroom * heard(volumes.music), seconds);
}

void Speakers::Parts::playVoices(std::vector<Voice> voices, float volume) {
  std::sort(voices.begin(), voices.end(), [](const Voice& a, const Voice& b) {
    return std::tie(a.rank, a.gain) > std::tie(b.rank, b.gain);
  });
  for (const Voice& voice : voices) {
    if (mixerVolume(voice.gain * volume) == 0) continue;
    Mix_Chunk* chunk = bank->effect(voice.sound, voice.take);
    const auto channel = pool.claim(voice, static_cast<float>(chunk->alen) / bytesPerSecond + 0.03F);
    if (!channel) continue;
    // Halting a channel forgets its panning, so that comes first.
    Mix_HaltChannel(*channel);
    placeChannel(*channel, voice.gain * volume, voice.pan);
    Mix_PlayChannel(*channel, chunk, 0);
  }
}

void Speakers::Parts::playMusic(const Mix& mix, float volume, float seconds) {
  const bool changing = playing != mix.music;
  approach(musicGain, changing ? 0 : mix.musicGain,
           seconds * (changing || musicGain > mix.musicGain ? 2.5F : 1));
  Mix_VolumeMusic(mixerVolume(musicGain * volume));
  if (!changing || musicGain > 0) return;
  const std::string& bytes = bank->music(mix.music);
  stream.reset(Mix_LoadMUS_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1),
               Mix_FreeMusic);
  Mix_PlayMusic(stream.get(), -1);
  playing = mix.music;
}

} // namespace rush
