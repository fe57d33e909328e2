#include "ui/hud/recipe_row.h"

#include "base/translate.h"

namespace rush {

ItemId drawRecipe(FloorView& view, Box box, const Recipe& recipe, const Catalog& catalog) {
  constexpr float signWidth = 16;
  const float cells = static_cast<float>(recipe.needs.size()) + 2;
  const float cellWidth = std::min(96.F, (box.width - 12 - signWidth * (cells - 1)) / cells);
  view.canvas.fill(box, paint::well, 12);
  box = box.centred(cellWidth * cells + signWidth * (cells - 1), box.height - 4);

  const auto cell = [&](const Picture& picture, const std::string& name, std::int64_t count) {
    Box place = box.cutLeft(cellWidth);
    view.canvas.text(place.cutBottom(17).inset(-6, 0), name, {Type::Caption, paint::ink, Align::Centre});
    const Box icon = place.centred(place.height + 4, place.height + 4);
    view.canvas.picture(icon, picture);
    if (count < 2) return;
    const std::string times = fmt::format("×{}", count);
    const Box tag{icon.right() - 14, icon.y + 2, view.canvas.textWidth(times, Type::Caption) + 8, 17};
    view.canvas.fill(tag, paint::ink, 8);
    view.canvas.text(tag, times, {Type::Caption, paint::cream, Align::Centre});
  };
  const auto sign = [&](Symbol symbol) {
    drawSymbol(view.canvas, symbol, box.cutLeft(signWidth).moved(0, -7), paint::slate);
  };
  ItemId pointedAt = noItem;
  const auto itemCell = [&](ItemId item, std::int64_t count) {
    if (Box{box}.cutLeft(cellWidth).contains(view.kit.input().pointer)) pointedAt = item;
    cell(view.icon(catalog.item(item)), trData(catalog.item(item).name), count);
  };
  for (const ItemCount& need : recipe.needs) {
    itemCell(need.item, need.count);
    sign(&need == &recipe.needs.back() ? Symbol::Arrow : Symbol::Plus);
  }
  const double seconds = static_cast<double>(recipe.time) / ticksPerSecond;
  cell(view.icon(recipe.machine), trf("{}, {:.3g} s", trData(catalog.machine(recipe.machine).name), seconds),
       1);
  sign(Symbol::Arrow);
  itemCell(recipe.makes, recipe.count);
  return pointedAt;
}

} // namespace rush
