#pragma once

#include "sim/catalog.h"
#include "sim/layout.h"

#include <optional>

namespace rush {

// What machines really manage, in items a minute, when nothing starves or blocks them.

/// A slicer, press or refiner also waits while the belt brings up the next item, so the belt matters.
double perMinute(const Recipe& recipe, const Catalog& catalog, MachineKind belt = MachineKind::Belt);

/// No more than the belt on it carries.
double perMinute(const IntakePlan& intake, const Catalog& catalog, MachineKind belt);

/// Of a belt, an arm, a miner or a node. Nothing for a machine with no rate of its own.
std::optional<double> perMinute(MachineKind kind, const Catalog& catalog);

} // namespace rush
