#pragma once

#include "level/script.h"
#include "sim/ticket.h"

namespace rush {

class Shift;

/// Something that is on a timer, as it would turn out if nothing changed until then.
struct Omen {
  Tick at = 0;
  Effect::Kind kind = Effect::Kind::Supply;
  std::optional<TilePos> tile;
  ItemId item = noItem;               ///< of a supply or a ticket
  std::optional<MachineKind> machine; ///< that breaks, or arrives on a rack
  std::int64_t count = 0;             ///< of a ticket or of stock

  bool isTrouble() const {
    return kind == Effect::Kind::Close || kind == Effect::Kind::Break || kind == Effect::Kind::PowerCut;
  }
};

/// The next ones within that time from now, soonest first: about `most`. Speech comes unannounced.
std::vector<Omen> omensOf(const Shift& shift, Tick within, std::size_t most = 32);

// Whether an event that has still to fire, on whatever trigger, would do that.

bool mayYetStock(const Shift& shift, MachineKind machine);
bool mayYetOpenGate(const Shift& shift);

} // namespace rush
