#include "ui/hud/recipe_branches.h"

#include "base/translate.h"
#include "ui/hud/recipes.h"
#include "ui/kit/prompts.h"

namespace rush {

std::vector<Branch> recipeTreeIn(const Level& level, ItemId item) {
  return recipeTree(*level.catalog, item, level.isSandbox() ? Ways() : waysToGet(level));
}

void drawBranches(FloorView& view, Box box, float rowHeight, std::span<const Branch> branches,
                  const Catalog& catalog) {
  const bool named = box.width > 300;
  const float indent = rowHeight * (named ? 0.7F : 0.5F);
  const Type type = named ? Type::Body : Type::Caption;
  std::vector<float> parentsBottoms;
  for (const Branch& branch : branches) {
    Box row = box.cutTop(rowHeight);
    row.cutLeft(indent * static_cast<float>(branch.depth));
    if (branch.depth > 0) {
      const Vec elbow{row.x - indent + rowHeight * 0.3F, row.middle().y};
      view.canvas.stroke(
          std::array{Vec{elbow.x, parentsBottoms[branch.depth - 1]}, elbow, Vec{row.x, elbow.y}},
          paint::slate, 2);
    }
    parentsBottoms.resize(branch.depth);
    parentsBottoms.push_back(row.bottom());

    const Item& item = catalog.item(branch.item);
    view.canvas.picture(row.cutLeft(rowHeight, 4), view.icon(item));
    Box machines = row.cutRight(named ? 210 : 62);
    if (branch.recipe != nullptr) {
      view.canvas.picture(machines.cutLeft(rowHeight, 2), view.icon(branch.recipe->machine));
      const std::string count = fmt::format("×{:.3g}", std::ceil(branch.machines * 10 - 1e-6) / 10);
      view.canvas.text(machines,
                       named ? trData(catalog.machine(branch.recipe->machine).name) + ' ' + count : count,
                       {type});
    }
    view.canvas.text(named ? row.cutRight(130, 8) : row,
                     named ? trf("{:.0f} a minute", branch.perMinute) : trf("{:.0f}/min", branch.perMinute),
                     {type, named ? paint::slate : paint::ink});
    if (named) view.canvas.text(row, trData(item.name), {type});
  }
}

void PinnedRecipe::draw(FloorView& view, const Level& level) {
  const ItemId item = view.pinned.level == level.id ? level.catalog->findItem(view.pinned.item) : noItem;
  if (item == noItem) return;
  if (std::exchange(item_, item) != item) branches_ = recipeTreeIn(level, item);
  constexpr std::size_t mostRows = 9;
  constexpr float rowHeight = 24;
  const std::size_t rows = std::min(branches_.size(), mostRows);
  Box room = view.canvas.bounds().inset(hudMargin);
  room.cutRight(232);
  Box box = room.cutRight(200).cutTop(36 + rowHeight * static_cast<float>(rows)).moved(0, 56);
  const Canvas::Effect fade(view.canvas, box.middle(), 1, box.contains(view.kit.input().pointer) ? 0.35F : 1);
  view.canvas.card(box, paint::cream, 12);
  box = box.inset(10, 7);
  const Box heading = box.cutTop(20, 2);
  view.canvas.text(heading, trData(level.catalog->item(item).name), {Type::Caption, paint::slate});
  if (rows < branches_.size())
    view.canvas.text(heading, fmt::format("+{}", branches_.size() - rows),
                     {Type::Caption, paint::slate, Align::Right});
  drawBranches(view, box, rowHeight, std::span(branches_).first(rows), *level.catalog);
}

} // namespace rush
