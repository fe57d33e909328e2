#include "ui/tools/item_strip.h"

#include "base/translate.h"
#include "ui/hud/crew_cards.h"
#include "ui/hud/tunings.h"
#include "ui/kit/key_caps.h"

#include <algorithm>

namespace rush {

ItemStrip::ItemStrip(ItemQuestion question) : question_(std::move(question)) {
  std::vector<ItemId>& items = question_.items;
  if (question_.kind != MachineKind::Node || items.empty()) items.push_back(noItem);
  const auto current = std::ranges::find(items, question_.current);
  index_ = question_.current == noItem || current == items.end() ? 0 : current - items.begin();
}

void ItemStrip::step(int way) {
  if (!hasItemSetting(question_.kind)) return stepTuning(way);
  index_ = (index_ + question_.items.size() + way) % question_.items.size();
}

void ItemStrip::stepTuning(int way) {
  const std::vector<Tuning> tunings = tuningsOf(question_.kind, question_.tuning);
  if (tunings.empty()) return step(way);
  const std::size_t now = std::ranges::find(tunings, question_.tuning) - tunings.begin();
  question_.tune(question_.tuning = tunings[(now + tunings.size() + way) % tunings.size()]);
}

void ItemStrip::choose() {
  if (hasItemSetting(question_.kind)) question_.choose(question_.items[index_]);
  done_ = true;
}

void ItemStrip::act(const Input& input) {
  if (input[Control::WalkLeft].repeated) step(-1);
  if (input[Control::WalkRight].repeated) step(1);
  if (input[Control::WalkUp].repeated) stepTuning(-1);
  if (input[Control::WalkDown].repeated) stepTuning(1);
  if (input[Control::Use].pressed) choose();
  done_ |= input[Control::Lift].pressed || input[Control::Pause].pressed || input[Button::Right].released;
}

void ItemStrip::widgets(FloorView& view, Box box, PlayerId player) {
  Kit& kit = view.kit;
  kit.panel(box, crewPaint(player).mixed(paint::cream, 0.7F));
  drawCrewBadge(kit.canvas, box.corner() + Vec{8, 6}, player);
  box = box.inset(12, 8);
  const Box buttons = box.cutBottom(28, 6).moved(0, -4);
  const ItemId item = question_.items[index_];
  const char* none = hasItemSetting(question_.kind) ? noItemLabel(question_.kind) : "";
  if (hasTuning(question_.kind) &&
      kit.button(box.cutTop(20, 6).inset(8, 0),
                 trf("{}: {}", tuningLabel(question_.kind), tuningText(question_.tuning)),
                 {.symbol = Symbol::Down, .type = Type::Caption, .rules = {.focusable = false}}))
    stepTuning(1);
  kit.canvas.text(box.cutBottom(24), item == noItem ? none : trData(question_.catalog->item(item).name),
                  {.align = Align::Centre});
  if (item != noItem)
    kit.canvas.picture(box.centred(box.height, box.height), view.icon(question_.catalog->item(item)));
  const TouchRules byPointer{.focusable = false};
  if (kit.button(box.cutLeft(30).centred(30, 30), {}, {.symbol = Symbol::Left, .rules = byPointer})) step(-1);
  if (kit.button(box.cutRight(30).centred(30, 30), {}, {.symbol = Symbol::Right, .rules = byPointer}))
    step(1);
  const auto button = [&](Box place, Symbol symbol, Paint paint, Control control) {
    const bool clicked = kit.button(place, {}, {.paint = paint, .symbol = symbol, .rules = byPointer});
    if (kit.manner().device != Device::Pointer) drawCap(kit, place.inset(4), control);
    return clicked;
  };
  if (button(buttons.column(0, 2, 12), Symbol::Check, paint::green, Control::Use)) choose();
  done_ |= button(buttons.column(1, 2, 12), Symbol::Cross, paint::white, Control::Lift);
}

} // namespace rush
