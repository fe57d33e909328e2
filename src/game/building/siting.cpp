#include "game/building/siting.h"

#include "base/translate.h"
#include "game/reports/words.h"
#include "game/walking/footing.h"

namespace rush {

Verdict judgeSite(const Factory& factory, const Placement& machine) {
  Verdict verdict{.machine = machine, .tiles = tilesOf(machine)};
  if (machine.kind == MachineKind::Worker) verdict.refuse(tr("machines come from racks"));
  verdict.refuse(whyNotSetting(factory.catalog(), machine.kind, machine.item));
  // An entrance by itself needs what any one-tile machine does.
  const bool entrance = machine.kind == MachineKind::Tunnel && machine.span == 0;
  const Obstacle obstacle =
      factory.obstacleTo(entrance ? Placement{MachineKind::Splitter, machine.at} : machine);
  verdict.refuse(obstacleText(obstacle, factory.catalog()));
  if (factory.machineAt(machine.at) == machine) verdict.refuse(tr("that is already there"));
  return verdict;
}

Verdict judgeGhost(const Factory& factory, const Placement& ghost) {
  Verdict verdict = judgeSite(factory, ghost);
  if (factory.obstacleTo(ghost) == Obstacle::Occupied) verdict = {.machine = ghost, .tiles = verdict.tiles};
  if (ghost.kind == MachineKind::Tunnel && ghost.span == 0)
    verdict.refuse(obstacleText(Obstacle::BadTunnel, factory.catalog()));
  return verdict;
}

std::string whyNotSetting(const Catalog& catalog, MachineKind kind, ItemId item) {
  if (item == noItem) return "";
  if (item >= catalog.items().size()) return tr("there is no such item");
  if (assembles(kind) && catalog.findRecipe(kind, item) == nullptr)
    return trf("the {} has no recipe for {}", machineText(kind, catalog), itemText(item, catalog));
  return "";
}

Placement tidied(Placement machine) {
  const MachineKind kind = machine.kind;
  return {.kind = kind,
          .at = machine.at,
          .facing = hasFacing(kind) ? machine.facing : Facing::North,
          .span = kind == MachineKind::Tunnel ? machine.span : std::uint8_t{0},
          .item = hasItemSetting(kind) ? machine.item : noItem,
          .tuning = machine.tuning.suiting(kind)};
}

} // namespace rush
