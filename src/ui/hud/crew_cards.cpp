#include "ui/hud/crew_cards.h"

#include "base/translate.h"
#include "view/crew_look.h"

namespace rush {

Paint crewPaint(PlayerId player) {
  const std::uint32_t abgr = view::crewColor(player).packed();
  return {(abgr & 0xff) << 16 | (abgr & 0xff00) | (abgr >> 16 & 0xff)};
}

void drawCrewBadge(Canvas& canvas, Vec middle, PlayerId player) {
  canvas.disc(middle, 12, paint::ink);
  canvas.disc(middle, 9.5F, crewPaint(player).mixed(paint::white, 0.2F));
  canvas.text(Box::around(middle, 20, 20), std::to_string(player + 1),
              {Type::Caption, paint::ink, Align::Centre});
}

Held heldBy(FloorView& view, const Shift& shift, PlayerId player) {
  const Slot& slot = shift.player(player).slot;
  const Catalog& catalog = *shift.level().catalog;
  if (slot.holdsItem()) return {trData(catalog.item(slot.cargo).name), view.icon(catalog.item(slot.cargo))};
  if (slot.empty()) return {tr("Nothing")};
  const std::string name = trData(catalog.machine(slot.kind).name);
  const bool counted = !shift.rules().unlimitedStock && (slot.count > 1 || isBelt(slot.kind));
  return {counted ? fmt::format("{} ×{}", name, slot.count) : name, view.icon(slot.kind)};
}

Box crewCardBox(const Canvas& canvas, std::size_t index, float above) {
  constexpr float height = 142;
  Box room = canvas.bounds().inset(hudMargin);
  room.cutBottom(above + (index < 2 ? 0 : height + 10));
  return (index % 2 == 0 ? room.cutLeft(216) : room.cutRight(216)).cutBottom(height);
}

std::optional<Control> drawCrewCard(Kit& kit, Box box, PlayerId player, const Held& held,
                                    std::span<const Prompt> prompts) {
  Box card = box.cutBottom(36, 4);
  kit.canvas.card(card, crewPaint(player).mixed(paint::cream, 0.55F), 12, 2);
  drawCrewBadge(kit.canvas, card.cutLeft(36).middle(), player);
  const Box icon = card.cutRight(36, 2).moved(-4, 0);
  kit.canvas.picture(icon, held.picture);
  drawSymbol(kit.canvas, held.symbol, icon.inset(8));
  kit.canvas.text(card, held.name);
  return drawPromptsIn(kit, box.inset(10, 4), 23, prompts);
}

} // namespace rush
