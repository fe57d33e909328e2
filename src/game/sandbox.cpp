#include "game/sandbox.h"

#include "game/deed.h"
#include "game/open.h"
#include "game/sparse_grid.h"
#include "game/translate.h"
#include "game/words.h"
#include "level/data_folder.h"
#include "level/grammar.h"
#include "level/reader.h"

#include <fmt/format.h>

#include <utility>

namespace rush {
namespace {

using Kind = FloorEdit::Kind;

/// Works out an edit as a change that can be undone, without touching the factory.
class Draft {
public:
  explicit Draft(const Factory& factory) : factory_(factory) {}

  Change change;
  Verdict verdict;

  void erase(TileRect area, bool everyLayer) {
    area.clippedTo(factory_.bounds()).forEach([&](TilePos at) {
      const std::optional<Placement> machine = factory_.machineAt(at);
      const TileState tile = TileState::of(factory_, at);
      if ((machine && machine->fixed) || tile.ground == Ground::Rack)
        return complain(obstacleText(Obstacle::Fixed, factory_.catalog()));
      if (machine) remove(*machine);
      if (machine || !tile.isBare()) verdict.tiles.push_back(at);
      const bool keepsDeposit = !everyLayer && tile.ground != Ground::Floor;
      if (!machine || everyLayer) setTile(tile, {at, Ground::Floor, keepsDeposit ? tile.deposit : noItem});
    });
  }

  void paint(const TileState& brush) {
    if (const std::string reason = whyNotPainted(brush); !reason.empty()) return skip(brush.at, reason);
    const TileState before = TileState::of(factory_, brush.at);
    TileState after = brush;
    if (brush.deposit == noItem) after.deposit = before.deposit;
    setTile(before, after);
  }

  void paste(const Blueprint& blueprint) {
    for (const TileState& tile : blueprint.tiles) paint(tile);
    SparseGrid<bool> newDeposit;
    for (const TileState& tile : change.after.tiles) newDeposit[tile.at] = tile.deposit != noItem;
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
      if (!tile.isBare()) change.before.tiles.push_back(tile);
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
    if (!factory_.bounds().contains(brush.at)) return obstacleText(Obstacle::OffFloor, catalog);
    const TileState now = TileState::of(factory_, brush.at);
    if (now.isFurniture() || (brush.ground == Ground::Floor && now.ground != Ground::Floor))
      return obstacleText(Obstacle::Solid, catalog);
    const std::optional<Placement> machine = factory_.machineAt(brush.at);
    const bool fits =
        !machine || brush.ground == Ground::Floor || (isBelt(machine->kind) && brush.ground != Ground::Wall);
    return fits ? "" : tr("a machine is in the way");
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
    change.before.tiles.push_back(before);
    change.after.tiles.push_back(after);
  }

  const Factory& factory_;
  SparseGrid<bool> removed_;
};

Draft drafted(const Shift& shift, const FloorEdit& edit) {
  const Factory& factory = shift.factory();
  Draft draft(factory);
  if (!shift.sandbox()) {
    draft.verdict = Verdict::refused(tr("only a sandbox can be rebuilt"));
    return draft;
  }
  switch (edit.kind) {
  case Kind::Erase:
  case Kind::EraseAll: draft.erase(edit.area, edit.kind == Kind::EraseAll); break;
  case Kind::Paint:
    edit.area.clippedTo(factory.bounds()).forEach([&](TilePos at) { draft.paint(edit.brush.movedTo(at)); });
    break;
  case Kind::Paste: draft.paste(movedTo(edit.blueprint, edit.area.first)); break;
  case Kind::Resize: draft.resize(edit.area); break;
  case Kind::SetPower:
    draft.change.before.powered = factory.powered();
    draft.change.after.powered = edit.powerMatters;
  }
  draft.change.joinsPrevious = edit.continuesStroke;
  Verdict& verdict = draft.verdict;
  verdict.allowed = draft.change.before != draft.change.after;
  if (verdict.allowed) verdict.reason.clear();
  if (!verdict.allowed && verdict.reason.empty()) verdict.reason = tr("that would change nothing");
  return draft;
}

} // namespace

std::unique_ptr<Shift> newSandbox(Theme theme) {
  const std::string xml =
      fmt::format(R"(<level format="1" name="Sandbox"><floor width="20" height="20" theme="{}"/></level>)",
                  themeNames[static_cast<std::size_t>(theme)]);
  return std::make_unique<Shift>(levelOf(readLevelText(xml, "sandbox.xml")));
}

std::filesystem::path exampleFactoryFile() { return dataFolder() / "levels/sandbox/ore-to-rocket.xml"; }

std::vector<ItemId> oresOf(const Catalog& catalog) {
  std::vector<ItemId> ores;
  for (std::size_t item = 0; item < catalog.items().size(); ++item)
    if (catalog.items()[item].ore) ores.push_back(static_cast<ItemId>(item));
  return ores;
}

Verdict queryEdit(const Shift& shift, const FloorEdit& edit) { return drafted(shift, edit).verdict; }

Verdict performEdit(Shift& shift, const FloorEdit& edit) {
  Draft draft = drafted(shift, edit);
  // A drag passes over many tiles that have nothing to change, which is no mistake.
  if (draft.verdict.allowed) {
    makeChange(shift.state(), std::move(draft.change));
    shift.state().emit({.kind = Event::Kind::Edited, .at = edit.area.first});
  } else if (!edit.continuesStroke) {
    shift.state().emit({.kind = Event::Kind::Refused, .at = edit.area.first, .text = draft.verdict.reason});
  }
  return draft.verdict;
}

Verdict pipette(Shift& shift, TilePos at) {
  const std::optional<Placement> machine = shift.factory().machineAt(at);
  if (!machine) return Verdict::refused(tr("there is no machine here"));
  Verdict verdict = shift.perform(Action::choose(machine->kind, machine->item));
  if (verdict.allowed && hasFacing(machine->kind))
    shift.perform(Action::turnHeld(quartersBetween(shift.slot().facing, machine->facing)));
  return verdict;
}

} // namespace rush
