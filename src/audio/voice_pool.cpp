#include "audio/voice_pool.h"

#include <algorithm>
#include <tuple>

namespace rush {

void VoicePool::advance(float seconds) {
  for (Channel& channel : channels_) channel.age += seconds;
}

std::optional<int> VoicePool::claim(const Voice& voice, float seconds) {
  // The same sound twice at once is only louder, and many times a second it is a buzz.
  const float leastGap = voice.rank == Rank::Machine ? 0.15F : 0.05F;
  int alike = 0;
  int machines = 0;
  Channel* oldestAlike = nullptr;
  for (Channel& channel : channels_) {
    if (!channel.busy()) continue;
    machines += channel.voice.rank == Rank::Machine ? 1 : 0;
    if (channel.voice.sound != voice.sound) continue;
    if (channel.age < leastGap) return std::nullopt;
    ++alike;
    if (!oldestAlike || channel.age > oldestAlike->age) oldestAlike = &channel;
  }
  // Cutting a sound off can click, which no machine is worth.
  if (voice.rank == Rank::Machine && (alike >= mostAlike || machines >= mostMachines)) return std::nullopt;

  const auto worth = [](const Channel& channel) {
    return std::tuple(channel.busy(), channel.voice.rank, channel.length - channel.age);
  };
  Channel& chosen =
      alike >= mostAlike
          ? *oldestAlike
          : *std::min_element(channels_.begin(), channels_.end(),
                              [&](const Channel& a, const Channel& b) { return worth(a) < worth(b); });
  if (chosen.busy() && (voice.rank == Rank::Machine || chosen.voice.rank > voice.rank)) return std::nullopt;
  chosen = {voice, 0, seconds};
  return static_cast<int>(&chosen - channels_.data());
}

} // namespace rush
