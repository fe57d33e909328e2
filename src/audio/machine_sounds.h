#pragma once

#include "audio/listener.h"
#include "sim/factory.h"

namespace rush {

/// Watches the machines nearest the listener, and sounds each in time with its work.
class MachineSounds {
public:
  static constexpr std::size_t mostWatched = 32;

  void listen(const Factory& factory, const Listener& listener, Mix& mix);

private:
  struct Source {
    TilePos at;
    Sound sound = Sound::Intake;
    std::optional<std::int64_t> beat; ///< it sounds when this changes
  };

  void findSources(const Factory& factory);

  std::vector<Source> sources_;
  std::vector<TilePos> belts_;
  TilePos middle_;
  std::optional<std::uint32_t> revision_;
};

} // namespace rush
