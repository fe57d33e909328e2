#include "game/reports/throughput.h"

#include <algorithm>
#include <cmath>

namespace rush {
namespace {

constexpr double ticksPerMinute = 60 * ticksPerSecond;

/// From one item to the next on a full belt.
double ticksApart(MachineKind belt, const Rates& rates) {
  constexpr double spacing = unitsPerTile / 3.0;
  return spacing / (belt == MachineKind::FastBelt ? rates.fastBeltSpeed : rates.beltSpeed);
}

} // namespace

double perMinute(const Recipe& recipe, const Catalog& catalog, MachineKind belt) {
  const double apart = ticksApart(belt, catalog.rates());
  if (isLineRobot(recipe.machine)) return ticksPerMinute / (recipe.time + std::ceil(apart));
  if (recipe.machine == MachineKind::Combiner) return ticksPerMinute / std::max<double>(recipe.time, apart);
  return ticksPerMinute * recipe.count / recipe.time;
}

double perMinute(const IntakePlan& intake, const Catalog& catalog, MachineKind belt) {
  return ticksPerMinute / std::max<double>(intake.every, ticksApart(belt, catalog.rates()));
}

std::optional<double> perMinute(MachineKind kind, const Catalog& catalog) {
  const Rates& rates = catalog.rates();
  switch (kind) {
  case MachineKind::Belt:
  case MachineKind::FastBelt: return ticksPerMinute / ticksApart(kind, rates);
  case MachineKind::Arm: return ticksPerMinute / (2 * rates.armSwing);
  case MachineKind::Miner: return ticksPerMinute / rates.minerTime;
  case MachineKind::Node: return ticksPerMinute / rates.nodeTime;
  case MachineKind::Splitter:
  case MachineKind::Switch:
  case MachineKind::Tunnel:
  case MachineKind::Slicer:
  case MachineKind::Press:
  case MachineKind::Refiner:
  case MachineKind::Combiner:
  case MachineKind::Storage:
  case MachineKind::Assembler:
  case MachineKind::Silo:
  case MachineKind::Generator:
  case MachineKind::Pylon:
  case MachineKind::Worker: break;
  }
  return std::nullopt;
}

} // namespace rush
