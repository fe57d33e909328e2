#pragma once

#include "game/verdict.h"
#include "sim/factory.h"

namespace rush {

/// Whether the floor takes a machine, whoever has it.
Verdict judgeSite(const Factory& factory, const Placement& machine);

/// Whether the floor takes its ghost, which may stand in for a machine that is still to be lifted.
Verdict judgeGhost(const Factory& factory, const Placement& ghost);

/// Why that kind of machine cannot be set to that item, or nothing.
std::string whyNotSetting(const Catalog& catalog, MachineKind kind, ItemId item);

/// Without settings that its kind does not have, so that equal machines compare equal.
Placement tidied(Placement machine);

} // namespace rush
