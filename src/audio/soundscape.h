#pragma once

#include "audio/machine_sounds.h"
#include "game/event.h"

namespace rush {

class Shift;

/// Decides what one shift sounds like, frame by frame. It needs no audio device.
class Soundscape {
public:
  /// What happened in the shift before this stays unheard.
  explicit Soundscape(const Shift& shift);

  Mix listen(const Shift& shift, const Listener& listener, float seconds, bool still);

private:
  void soundEvent(const Shift& shift, const Event& event, const Listener& listener, Mix& mix);
  void soundSteps(const Shift& shift, const Listener& listener, float seconds, Mix& mix);
  void soundTroubles(const Shift& shift, const Listener& listener, Mix& mix);
  void soundClock(const Shift& shift, Mix& mix);

  EventReader events_;
  MachineSounds machines_;
  int takes_ = 0;
  std::array<float, mostPlayers> strides_{};
  float fanfareSeconds_ = 0; ///< the music makes way for this long
  int secondsLeft_ = 0;
  Tick warnedOf_ = 0; ///< when the last trouble that was announced comes
  Tick blows_ = 0;    ///< how many a spanner could have struck so far
  bool rushed_ = false;
};

} // namespace rush
