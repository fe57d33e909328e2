#include "ui/shift/recipes.h"

#include "game/translate.h"

#include <map>

namespace rush {
namespace {

/// Each item that can be had, with the recipe that gets it in the fewest steps. A source's item has none.
std::map<ItemId, const Recipe*> waysToGet(const Level& level) {
  std::map<ItemId, const Recipe*> ways;
  std::set<MachineKind> machines;
  for (const IntakePlan& intake : level.floor.intakes)
    for (const ItemId item : intake.items) ways[item];
  for (const Deposit& deposit : level.floor.deposits) ways[deposit.item];
  const auto have = [&](MachineKind kind, ItemId item) {
    machines.insert(kind);
    if (kind == MachineKind::Node && item != noItem) ways[item];
  };
  for (const Rack& rack : level.racks) have(rack.machine, rack.item);
  for (const Placement& machine : level.machines)
    have(machine.kind == MachineKind::Worker ? machine.job : machine.kind, machine.item);

  for (std::size_t before = 0; before != ways.size();) {
    before = ways.size();
    std::map<ItemId, const Recipe*> found;
    for (const Recipe& recipe : level.catalog->recipes())
      if (machines.contains(recipe.machine) &&
          std::all_of(recipe.needs.begin(), recipe.needs.end(),
                      [&](ItemCount need) { return ways.contains(need.item); }))
        found.emplace(recipe.makes, &recipe);
    ways.merge(found);
  }
  return ways;
}

void addChain(ItemId item, const std::map<ItemId, const Recipe*>& ways, std::vector<const Recipe*>& chain) {
  const auto way = ways.find(item);
  if (way == ways.end() || !way->second || std::find(chain.begin(), chain.end(), way->second) != chain.end())
    return;
  for (const ItemCount& need : way->second->needs) addChain(need.item, ways, chain);
  chain.push_back(way->second);
}

} // namespace

std::set<ItemId> itemsInPlay(const Level& level) {
  std::set<ItemId> items;
  for (const auto& way : waysToGet(level)) items.insert(way.first);
  for (const Order& order : level.orders)
    for (const ItemCount& line : order.lines) items.insert(line.item);
  return items;
}

std::vector<const Recipe*> recipeChain(const Level& level) {
  const std::map<ItemId, const Recipe*> ways = waysToGet(level);
  std::vector<const Recipe*> chain;
  for (const Order& order : level.orders)
    for (const ItemCount& line : order.lines) addChain(line.item, ways, chain);
  return chain;
}

ItemId drawRecipe(Ui& ui, Box box, const Recipe& recipe, const Catalog& catalog) {
  constexpr float signWidth = 16;
  const float cells = static_cast<float>(recipe.needs.size()) + 2;
  const float cellWidth = std::min(96.F, (box.width - 12 - signWidth * (cells - 1)) / cells);
  ui.canvas.fill(box, paint::sand.mixed(paint::cream, 0.4F), 12);
  box = box.centred(cellWidth * cells + signWidth * (cells - 1), box.height - 4);

  const auto cell = [&](const Picture& picture, const std::string& name, std::int64_t count) {
    Box place = box.cutLeft(cellWidth);
    ui.canvas.text(place.cutBottom(17).inset(-6, 0), name, {Type::Caption, paint::ink, Align::Centre});
    const Box icon = place.centred(place.height + 4, place.height + 4);
    ui.canvas.picture(icon, picture);
    if (count < 2) return;
    const std::string times = fmt::format("×{}", count);
    const Box tag{icon.right() - 14, icon.y + 2, ui.canvas.textWidth(times, Type::Caption) + 8, 17};
    ui.canvas.fill(tag, paint::ink, 8);
    ui.canvas.text(tag, times, {Type::Caption, paint::cream, Align::Centre});
  };
  const auto sign = [&](Symbol symbol) {
    drawSymbol(ui.canvas, symbol, box.cutLeft(signWidth).moved(0, -7), paint::slate);
  };
  ItemId pointedAt = noItem;
  const auto itemCell = [&](ItemId item, std::int64_t count) {
    if (Box{box}.cutLeft(cellWidth).contains(ui.kit.input().pointer)) pointedAt = item;
    cell(ui.icon(catalog.item(item)), trData(catalog.item(item).name), count);
  };
  for (const ItemCount& need : recipe.needs) {
    itemCell(need.item, need.count);
    sign(&need == &recipe.needs.back() ? Symbol::Arrow : Symbol::Plus);
  }
  const double seconds = static_cast<double>(recipe.time) / ticksPerSecond;
  cell(ui.icon(recipe.machine), trf("{}, {:.3g} s", trData(catalog.machine(recipe.machine).name), seconds),
       1);
  sign(Symbol::Arrow);
  itemCell(recipe.makes, recipe.count);
  return pointedAt;
}

} // namespace rush
