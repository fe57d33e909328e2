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
    forEachSide([&](const Part& part, TilePos at, Facing side) {
      const TilePos other = step(at, side);
      const bool meant = (designed_[at] & sideBit(side)) != 0;
      const bool leaksOut = meant != flows(at, side) && (meant || isNew(at) || isNew(other));
      const bool leaksIn = part.meets.mix != Mix::Anything && isNew(at) && !fitting_.isUsed(other) &&
                           flows(other, opposite(side));
      const bool passesOn = part.isBelt() && !design_.parts[part.consumer].isLineRobot();
      if (leaksOut || leaksIn || (passesOn && worksOn(part, at, side))) fitting_.addFlaw(at);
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

  /// Whether a robot on that side of the part's tile would change its item.
  bool worksOn(const Part& part, TilePos at, Facing side) const {
    const Placement* other = layout_.at(step(at, side));
    return other != nullptr && (part.isBelt() || part.isLineRobot()) && isLineRobot(jobOf(*other)) &&
           other->facing == opposite(side) &&
           hall_.catalog().findRecipe(jobOf(*other), part.meets.item) != nullptr;
  }

  bool disturbs(const Part& part, TilePos at, Facing side) const {
    return worksOn(part, at, side) || flows(at, side) ||
           (part.meets.mix != Mix::Anything && flows(step(at, side), opposite(side)));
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
    fitting.put(adopted(standing.at(part.machine.at), part.machine), index);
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
