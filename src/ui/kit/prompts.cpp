#include "ui/kit/prompts.h"

#include "base/translate.h"
#include "ui/kit/key_caps.h"
#include "ui/kit/prose.h"

namespace rush {

std::optional<Control> drawPrompts(Kit& kit, std::span<const Prompt> prompts) {
  return drawPromptsIn(kit, kit.canvas.bounds().inset(hudMargin + 8, hudMargin + 2),
                       prompts.size() > 6 ? 31 : 37, prompts);
}

std::optional<Control> drawPromptsIn(Kit& kit, Box room, float rowHeight, std::span<const Prompt> prompts) {
  const float capHeight = std::max(19.F, rowHeight - 8);
  const Type type = rowHeight < 30 ? Type::Caption : Type::Body;
  const bool byPointer = kit.manner().device == Device::Pointer;
  std::vector<Prompt> fitting(prompts.begin(), prompts.end());
  const auto rows = static_cast<std::size_t>(room.height / rowHeight);
  if (byPointer && fitting.size() > rows)
    std::erase_if(fitting,
                  [](const Prompt& each) { return !each.clickable && each.control != Control::Use; });
  prompts = std::span(fitting).first(byPointer ? fitting.size() : std::min(rows, fitting.size()));
  const auto capFor = [&](const Prompt& prompt) {
    return byPointer && prompt.control == Control::Use ? Cap{.symbol = prompt.button}
                                                       : capOf(kit, prompt.control);
  };
  float capsWidth = capHeight;
  float labelsWidth = 84;
  for (const Prompt& prompt : prompts) {
    capsWidth = std::max(capsWidth, capWidth(kit.canvas, capFor(prompt), capHeight));
    labelsWidth = std::max(labelsWidth, kit.canvas.textWidth(prompt.label, type) + 4);
  }
  Box area = room.cutRight(type == Type::Body ? capsWidth + 10 + labelsWidth : room.width);
  area = area.cutBottom(rowHeight * prompts.size());
  if (!prompts.empty()) kit.canvas.fill(area.inset(-10, -5), paint::ink.faded(0.72F), 14);

  std::optional<Control> clicked;
  for (const Prompt& prompt : prompts) {
    Box row = area.cutTop(rowHeight);
    const Touch touch = prompt.clickable ? kit.touch(row, {.focusable = false}) : Touch{};
    if (touch.clicked) clicked = prompt.control;
    Cap cap = capFor(prompt);
    if (touch.lit || kit.input()[prompt.control].held) cap.paint = paint::yellow;
    const float width = capWidth(kit.canvas, cap, capHeight);
    drawCap(kit.canvas, row.cutLeft(capsWidth, 10).cutRight(width).centred(width, capHeight), cap);
    kit.canvas.text(row, prompt.label, {.type = type, .paint = touch.lit ? paint::yellow : paint::cream});
  }
  return clicked;
}

bool toolButton(Kit& kit, Box box, Symbol symbol, Control control, bool on) {
  const ControlInfo& info = infoOf(control);
  return kit.button(box, {},
                    {.paint = on ? paint::orange : paint::cream,
                     .symbol = symbol,
                     .rules = {.focusable = false},
                     .tip = fmt::format("{} {{{}}}", tr(info.name), info.id)});
}

void drawBanner(Kit& kit, std::string_view text, float lowered) {
  const Vec size = measureProse(kit, text, kit.canvas.bounds().width - 640) + Vec{41, 14};
  const Box box{(kit.canvas.bounds().width - size.x) / 2, hudMargin - 6 + lowered, size.x, size.y};
  kit.canvas.fill(box, paint::ink.faded(0.9F), 18);
  drawProse(kit, box.inset(20, 7), text, {Type::Body, paint::cream, Align::Centre});
}

} // namespace rush
