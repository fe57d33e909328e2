#include "ui/hud/culprits.h"

#include "base/translate.h"
#include "game/reports/words.h"
#include "ui/kit/prose.h"

namespace rush {
namespace {

constexpr float headingHeight = 26;
constexpr float indent = 36;
constexpr Vec margin{14, 8};

float rowHeight(Kit& kit, const Culprit& culprit, float width) {
  return measureProse(kit, culprit.text, width - indent).y + 10;
}

} // namespace

void drawPin(Kit& kit, Vec middle, int number) {
  kit.canvas.disc(middle, 14, paint::ink);
  kit.canvas.disc(middle, 11.5F, paint::red);
  kit.canvas.text(Box::around(middle, 24, 24), std::to_string(number),
                  {Type::Body, paint::white, Align::Centre});
}

Culprit culpritOf(const Stall& stall, const Factory& factory) {
  return {stall.at, trf("{}: {}", capitalised(stalledText(stall, factory)),
                        statusText(stall.status, factory.catalog()))};
}

std::vector<Culprit> findCulprits(const Shift& lost) {
  const Factory& factory = lost.factory();
  std::vector<Culprit> culprits;
  for (const Stall& stall : findStalls(factory)) culprits.push_back(culpritOf(stall, factory));
  return culprits;
}

float culpritsHeight(Kit& kit, std::span<const Culprit> culprits, float width) {
  float height = culprits.empty() ? 0 : headingHeight + 2 * margin.y;
  for (const Culprit& culprit : culprits) height += rowHeight(kit, culprit, width - 2 * margin.x);
  return height;
}

void drawCulprits(FloorView& view, Box box, std::span<const Culprit> culprits) {
  if (culprits.empty()) return;
  view.canvas.fill(box, paint::well, 12);
  box = box.inset(margin.x, margin.y);
  view.canvas.text(box.cutTop(headingHeight), tr("WHAT HELD IT UP"), {Type::Caption, paint::slate});
  for (std::size_t index = 0; index < culprits.size(); ++index) {
    const Culprit& culprit = culprits[index];
    Box row = box.cutTop(rowHeight(view.kit, culprit, box.width));
    drawPin(view.kit, row.cutLeft(indent).corner() + Vec{14, 16}, static_cast<int>(index) + 1);
    drawProse(view.kit, row.moved(0, 5), culprit.text);
    view.mark(culprit.at, TileMark::Look::Error);
    drawPin(view.kit, view.spotOf(culprit.at, 0.9F) + Vec{0, 3 * view.kit.sway(0.8F)},
            static_cast<int>(index) + 1);
  }
}

} // namespace rush
