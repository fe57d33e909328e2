#pragma once

#include "level/xml/values.h"
#include "sim/catalog.h"
#include "sim/readout.h"

namespace rush {

// The factory's state in the player's language. Phrases start in lower case, with no full stop.

/// Such as "waiting for a plank on the left", or "no recipe for log + plate".
std::string statusText(const Status& status, const Catalog& catalog);
/// Such as "a miner has to stand on a deposit".
std::string obstacleText(Obstacle obstacle, const Catalog& catalog);
/// As they read within a sentence: "iron ore", "fast belt".
std::string itemText(ItemId item, const Catalog& catalog);
std::string machineText(MachineKind kind, const Catalog& catalog);
/// The phrase with a capital, to stand by itself.
std::string capitalised(std::string phrase);
/// "1:05", rounded down, or "1:05.3".
std::string clockText(Tick time, bool tenths = false);

} // namespace rush
