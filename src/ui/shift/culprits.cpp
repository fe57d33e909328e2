#include "ui/shift/culprits.h"

#include "base/translate.h"
#include "game/reports/stall.h"
#include "game/reports/words.h"
#include "ui/kit/prose.h"

namespace rush {
namespace {

constexpr float headingHeight = 26;
constexpr float indent = 36;
constexpr Vec margin{14, 8};

float rowHeight(Ui& ui, const Culprit& culprit, float width) {
  return measureProse(ui.kit, culprit.text, width - indent).y + 10;
}

void drawPin(Ui& ui, Vec middle, std::size_t index) {
  ui.canvas.disc(middle, 14, paint::ink);
  ui.canvas.disc(middle, 11.5F, paint::red);
  ui.canvas.text(Box::around(middle, 24, 24), std::to_string(index + 1),
                 {Type::Body, paint::white, Align::Centre});
}

} // namespace

std::vector<Culprit> findCulprits(const Shift& lost) {
  const Factory& factory = lost.factory();
  std::vector<Culprit> culprits;
  for (const Stall& stall : findStalls(factory))
    culprits.push_back({stall.at, trf("{}: {}", capitalised(stalledText(stall, factory)),
                                      statusText(stall.status, factory.catalog()))});
  return culprits;
}

float culpritsHeight(Ui& ui, std::span<const Culprit> culprits, float width) {
  float height = culprits.empty() ? 0 : headingHeight + 2 * margin.y;
  for (const Culprit& culprit : culprits) height += rowHeight(ui, culprit, width - 2 * margin.x);
  return height;
}

void drawCulprits(Ui& ui, Box box, std::span<const Culprit> culprits) {
  if (culprits.empty()) return;
  ui.canvas.fill(box, paint::well, 12);
  box = box.inset(margin.x, margin.y);
  ui.canvas.text(box.cutTop(headingHeight), tr("WHAT HELD IT UP"), {Type::Caption, paint::slate});
  for (std::size_t index = 0; index < culprits.size(); ++index) {
    const Culprit& culprit = culprits[index];
    Box row = box.cutTop(rowHeight(ui, culprit, box.width));
    drawPin(ui, row.cutLeft(indent).corner() + Vec{14, 16}, index);
    drawProse(ui.kit, row.moved(0, 5), culprit.text);
    ui.world.marks.tiles.push_back({{culprit.at, culprit.at}, TileMark::Look::Error});
    drawPin(ui, ui.spotOf(culprit.at, 0.9F) + Vec{0, 3 * ui.sway(0.8F)}, index);
  }
}

} // namespace rush
