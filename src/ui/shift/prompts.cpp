#include "ui/shift/prompts.h"

#include "game/shift.h"
#include "game/translate.h"
#include "ui/kit/key_caps.h"
#include "ui/kit/prose.h"

namespace rush {

std::optional<Control> drawPrompts(Ui& ui, std::span<const Prompt> prompts, float above) {
  constexpr float capHeight = 29;
  constexpr float rowHeight = 37;
  const bool byPointer = ui.kit.manner().device == Device::Pointer;
  const auto capFor = [&](const Prompt& prompt) {
    return byPointer && prompt.control == Control::Use ? Cap{.symbol = prompt.button}
                                                       : capOf(ui.kit, prompt.control);
  };
  float capsWidth = capHeight;
  float labelsWidth = 84;
  for (const Prompt& prompt : prompts) {
    capsWidth = std::max(capsWidth, capWidth(ui.canvas, capFor(prompt), capHeight));
    labelsWidth = std::max(labelsWidth, ui.canvas.textWidth(prompt.label, Type::Body) + 4);
  }
  Box area = ui.canvas.bounds().inset(hudMargin + 8, hudMargin + 2).cutRight(capsWidth + 10 + labelsWidth);
  area.cutBottom(above);
  area = area.cutBottom(rowHeight * prompts.size());
  if (!prompts.empty()) ui.canvas.fill(area.inset(-10, -5), paint::ink.faded(0.72F), 14);

  std::optional<Control> clicked;
  for (const Prompt& prompt : prompts) {
    Box row = area.cutTop(rowHeight);
    const Touch touch = prompt.clickable ? ui.kit.touch(row, {.focusable = false}) : Touch{};
    if (touch.clicked) clicked = prompt.control;
    Cap cap = capFor(prompt);
    if (touch.lit || ui.kit.input()[prompt.control].held) cap.paint = paint::yellow;
    const float width = capWidth(ui.canvas, cap, capHeight);
    drawCap(ui.canvas, row.cutLeft(capsWidth, 10).cutRight(width).centred(width, capHeight), cap);
    ui.canvas.text(row, prompt.label, {.paint = touch.lit ? paint::yellow : paint::cream});
  }
  return clicked;
}

bool toolButton(Ui& ui, Box box, Symbol symbol, Control control, bool on) {
  const ControlInfo& info = infoOf(control);
  return ui.kit.button(box, {},
                       {.paint = on ? paint::orange : paint::cream,
                        .symbol = symbol,
                        .rules = {.focusable = false},
                        .tip = fmt::format("{} {{{}}}", tr(info.name), info.id)});
}

void drawBanner(Ui& ui, std::string_view text) {
  const Vec size = measureProse(ui.kit, text, ui.canvas.bounds().width - 640) + Vec{41, 14};
  const Box box{(ui.canvas.bounds().width - size.x) / 2, hudMargin - 6, size.x, size.y};
  ui.canvas.fill(box, paint::ink.faded(0.9F), 18);
  drawProse(ui.kit, box.inset(20, 7), text, {Type::Body, paint::cream, Align::Centre});
}

Box speechBox(Ui& ui, Vec tip, std::string_view text, Type type, float widest) {
  const Vec size = measureProse(ui.kit, text, widest, type) + Vec{25, 12};
  return Box::around(tip - Vec{0, 14 + size.y / 2}, size.x, size.y).keptInside(ui.canvas.bounds().inset(10));
}

Box characterBox(const Ui& ui, const Shift& shift) {
  const CharacterPose pose = shift.characterPose();
  const Vec feet = ui.spotOf(FloorPoint{pose.x, pose.y});
  const Vec top = ui.spotOf(FloorPoint{pose.x, pose.y}, shift.slot().empty() ? 1.7F : 2.4F);
  const float width = 0.9F * ui.renderer.camera().pixelsPerTile() / ui.canvas.scale();
  return {feet.x - width / 2, top.y, width, feet.y - top.y};
}

void drawSpeech(Ui& ui, Vec tip, std::string_view text, Paint paint, Type type, float widest) {
  drawSpeech(ui, speechBox(ui, tip, text, type, widest), tip, text, paint, type);
}

void drawSpeech(Ui& ui, Box box, Vec tip, std::string_view text, Paint paint, Type type) {
  const bool tipInSight = ui.canvas.bounds().contains(tip);
  ui.canvas.bubble(box, tipInSight ? tip : box.middle(), paint);
  drawProse(ui.kit, box.inset(12, 6), text, {type, paint::ink, Align::Centre});
}

} // namespace rush
