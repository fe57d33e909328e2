#include "plan/solve/fitting.h"
#include "sim/readout.h"

namespace rush::solve {
namespace {

class Clashes {
public:
  Clashes(Fitting& fitting, const Hall& hall, const Layout& standing, const Design& design)
      : fitting_(fitting), layout_(fitting.layout), hall_(hall), standing_(standing), design_(design),
        designed_(hall.area(), 0) {
    for (const Part& part : design.parts)
      if (const std::optional<Facing> side = sideOfConsumer(part))
        designed_.edit(part.outlet()) |= sideBit(*side);
  }

  void clearDoors() {
    for (const OuttakePlan& door : hall_.level().floor.outtakes)
      for (const Facing side : allFacings)
        if (const TilePos from = step(door.at, opposite(side)); fitting_.isSpare(from) && flows(from, side))
          layout_.remove(from);
  }

  void clearSpares() {
    // A belt that goes may leave the next one as a branch.
    for (bool cleared = true; std::exchange(cleared, false);)
      forEachSide([&](const Part& part, TilePos at, Facing side) {
        const TilePos other = step(at, side);
        if (!fitting_.isSpare(other) || !disturbs(part, at, side)) return;
        layout_.remove(other);
        cleared = true;
      });
  }

  void noteLeaks() {
    forEachSide([&](const Part& /*part*/, TilePos at, Facing side) {
      const TilePos other = step(at, side);
      const bool meant = (designed_[at] & sideBit(side)) != 0;
      const bool matters = fitting_.isUsed(other) || hall_[other].ground == Ground::Outtake;
      if (matters && meant != flows(at, side) && (meant || isNew(at) || isNew(other))) fitting_.addFlaw(at);
    });
  }

private:
  std::optional<Facing> sideOfConsumer(const Part& part) const {
    if (part.role != Part::Role::Machine || part.consumer == noPart) return std::nullopt;
    const Part& consumer = design_.parts[part.consumer];
    if (consumer.isLineRobot()) return std::nullopt;
    return part.is(MachineKind::Arm) ? part.machine.facing : facingToward(part.outlet(), consumer.machine.at);
  }

  template <class Visit>
  void forEachSide(Visit visit) const {
    for (const Part& part : design_.parts) {
      if (part.role != Part::Role::Machine) continue;
      const auto visitSides = [&](TilePos at) {
        for (const Facing side : allFacings) visit(part, at, side);
      };
      if (part.isLineRobot())
        visitSides(part.outlet());
      else
        part.machine.forEachTile(visitSides);
    }
  }

  bool isNew(TilePos at) const {
    return layout_.at(at) != nullptr &&
           (standing_.at(at) == nullptr || !serves(*standing_.at(at), *layout_.at(at)));
  }

  bool flows(TilePos from, Facing side) const {
    const TilePos to = step(from, side);
    const Placement* giver = layout_.at(from);
    const Placement* taker = layout_.at(to);
    if (giver == nullptr) return false;
    if (hall_[to].ground == Ground::Outtake)
      return giver->kind != MachineKind::Miner && pushes(*giver, from, side, {MachineKind::Storage, to});
    if (taker == nullptr) return false;
    if (pushes(*giver, from, side, *taker)) return true;
    const MachineKind kind = giver->kind;
    if (pulls(*taker, opposite(side)))
      return isBelt(kind) ||
             (taker->kind == MachineKind::Arm &&
              (kind == MachineKind::Storage || kind == MachineKind::Miner || kind == MachineKind::Assembler));
    return isBelt(kind) && isBelt(taker->kind) && taker->facing == side && hall_.intakeAt(to) == nullptr &&
           isBranch(*taker, [&](TilePos at) { return layout_.at(at); });
  }

  /// Whether the machine on that side of the part's tile does.
  bool disturbs(const Part& part, TilePos at, Facing side) const {
    const Placement& other = *layout_.at(step(at, side));
    if (isLineRobot(other.kind))
      return other.facing == opposite(side) &&
             isBelt(layout_.at(at) != nullptr ? layout_.at(at)->kind : other.kind) &&
             hall_.catalog().findRecipe(other.kind, part.meets.item) != nullptr;
    return flows(at, side) || (part.meets.mix != Mix::Anything && flows(step(at, side), opposite(side)));
  }

  Fitting& fitting_;
  Layout& layout_;
  const Hall& hall_;
  const Layout& standing_;
  const Design& design_;
  Grid<Sides> designed_; ///< toward which each tile is meant to give
};

} // namespace

Fitting setDown(const Hall& hall, const Layout& standing, const Design& design) {
  Fitting fitting{standing, {hall.area(), noPart}};
  for (int index = 0; index < std::ssize(design.parts); ++index) {
    const Part& part = design.parts[index];
    if (part.role != Part::Role::Machine) continue;
    const Placement* there = standing.at(part.machine.at);
    fitting.put(there != nullptr && serves(*there, part.machine) ? *there : part.machine, index);
  }
  return fitting;
}

void clearClashes(Fitting& fitting, const Hall& hall, const Layout& standing, const Design& design,
                  bool strict) {
  Clashes clashes(fitting, hall, standing, design);
  if (strict) clashes.clearDoors();
  clashes.clearSpares();
  clashes.noteLeaks();
}

} // namespace rush::solve
