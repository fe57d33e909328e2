#include "game/history.h"

#include "game/describe.h"
#include "game/sparse_grid.h"

namespace rush {
namespace {

/// The oldest changes are forgotten when there are twice this many.
constexpr std::size_t changesKept = 10000;

void setTile(Factory& factory, const TileState& tile) {
  const TileState now = TileState::of(factory, tile.at);
  if (tile.deposit != now.deposit) factory.setDeposit(tile.at, tile.deposit);
  if (tile.ground == Ground::Intake) {
    if (now.ground != tile.ground || now.intake != tile.intake) factory.setIntake(tile.intake);
  } else if (tile.ground == Ground::Outtake) {
    if (now.ground != tile.ground || now.outtake != tile.outtake) factory.setOuttake(tile.outtake);
  } else if (tile.ground != now.ground) {
    factory.setGround(tile.at, tile.ground);
  }
}

bool onlyAdjusted(const Placement& from, const Placement& to) {
  return from.kind == to.kind && from.kind != MachineKind::Tunnel && !isBelt(from.kind);
}

} // namespace

TileState TileState::of(const Factory& factory, TilePos at) {
  TileState tile{at, factory.groundAt(at), factory.depositAt(at)};
  if (tile.ground == Ground::Intake) tile.intake = *factory.intakeAt(at);
  if (tile.ground == Ground::Outtake) tile.outtake = *factory.outtakeAt(at);
  return tile;
}

TileState TileState::movedTo(TilePos to) const {
  TileState moved = *this;
  moved.at = to;
  if (ground == Ground::Intake) moved.intake.at = to;
  if (ground == Ground::Outtake) moved.outtake.at = to;
  return moved;
}

void applyPatch(Factory& factory, const Patch& from, const Patch& to) {
  SparseGrid<const Placement*> successors;
  if (!from.machines.empty())
    for (const Placement& machine : to.machines) successors[machine.at] = &machine;
  std::vector<TilePos> removed;
  for (const Placement& machine : from.machines) {
    const Placement* successor = successors.valueAt(machine.at);
    if (successor != nullptr && onlyAdjusted(machine, *successor))
      factory.adjust(*successor);
    else if (successor == nullptr || !isBelt(machine.kind) || !isBelt(successor->kind))
      removed.push_back(machine.at);
  }
  if (!removed.empty()) factory.remove(removed);
  if (to.size) factory.resize(to.size->x, to.size->y);
  if (to.powered) factory.setPowered(*to.powered);
  for (const TileState& tile : to.tiles) setTile(factory, tile);
  // Those that were adjusted stand in their own way, and are left alone.
  if (!to.machines.empty()) factory.place(to.machines);
}

void History::add(Change change) {
  changes_.resize(done_);
  if (changes_.size() == 2 * changesKept) changes_.erase(changes_.begin(), changes_.begin() + changesKept);
  changes_.push_back(std::move(change));
  done_ = changes_.size();
}

const Change* History::next(Way way) const {
  if (way == Way::Back) return done_ > 0 ? &changes_[done_ - 1] : nullptr;
  return done_ < changes_.size() ? &changes_[done_] : nullptr;
}

bool History::move(Way way) {
  done_ = way == Way::Back ? done_ - 1 : done_ + 1;
  return done_ > 0 && done_ < changes_.size() && changes_[done_].joinsPrevious;
}

void History::describe(Archive& archive, const Catalog& catalog) {
  archive.list(changes_, [&](Change& change) {
    describeMachines(archive, change.before.machines, catalog.items().size());
    describeMachines(archive, change.after.machines, catalog.items().size());
    archive.flag(change.joinsPrevious);
    const std::size_t most = std::max(change.before.machines.size(), change.after.machines.size());
    archive.require(most == 1, "a change is not of one machine");
  });
  archive.number(done_, 0, changes_.size());
}

} // namespace rush
