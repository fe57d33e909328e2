#pragma once

#include "sim/machine.h"

namespace rush::sim {

// Each lives in its own file.
std::unique_ptr<Machine> makeArm(const Placement& placement);
std::unique_ptr<Machine> makeAssembler(const Placement& placement, const Catalog& catalog);
std::unique_ptr<Machine> makeCombiner(const Placement& placement);
std::unique_ptr<Machine> makeGenerator(const Placement& placement, const Catalog& catalog);
std::unique_ptr<Machine> makeLineRobot(const Placement& placement, const Catalog& catalog);
std::unique_ptr<Machine> makeMiner(const Placement& placement, const Context& context);
std::unique_ptr<Machine> makeNode(const Placement& placement, const Context& context);
std::unique_ptr<Machine> makePylon(const Placement& placement);
std::unique_ptr<Machine> makeStorage(const Placement& placement);

/// Null for a conveyor, which is no more than its tile.
inline std::unique_ptr<Machine> makeMachine(const Placement& placement, const Context& context) {
  switch (placement.kind) {
  case MachineKind::Slicer:
  case MachineKind::Press:
  case MachineKind::Refiner:
  case MachineKind::Worker: return makeLineRobot(placement, context.catalog);
  case MachineKind::Combiner: return makeCombiner(placement);
  case MachineKind::Storage: return makeStorage(placement);
  case MachineKind::Arm: return makeArm(placement);
  case MachineKind::Miner: return makeMiner(placement, context);
  case MachineKind::Node: return makeNode(placement, context);
  case MachineKind::Assembler:
  case MachineKind::Silo: return makeAssembler(placement, context.catalog);
  case MachineKind::Generator: return makeGenerator(placement, context.catalog);
  case MachineKind::Pylon: return makePylon(placement);
  case MachineKind::Belt:
  case MachineKind::FastBelt:
  case MachineKind::Splitter:
  case MachineKind::Switch:
  case MachineKind::Tunnel: break;
  }
  return nullptr;
}

} // namespace rush::sim
