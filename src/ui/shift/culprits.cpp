#include "ui/shift/culprits.h"

#include "game/translate.h"
#include "game/verify.h"
#include "game/words.h"
#include "ui/kit/prose.h"

namespace rush {
namespace {

constexpr std::size_t mostCulprits = 3;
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
  const Catalog& catalog = lost.factory().catalog();
  std::vector<Culprit> culprits;
  EventReader reader;
  for (const Event& event : reader.read(lost.events()))
    if (event.kind == Event::Kind::Rejected && event.tick <= lost.elapsed() &&
        lost.elapsed() - event.tick < 10 * ticksPerSecond)
      culprits = {{event.at, tr("This door was sent things that were not ordered")}};
  for (const Stall& stall : findStalls(lost.factory()))
    culprits.push_back(
        {stall.at, trf("{}: {}", stall.kind ? trData(catalog.machine(*stall.kind).name) : tr("Intake"),
                       statusText(stall.status, catalog))});
  culprits.resize(std::min(culprits.size(), mostCulprits));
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
