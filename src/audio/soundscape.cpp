#include "audio/soundscape.h"

#include "game/events/omens.h"

#include "game/shift.h"

#include <utility>

namespace rush {
namespace {

constexpr int countdownSeconds = 10;
constexpr int topDeliveryNote = soundEntries[static_cast<std::size_t>(Sound::Delivered)].takes - 1;

/// Deliveries climb the scale as the order fills, and go round it where there is none.
int deliveryNote(const Shift& shift, int turn) {
  if (shift.level().orders.empty()) return turn;
  const OrderProgress& progress = shift.orderProgress();
  const std::vector<ItemCount>& lines = shift.level().orders[progress.index].lines;
  std::int64_t done = 0;
  std::int64_t wanted = 0;
  for (std::size_t line = 0; line < lines.size(); ++line) {
    done += std::min(progress.delivered[line], lines[line].count);
    wanted += lines[line].count;
  }
  // None done means that this delivery filled the order before.
  return done == 0 ? topDeliveryNote : static_cast<int>(topDeliveryNote * done / wanted);
}

Sound soundOf(const Event& event, const Factory& factory) {
  const bool gate = isGate(factory.groundAt(event.at));
  switch (event.kind) {
  case Event::Kind::ClockStarted: return Sound::Start;
  case Event::Kind::Took: return Sound::Take;
  case Event::Kind::PutBack: return Sound::PutBack;
  case Event::Kind::Placed: return isBelt(event.machine.kind) ? Sound::Lay : Sound::Place;
  case Event::Kind::Lifted: return Sound::Lift;
  case Event::Kind::Rotated: return Sound::Rotate;
  case Event::Kind::Configured: return Sound::Configure;
  case Event::Kind::Swept: return Sound::Sweep;
  case Event::Kind::Undone: return Sound::Undo;
  case Event::Kind::Redone: return Sound::Redo;
  case Event::Kind::Sketched: return Sound::Sketch;
  case Event::Kind::Edited: return Sound::Edit;
  case Event::Kind::Refused: return Sound::Refuse;
  case Event::Kind::Bumped: return Sound::Bump;
  case Event::Kind::Delivered: return Sound::Delivered;
  case Event::Kind::Rejected: return Sound::Rejected;
  case Event::Kind::OrderFilled: return Sound::OrderFilled;
  case Event::Kind::WorkerRelieved: return Sound::Relieved;
  case Event::Kind::Launched: return Sound::Launch;
  case Event::Kind::Flipped: return Sound::Flip;
  case Event::Kind::Said: return Sound::Talk;
  case Event::Kind::Joined: return Sound::Joined;
  case Event::Kind::Left: return Sound::Left;
  case Event::Kind::PickedUp: return Sound::PickUp;
  case Event::Kind::PutDown: return Sound::PutDown;
  case Event::Kind::Threw: return Sound::Throw;
  case Event::Kind::Caught: return Sound::Catch;
  case Event::Kind::Landed: return Sound::Land;
  case Event::Kind::Worked:
    if (event.machine.kind == MachineKind::Slicer) return Sound::HandSlicer;
    return event.machine.kind == MachineKind::Press ? Sound::HandPress : Sound::HandRefiner;
  case Event::Kind::Dashed: return Sound::Dash;
  case Event::Kind::Kicked: return Sound::Kick;
  case Event::Kind::Called: return Sound::Call;
  case Event::Kind::Supplied: return Sound::DoorOpen;
  case Event::Kind::Opened: return gate ? Sound::Gate : Sound::DoorOpen;
  case Event::Kind::Closed: return gate ? Sound::Gate : Sound::DoorClose;
  case Event::Kind::Stocked: return Sound::PutBack;
  case Event::Kind::Broke: return Sound::Breakdown;
  case Event::Kind::Mended: return Sound::Mended;
  case Event::Kind::PowerCut: return Sound::PowerCut;
  case Event::Kind::PowerBack: return Sound::PowerBack;
  case Event::Kind::TicketPosted: return Sound::Ticket;
  case Event::Kind::TicketPaid: return Sound::TicketPaid;
  case Event::Kind::TicketMissed: return Sound::TicketMissed;
  case Event::Kind::Shoved: return Sound::Horn;
  case Event::Kind::Won: return Sound::Win;
  case Event::Kind::Lost: break;
  }
  return Sound::Lose;
}

} // namespace

Soundscape::Soundscape(const Shift& shift) { events_.read(shift.events()); }

Mix Soundscape::listen(const Shift& shift, const Listener& listener, float seconds, bool still) {
  Mix mix;
  fanfareSeconds_ -= seconds;
  for (const Event& event : events_.read(shift.events())) soundEvent(shift, event, listener, mix);
  const bool running = !still && shift.phase() != Phase::Plan;
  if (running) {
    soundSteps(shift, listener, seconds, mix);
    soundTroubles(shift, listener, mix);
    machines_.listen(shift.factory(), listener, mix);
  }
  soundClock(shift, mix);
  mix.music = {1 + static_cast<std::size_t>(shift.level().theme), rushed_};
  mix.musicGain = fanfareSeconds_ > 0 ? 0.1F : running && !shift.over() ? 1 : 0.6F;
  return mix;
}

void Soundscape::soundEvent(const Shift& shift, const Event& event, const Listener& listener, Mix& mix) {
  const Voice voice{.sound = soundOf(event, shift.factory()), .take = takes_++};
  switch (voice.sound) {
  case Sound::Start:
    if (shift.rules().ends) mix.voices.push_back({voice.sound, Rank::Signal});
    break;
  case Sound::OrderFilled:
    if (!shift.over()) mix.voices.push_back({voice.sound, Rank::Signal});
    break;
  case Sound::Breakdown:
  case Sound::PowerCut:
  case Sound::PowerBack:
  case Sound::Ticket:
  case Sound::TicketPaid:
  case Sound::TicketMissed: mix.voices.push_back({voice.sound, Rank::Signal}); break;
  case Sound::Win:
  case Sound::Lose:
    mix.voices.push_back({voice.sound, Rank::Signal});
    fanfareSeconds_ = std::max(fanfareSeconds_, 2.6F);
    break;
  case Sound::Launch:
    mix.voices.push_back(
        listener.hear({voice.sound, Rank::Signal}, event.at, !shift.rules().ends ? 0.6F : 1));
    fanfareSeconds_ = 7;
    break;
  case Sound::Delivered:
  case Sound::Rejected: {
    // While an order waits on them, they are news wherever the door is.
    const bool spare = shift.rules().earnings && voice.sound == Sound::Rejected;
    const bool news = shift.rules().ends && !shift.over() && !spare;
    mix.voices.push_back(listener.hear(
        {voice.sound, news ? Rank::Action : Rank::Machine, deliveryNote(shift, voice.take), news ? 1 : 0.4F},
        event.at, news ? 0.7F : 0));
    break;
  }
  default: mix.voices.push_back(listener.hear(voice, event.at, 0.7F));
  }
  if (event.kind == Event::Kind::Placed && event.machine.kind == MachineKind::Pylon)
    mix.voices.push_back(listener.hear({Sound::Pylon}, event.at, 0.7F));
}

void Soundscape::soundSteps(const Shift& shift, const Listener& listener, float seconds, Mix& mix) {
  constexpr float tilesPerStep = 1;
  for (const Player& player : shift.players()) {
    const CharacterPose pose = shift.poseOf(player.id);
    const float speed = std::hypot(pose.velocityX, pose.velocityY);
    float& stride = strides_[player.id];
    // The first step comes at once. Fast-forward does not hurry them, as that would be a rattle.
    stride = speed < 0.3F ? 0.8F * tilesPerStep : stride + speed * seconds;
    if (stride < tilesPerStep) continue;
    stride = std::fmod(stride, tilesPerStep);
    mix.voices.push_back(listener.hear({.sound = Sound::Step, .take = takes_++}, player.tile()));
  }
}

void Soundscape::soundTroubles(const Shift& shift, const Listener& listener, Mix& mix) {
  for (const Omen& omen : omensOf(shift, 3 * ticksPerSecond))
    if (omen.isTrouble() && omen.at > warnedOf_ + ticksPerSecond) {
      warnedOf_ = omen.at;
      mix.voices.push_back({Sound::Warning, Rank::Signal});
    }
  const Tick blows = shift.elapsed() / (ticksPerSecond / 2);
  if (std::exchange(blows_, blows) == blows) return;
  for (const Player& player : shift.players())
    if (shift.poseOf(player.id).doing == Doing::Mending)
      mix.voices.push_back(listener.hear({.sound = Sound::Mend, .take = takes_++}, player.tile(), 0.7F));
}

void Soundscape::soundClock(const Shift& shift, Mix& mix) {
  const std::optional<Tick> left = shift.timeLeft();
  const bool wasRushed = std::exchange(rushed_, false);
  if (!left || shift.phase() != Phase::Building) return;
  const Tick allowed = shift.rules().earnings ? shift.level().rushHour->length
                                              : shift.level().orders[shift.orderProgress().index].time;
  rushed_ = *left <= std::min(30 * ticksPerSecond, allowed / 3);
  if (rushed_ && !wasRushed) mix.voices.push_back({Sound::Hurry, Rank::Signal});

  const int secondsLeft = (*left + ticksPerSecond - 1) / ticksPerSecond;
  if (secondsLeft < std::exchange(secondsLeft_, secondsLeft) && secondsLeft <= countdownSeconds)
    mix.voices.push_back({secondsLeft <= 3 ? Sound::LastSeconds : Sound::Countdown, Rank::Signal});
}

} // namespace rush
