#include "game/sandbox.h"

#include "base/data_folder.h"
#include "level/read/reader.h"
#include "level/xml/grammar.h"

#include <algorithm>
#include <fmt/format.h>

namespace rush {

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
  std::ranges::stable_sort(ores, {}, [&](ItemId ore) { return catalog.item(ore).place; });
  return ores;
}

bool pipette(Shift& shift, PlayerId player, TilePos at) {
  const std::optional<Placement> machine = shift.factory().machineAt(at);
  if (!machine || !shift.perform(Action::choose(machine->kind, machine->item).by(player)).allowed)
    return false;
  if (hasTuning(machine->kind)) shift.perform(Action::tuneHeld(machine->tuning).by(player));
  if (hasFacing(machine->kind))
    shift.perform(
        Action::turnHeld(quartersBetween(shift.player(player).slot.facing, machine->facing)).by(player));
  return true;
}

} // namespace rush
