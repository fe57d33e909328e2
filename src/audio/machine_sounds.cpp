#include "audio/machine_sounds.h"

namespace rush {
namespace {

std::optional<Sound> soundOf(MachineKind kind) {
  switch (kind) {
  case MachineKind::Switch:
  case MachineKind::Splitter: return Sound::Splitter;
  case MachineKind::Tunnel: return Sound::Tunnel;
  case MachineKind::Slicer: return Sound::Slicer;
  case MachineKind::Press: return Sound::Press;
  case MachineKind::Refiner: return Sound::Refiner;
  case MachineKind::Combiner: return Sound::Combiner;
  case MachineKind::Storage: return Sound::Storage;
  case MachineKind::Arm: return Sound::Arm;
  case MachineKind::Miner: return Sound::Miner;
  case MachineKind::Node: return Sound::Node;
  case MachineKind::Assembler: return Sound::Assembler;
  case MachineKind::Silo: return Sound::Silo;
  case MachineKind::Generator: return Sound::Generator;
  case MachineKind::Worker: return Sound::Worker;
  case MachineKind::Belt:
  case MachineKind::FastBelt:
  case MachineKind::Pylon: break;
  }
  return std::nullopt;
}

/// A number that changes each time the machine should sound. The moments match its model's `work` clip.
std::int64_t beatOf(Sound sound, const MachineReadout& readout, Tick now, std::int64_t last) {
  const bool working = readout.status.activity == Activity::Working;
  const auto oncePast = [&](float moment) {
    return working && readout.progress >= moment ? readout.handled : last;
  };
  const auto every = [&](Tick ticks) { return working ? now / ticks : last; };
  switch (sound) {
  case Sound::Slicer: return oncePast(0.26F);
  case Sound::Press: return oncePast(0.57F);
  case Sound::Refiner: return oncePast(0.15F);
  case Sound::Combiner: return oncePast(0.5F);
  case Sound::Miner:
  case Sound::Assembler: return oncePast(0.3F);
  case Sound::Arm: return readout.holding != noItem ? readout.handled : last;
  case Sound::Generator: return every(54);
  case Sound::Worker: return every(80);
  case Sound::Silo: return every(100);
  default: return readout.handled;
  }
}

} // namespace

void MachineSounds::findSources(const Factory& factory) {
  std::vector<Source> found;
  belts_.clear();
  TileRect::around(middle_, Listener::range).clippedTo(factory.bounds()).forEach([&](TilePos at) {
    if (factory.groundAt(at) == Ground::Intake) found.push_back({at, Sound::Intake});
    const auto machine = factory.machineAt(at);
    if (!machine || machine->at != at) return;
    if (isBelt(machine->kind)) belts_.push_back(at);
    if (const auto sound = soundOf(machine->kind)) found.push_back({at, *sound});
  });

  const auto nearer = [&](TilePos a, TilePos b) { return tilesApart(a, middle_) < tilesApart(b, middle_); };
  std::sort(belts_.begin(), belts_.end(), nearer);
  belts_.resize(std::min(belts_.size(), mostWatched));
  std::sort(found.begin(), found.end(), [&](const Source& a, const Source& b) { return nearer(a.at, b.at); });
  found.resize(std::min(found.size(), mostWatched));
  for (Source& source : found)
    for (const Source& old : sources_)
      if (old.at == source.at && old.sound == source.sound) source.beat = old.beat;
  sources_ = std::move(found);
}

void MachineSounds::listen(const Factory& factory, const Listener& listener, Mix& mix) {
  if (revision_ != factory.revision() || middle_ != listener.tile()) {
    revision_ = factory.revision();
    middle_ = listener.tile();
    findSources(factory);
  }

  // A crowd of machines is hardly louder than a handful.
  const float share = std::min(1.F, std::sqrt(8.F / static_cast<float>(sources_.size() + 1)));
  for (Source& source : sources_) {
    const MachineReadout readout =
        source.sound == Sound::Intake ? factory.doorReadoutAt(source.at) : factory.readoutAt(source.at);
    const std::int64_t beat = beatOf(source.sound, readout, factory.ticks(), source.beat.value_or(-1));
    const Voice voice =
        listener.hear({.sound = source.sound, .rank = Rank::Machine, .gain = share}, source.at);
    if (source.beat && source.beat != beat && voice.gain > 0) mix.voices.push_back(voice);
    source.beat = beat;
  }

  float power = 0;
  float lean = 0;
  for (const TilePos at : belts_) {
    if (factory.flowAt(at) != Flow::Running) continue;
    const Voice voice = listener.hear({}, at);
    power += voice.gain * voice.gain;
    lean += voice.gain * voice.gain * voice.pan;
  }
  if (power == 0) return;
  mix.belts.gain = std::min(0.45F, 0.15F * std::sqrt(power));
  mix.belts.pan = lean / power;
}

} // namespace rush
