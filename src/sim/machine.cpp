#include "sim/machine.h"

#include "sim/state_archive.h"

namespace rush::sim {

MachineReadout Machine::readout(const Context& context, float tickFraction) const {
  MachineReadout result;
  result.contents = contents();
  meter_.fill(result, context.scheduler.lastTickRun());
  report(result, context, tickFraction);
  return result;
}

void Machine::describe(StateArchive& state) {
  meter_.describe(state);
  describeMemory(state);
  if (!givesToArms() || !state.holdsAddition(2, turns_.code != 0)) return;
  state.archive.number(turns_.code, 0, 255);
  state.archive.require(turns_.listsEachSide(), "the arms around a machine are in no order");
}

Machine* Machine::armFacing(Facing way) const {
  for (Port* port = takers_; port; port = port->next())
    if (port->owner().facing() == way) return &port->owner();
  return nullptr;
}

float progressToward(Tick end, Tick length, const Context& context, float tickFraction) {
  const float left = static_cast<float>(end - context.scheduler.lastTickRun()) - tickFraction;
  return std::clamp(1 - left / static_cast<float>(length), 0.0F, 1.0F);
}

std::vector<ItemCount> justThis(ItemId item) {
  if (item == noItem) return {};
  return {{item, 1}};
}

} // namespace rush::sim
