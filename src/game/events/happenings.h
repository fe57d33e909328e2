#pragma once

#include "game/events/agenda.h"
#include "sim/ticket.h"

namespace rush {

/// What a level's events have come to in one shift, beyond what the factory itself remembers.
class Happenings {
public:
  /// The script must outlive it.
  explicit Happenings(const Script& script) : agenda(script.events), script_(script) {}

  /// The ticket that an effect of this firing posts. Like all chance, it follows from the level's seed.
  Ticket ticketOf(const Firing& firing, const Effect& effect) const;
  /// The robot that it would break, as the floor is now.
  std::optional<TilePos> victimOf(const Firing& firing, const Effect& effect, const Factory& factory) const;

  void describe(Archive& archive);

  Agenda agenda;
  std::int64_t earnings = 0;
  std::int64_t ticketsFilled = 0;
  std::int64_t ticketsMissed = 0;
  Tick addedTime = 0;
  Tick powerBackAt = 0;
  /// The first tile of each gate that is to shut as soon as that traps nobody.
  std::set<TilePos> closingGates;

private:
  std::uint64_t draw(const Firing& firing, const Effect& effect) const;

  const Script& script_;
  /// Where the robots of each kind stood at that revision of the factory.
  mutable std::map<MachineKind, std::pair<std::uint32_t, std::vector<TilePos>>> robots_;
};

} // namespace rush
