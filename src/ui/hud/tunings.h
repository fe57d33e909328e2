#pragma once

#include "sim/layout.h"

#include <string>

namespace rush {

/// What the player can tune that kind of machine to, with `current` among them. Empty if it has no tuning.
std::vector<Tuning> tuningsOf(MachineKind kind, Tuning current);
/// "Priority", "Way" or "Limit".
const char* tuningLabel(MachineKind kind);
/// "Left", "20" or "None".
std::string tuningText(Tuning tuning);
/// For setting that kind of machine to no item.
const char* noItemLabel(MachineKind kind);

} // namespace rush
