#include "sim/machines/machines.h"
#include "sim/power.h"

namespace rush::sim {
namespace {

class Pylon final : public PowerUser {
public:
  explicit Pylon(const Placement& placement) : PowerUser(Phase::Generators, placement) {}

private:
  void report(MachineReadout& readout, const Context& /*context*/, float /*tickFraction*/) const override {
    if (!network()) return;
    const int share = network()->share;
    readout.powerShare = static_cast<float>(share) / fullPower;
    readout.status = share == 0 ? Status{Activity::Unpowered, Reason::NoPower} : Status{Activity::Working};
  }
};

} // namespace

std::unique_ptr<Machine> makePylon(const Placement& placement) { return std::make_unique<Pylon>(placement); }

} // namespace rush::sim
