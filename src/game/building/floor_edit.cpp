#include "game/building/floor_edit.h"

#include "base/translate.h"
#include "game/building/siting.h"
#include "game/reports/words.h"
#include "sim/sparse_grid.h"
#include "sim/tile_use.h"

#include <utility>

namespace rush {
namespace {

using Kind = FloorEdit::Kind;

constexpr std::size_t manyLosses = 12;

/// Works out an edit as a change that can be undone, without touching the factory.
class Drafter : public EditDraft {
public:
  explicit Drafter(const Factory& factory) : factory_(factory) {}

  /// How many machines, walls, doors and deposits go.
  std::size_t losses() const { return change.before.machines.size() + tilesLost_; }

  void erase(TileRect area, bool everyLayer) {
    area.clippedTo(factory_.bounds()).forEach([&](TilePos at) {
      if (!factory_.isIndoors(at)) return;
      const std::optional<Placement> machine = factory_.machineAt(at);
      const TileState tile = TileState::of(factory_, at);
      if (machine ? machine->fixed : tile.isBolted())
        return complain(obstacleText(Obstacle::Fixed, factory_.catalog()));
      if (machine) remove(*machine);
      if (machine || !tile.isBare()) verdict.tiles.push_back(at);
      const bool keepsDeposit = !everyLayer && tile.ground != Ground::Floor;
      if (!machine || (everyLayer && !tile.isBolted()))
        setTile(tile, {at, Ground::Floor, keepsDeposit ? tile.deposit : noItem});
    });
  }

  bool paint(const TileState& brush) {
    if (const std::string reason = whyNotPainted(brush); !reason.empty()) {
      skip(brush.at, reason);
      return false;
    }
    const TileState before = TileState::of(factory_, brush.at);
    TileState after = brush;
    if (brush.deposit == noItem) after.deposit = before.deposit;
    setTile(before, after);
    return true;
  }

  void paste(const Blueprint& blueprint) {
    SparseGrid<bool> newDeposit;
    for (const TileState& tile : blueprint.tiles)
      if (paint(tile)) newDeposit[tile.at] = tile.deposit != noItem;
    for (const Placement& pasted : blueprint.machines) {
      const Placement machine = tidied(pasted);
      const std::optional<Placement> standing = factory_.machineAt(machine.at);
      if (standing == machine) continue;
      const Verdict site = judgeSite(factory_, machine);
      const bool getsDeposit =
          factory_.obstacleTo(machine) == Obstacle::NoDeposit && newDeposit.valueAt(machine.at);
      if (!site.allowed && !getsDeposit) {
        skip(machine.at, site.reason);
        continue;
      }
      if (standing) remove(*standing);
      change.after.machines.push_back(machine);
    }
  }

  void resize(TileRect floor) {
    const TilePos size{floor.last.x + 1, floor.last.y + 1};
    if (std::min(size.x, size.y) < smallestFloorSide || std::max(size.x, size.y) > largestFloorSide)
      return complain(trf("a floor is from {} to {} tiles a side", smallestFloorSide, largestFloorSide));
    if (floor == factory_.bounds()) return;
    change.before.size = {factory_.width(), factory_.height()};
    change.after.size = size;
    const auto lose = [&](TilePos at) {
      const std::optional<Placement> machine = factory_.machineAt(at);
      const TileState tile = TileState::of(factory_, at);
      if (machine) remove(*machine);
      if (!tile.isBare()) giveUp(tile);
      if (machine || !tile.isBare()) verdict.tiles.push_back(at);
    };
    const TilePos last = factory_.bounds().last;
    TileRect{{size.x, 0}, {last.x, std::min(last.y, floor.last.y)}}.forEach(lose);
    TileRect{{0, size.y}, last}.forEach(lose);
  }

private:
  std::string whyNotPainted(const TileState& brush) const {
    const Catalog& catalog = factory_.catalog();
    const auto unknown = [&](ItemId item) { return item >= catalog.items().size(); };
    const std::vector<ItemId>& items =
        brush.ground == Ground::Intake ? brush.intake.items : brush.outtake.accepts;
    if ((brush.deposit != noItem && unknown(brush.deposit)) ||
        std::any_of(items.begin(), items.end(), unknown))
      return tr("there is no such item");
    if (brush.ground == Ground::Intake &&
        (items.empty() || brush.intake.every < 1 || brush.intake.every > longestTime))
      return tr("an intake needs an item and a time between items");
    if (!factory_.isIndoors(brush.at)) return obstacleText(Obstacle::OffFloor, catalog);
    const TileState now = TileState::of(factory_, brush.at);
    if (now.isFurniture() || (brush.ground == Ground::Floor && now.ground != Ground::Floor))
      return obstacleText(Obstacle::Solid, catalog);
    const std::optional<Placement> machine = factory_.machineAt(brush.at);
    return !machine || canStandOn(machine->kind, brush.ground) ? "" : tr("a machine is in the way");
  }

  void complain(const std::string& reason) {
    if (verdict.reason.empty()) verdict.reason = reason;
  }

  void skip(TilePos at, const std::string& reason) {
    complain(reason);
    verdict.tiles.push_back(at);
  }

  void remove(const Placement& machine) {
    if (!std::exchange(removed_[machine.at], true)) change.before.machines.push_back(machine);
  }

  void setTile(const TileState& before, const TileState& after) {
    if (before == after) return;
    giveUp(before);
    change.after.add(after);
  }

  void giveUp(const TileState& tile) {
    change.before.add(tile);
    if (!tile.isBare()) ++tilesLost_;
  }

  const Factory& factory_;
  SparseGrid<bool> removed_;
  std::size_t tilesLost_ = 0;
};

} // namespace

EditDraft draftEdit(const Factory& factory, const FloorEdit& edit) {
  Drafter draft(factory);
  switch (edit.kind) {
  case Kind::Erase:
  case Kind::EraseAll: draft.erase(edit.area, edit.kind == Kind::EraseAll); break;
  case Kind::Paint:
    edit.area.clippedTo(factory.bounds()).forEach([&](TilePos at) { draft.paint(edit.brush.movedTo(at)); });
    break;
  case Kind::Paste: draft.paste(movedTo(edit.blueprint, edit.area.first)); break;
  case Kind::Resize: draft.resize(edit.area); break;
  case Kind::SetPower:
    if (edit.powerMatters == factory.powered()) break;
    draft.change.before.powered = factory.powered();
    draft.change.after.powered = edit.powerMatters;
  }
  draft.change.joinsPrevious = edit.continuesStroke;
  Verdict& verdict = draft.verdict;
  verdict.allowed = !draft.change.before.empty() || !draft.change.after.empty();
  if (verdict.allowed) verdict.reason.clear();
  if (!verdict.allowed && verdict.reason.empty()) verdict.reason = tr("that would change nothing");
  const bool wholeFloor =
      edit.kind == Kind::Resize || edit.area.clippedTo(factory.bounds()) == factory.bounds();
  draft.destructive = draft.losses() >= (wholeFloor ? 1 : manyLosses);
  return draft;
}

} // namespace rush
