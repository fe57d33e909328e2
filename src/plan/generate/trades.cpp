#include "plan/generate/trades.h"

#include "base/files.h"
#include "base/text.h"
#include "level/read/reader.h"
#include "level/starter.h"

namespace rush::generate {

std::string Novelty::id() const { return fileNameFor(name); }

NewTag Novelty::catalogTag() const {
  const char* time = isLineRobot(machine) ? "1.5" : assembles(machine) ? "3" : "2";
  NewTag recipe{"recipe", {{"machine", std::string(machineId(machine))}, {"makes", id()}, {"time", time}}};
  const std::vector<std::string_view> items = splitWords(needs);
  for (auto item = items.begin(); item != items.end(); ++item) {
    if (std::find(items.begin(), item, *item) != item) continue;
    NewTag& need = recipe.children.emplace_back(NewTag{"needs", {{"item", std::string(*item)}}});
    if (const auto count = std::ranges::count(items, *item); count > 1)
      need.set("count", std::to_string(count));
  }
  const NewTag item{"item", {{"id", id()}, {"name", std::string(name)}, {"color", std::string(color)}}};
  return {"catalog", {}, {item, recipe}};
}

const std::vector<Trade>& trades() {
  using enum MachineKind;
  static const std::vector<Trade> all{
      {Theme::Sawmill,
       "mill",
       1,
       8,
       "plank panel charcoal crate window",
       {{"Jigsaw", "#f0524f", Slicer, "panel"},
        {"Pencil", "#ffd23f", Combiner, "plank charcoal"},
        {"Birdhouse", "#58c95e", Combiner, "crate plank"},
        {"Barbecue kit", "#ff9a2e", Combiner, "crate charcoal"},
        {"Sandpit", "#3d8bfd", Combiner, "crate sand"},
        {"Garden shed", "#2f9e5b", Assembler, "panel panel window brick"}},
       {"log-pile log-pile", "plank-stack plank-stack", "sawhorse workbench toolchest", "pallets crates",
        "plank-stack sawhorse", "log-pile log-pile log-pile", "forklift pallets"}},
      {Theme::Quarry,
       "cutting shed",
       1,
       9,
       "gravel sand glass brick window",
       {{"Garden gnome", "#f0524f", Slicer, "brick"},
        {"Marble", "#9b6bdf", Press, "glass"},
        {"Hourglass kit", "#ffd23f", Combiner, "glass sand"},
        {"Fish tank", "#2fc4b2", Combiner, "glass gravel"},
        {"Pizza oven", "#ff9a2e", Combiner, "brick charcoal"},
        {"Greenhouse", "#58c95e", Assembler, "window window brick panel"}},
       {"boulder boulder", "sacks sacks", "mine-cart mine-cart", "lamp boulder", "workbench toolchest",
        "sacks pallets drums", "boulder mine-cart lamp"}},
      {Theme::Foundry,
       "foundry",
       1,
       10,
       "iron plate gear steel copper wire motor",
       {{"Bedspring", "#f48fc0", Press, "wire"},
        {"Kettle", "#f0524f", Combiner, "plate copper"},
        {"Doorbell", "#ffd23f", Combiner, "gear wire"},
        {"Wheelbarrow", "#58c95e", Combiner, "steel crate"},
        {"Lawnmower", "#2f9e5b", Combiner, "motor plate"},
        {"Cuckoo clock", "#9a6238", Assembler, "gear gear crate wire"}},
       {"crucible crucible", "ingots ingots", "anvil toolchest", "drums drums", "mine-cart ingots",
        "crucible anvil lamp", "forklift crates"}},
      {Theme::Cleanroom,
       "lab",
       2,
       10,
       "plastic silicon wafer chip glass wire",
       {{"Rubber duck", "#ffd23f", Press, "plastic"},
        {"Light bulb", "#f3d9a4", Combiner, "glass wire"},
        {"Solar panel", "#3d8bfd", Combiner, "wafer glass"},
        {"Calculator", "#5f8799", Combiner, "chip plastic"},
        {"Radio", "#f0524f", Assembler, "wafer wire wire panel"},
        {"Toy robot", "#9b6bdf", Assembler, "chip gear gear plastic"}},
       {"server server server", "microscope desk", "gas-bottles gas-bottles", "server console",
        "microscope microscope", "crates crates", "desk lamp plant"}},
      {Theme::Launch,
       "hangar",
       3,
       10,
       "rod hull engine guidance fuel rocket",
       {{"Space helmet", "#eef1f6", Combiner, "glass plastic"},
        {"Firework", "#f48fc0", Combiner, "fuel panel"},
        {"Jet pack", "#ff9a2e", Combiner, "fuel plate"},
        {"Satellite", "#ffd23f", Assembler, "wafer wafer plate wire"},
        {"Moon rover", "#a9c4cf", Assembler, "motor plate plate glass"}},
       {"fuel-tank fuel-tank", "console console", "dish lamp", "gas-bottles drums", "console desk server",
        "fuel-tank gas-bottles", "forklift crates"}}};
  return all;
}

std::shared_ptr<const Catalog> catalogWith(const Novelty* novelty) {
  Document document(emptyLevel("level.xml"), "level.xml");
  DocumentEdit edit(document);
  if (novelty != nullptr) edit.add(document.root(), novelty->catalogTag());
  edit.commit();
  return levelOf(readLevelText(document.bytes()))->catalog;
}

} // namespace rush::generate
