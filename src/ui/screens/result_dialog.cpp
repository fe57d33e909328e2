#include "ui/screens/result_dialog.h"

#include "game/help.h"
#include "game/translate.h"
#include "game/verify.h"
#include "game/words.h"
#include "ui/kit/prose.h"
#include "ui/screens/ending_screen.h"
#include "ui/screens/hint_dialog.h"
#include "ui/screens/shift_screen.h"
#include "ui/screens/watch_screen.h"
#include "ui/shift/awards.h"
#include "ui/shift/confetti.h"

namespace rush {

ResultDialog::ResultDialog(ShiftScreen& page, const LevelRecord& before)
    : page_(page), shift_(page.shift()), before_(before) {
  if (shift_->phase() == Phase::Won) {
    par_ = parOf(shift_->sharedLevel());
    return;
  }
  std::vector<std::string> stalls = findStalls(shift_->factory());
  stalls.resize(std::min<std::size_t>(stalls.size(), 3));
  for (std::string& stall : stalls) stalls_ += (stalls_.empty() ? "" : "\n") + asSentence(std::move(stall));
}

void ResultDialog::frame(Ui& ui) {
  age_ += ui.seconds();
  if (shift_->phase() == Phase::Won)
    drawWin(ui);
  else
    drawLoss(ui);
}

void ResultDialog::drawWin(Ui& ui) {
  Box box = card(ui, {620, 342}, tr("Shift complete!"), paint::green);
  const Box footer = box.cutBottom(36, 20);
  const Box buttons = box.cutBottom(50, 22);
  drawAwards(ui, box.cutLeft(190, 20));
  drawFigures(ui, box);

  const std::optional<CoursePlace>& place = page_.place();
  const char* onward = !place                               ? tr("Done")
                       : place->course->after(place->index) ? tr("Next level")
                                                            : tr("Clock out");
  if (ui.kit.button(buttons.column(0, 2, 20), tr("Play again"),
                    {.symbol = Symbol::Anticlockwise, .shortcut = Control::Rotate})) {
    ui.screens.pop();
    page_.retry(ui);
  }
  if (ui.kit.button(buttons.column(1, 2, 20), onward,
                    {.paint = paint::green, .symbol = Symbol::Play, .rules = {.preferred = true}}))
    goOn(ui);
  drawFooter(ui, footer);
  if (shift_->result().medal == Medal::Gold) drawConfetti(ui, age_);
}

void ResultDialog::goOn(Ui& ui) const {
  ui.screens.popPage();
  const std::optional<CoursePlace>& place = page_.place();
  if (!place) return;
  if (const std::optional<std::size_t> next = place->course->after(place->index))
    openLevelOf(ui, {place->course, *next});
  else
    ui.screens.open<EndingScreen>(place->course, page_.shift());
}

void ResultDialog::drawAwards(Ui& ui, Box box) const {
  const Result result = shift_->result();
  const Vec middle = box.cutTop(128).middle();
  {
    const Canvas::Effect popIn(ui.canvas, middle, ui.entrance(age_ - 0.25F) * (1 + 0.02F * ui.sway(0.6F)));
    drawMedal(ui.canvas, middle, 56, result.medal);
    if (result.medal == Medal::None)
      drawSymbol(ui.canvas, Symbol::Check, Box::around(middle, 60, 60), paint::teal);
  }
  if (result.workerPosts > 0) {
    const Vec badge = middle + Vec{58, 36};
    const Canvas::Effect popIn(ui.canvas, badge, ui.entrance(age_ - 0.55F));
    drawSafetyBadge(ui.canvas, badge, 25, result.safetyBadge);
  }
  ui.canvas.text(box.cutTop(36), shift_->relaxed() ? tr("Relaxed") : nameOf(result.medal),
                 {Type::Heading, paint::ink, Align::Centre});
  const Lettering note{Type::Caption, paint::slate, Align::Centre};
  const std::optional<Medals>& times = shift_->level().medals;
  if (times && result.medal != Medal::None && result.medal != Medal::Gold) {
    const bool silver = result.medal == Medal::Silver;
    ui.canvas.text(box.cutTop(20),
                   trf("{} within {}", nameOf(silver ? Medal::Gold : Medal::Silver),
                       clockText(silver ? times->gold : times->silver)),
                   note);
  }
  if (result.workerPosts > 0)
    ui.canvas.text(box.cutTop(20),
                   result.safetyBadge ? tr("Everyone went home safe") : tr("A post still has no robot"),
                   note);
}

void ResultDialog::drawFigures(Ui& ui, Box box) const {
  const Result result = shift_->result();
  const auto cells = [&](Box row, std::string_view name, const std::array<std::string, 3>& values,
                         Type type) {
    ui.canvas.text(row.cutLeft(132).inset(12, 0), name);
    for (int index = 0; index < 3; ++index)
      ui.canvas.text(row.column(index, 3, 0), values[index],
                     {index == 0 || type == Type::Caption ? type : Type::Body,
                      index == 0 ? paint::ink : paint::slate, Align::Centre});
  };
  cells(box.cutTop(26, 2), "", {tr("YOU"), tr("PAR"), tr("BEST")}, Type::Caption);
  const auto figure = [&](std::string_view name, auto Result::*field, std::optional<std::int64_t> best,
                          auto text) {
    const Box row = box.cutTop(50, 10);
    const std::int64_t value = result.*field;
    const bool record = best && value < *best && !shift_->relaxed();
    ui.canvas.fill(
        row, record ? paint::yellow.mixed(paint::cream, 0.55F) : paint::sand.mixed(paint::cream, 0.4F), 12);
    cells(row, name, {text(value), par_ ? text((*par_).*field) : "-", best ? text(*best) : "-"}, Type::Label);
    if (!record) return;
    const Box tag =
        Box::around({row.x + 178, row.y}, ui.canvas.textWidth(tr("New best!"), Type::Caption) + 16, 19);
    ui.canvas.fill(tag, paint::ink, 9);
    ui.canvas.text(tag, tr("New best!"), {Type::Caption, paint::yellow, Align::Centre});
  };
  figure(tr("Time"), &Result::time, before_.bestTime,
         [](std::int64_t ticks) { return clockText(static_cast<Tick>(ticks), true); });
  figure(tr("Machines"), &Result::machines, before_.fewestMachines,
         [](std::int64_t count) { return std::to_string(count); });
  figure(tr("Tiles walked"), &Result::walked, before_.shortestWalk,
         [](std::int64_t units) { return fmt::format("{:.1f}", static_cast<double>(units) / unitsPerTile); });
}

void ResultDialog::drawLoss(Ui& ui) {
  constexpr float width = 620;
  const std::string reason = asSentence(shift_->lossReason());
  const float stallsHeight = stalls_.empty() ? 0 : measureProse(ui.kit, stalls_, width - 32).y + 44;
  Box box = card(ui, {width, measureProse(ui.kit, reason, width, Type::Label).y + stallsHeight + 200},
                 tr("Shift lost"), paint::red);
  const Box footer = box.cutBottom(36, 18);
  const Box helps = box.cutBottom(36, 20);
  const Box buttons = box.cutBottom(50, 22);
  box.cutTop(drawProse(ui.kit, box, reason, {Type::Label, paint::ink, Align::Centre}), 14);
  if (!stalls_.empty()) {
    ui.canvas.fill(box, paint::sand.mixed(paint::cream, 0.4F), 12);
    box = box.inset(16, 8);
    ui.canvas.text(box.cutTop(22), tr("WHAT HELD IT UP"), {Type::Caption, paint::slate});
    drawProse(ui.kit, box, stalls_);
  }

  const std::optional<std::size_t> order = checkpointOrder(*shift_);
  bool again = ui.kit.button(buttons.column(0, order ? 2 : 1, 20), tr("Start again"),
                             {.paint = order ? paint::white : paint::green,
                              .symbol = Symbol::Anticlockwise,
                              .shortcut = Control::Rotate});
  if (order && ui.kit.button(buttons.column(1, 2, 20), trf("Retry order {}", *order + 1),
                             {.paint = paint::green, .symbol = Symbol::Play, .rules = {.preferred = true}})) {
    ui.screens.pop();
    page_.play(retryFromCheckpoint(*shift_));
  }
  const bool hinted = ui.kit.button(helps.column(0, 2, 20), tr("Again, with a hint"),
                                    {.symbol = Symbol::Bulb, .type = Type::Body});
  if (ui.kit.button(helps.column(1, 2, 20), tr("Again, with no deadline"),
                    {.symbol = Symbol::Clock,
                     .type = Type::Body,
                     .tip = tr("A relaxed shift opens the next level, but earns no medal.")})) {
    ui.settings.relaxed = again = true;
    ui.notify(tr("Shifts are relaxed now. You can switch that off on the map."));
  }
  if (again || hinted) {
    ui.screens.pop();
    page_.retry(ui);
    if (hinted) ui.screens.open<HintDialog>(page_);
  }
  drawFooter(ui, footer);
}

void ResultDialog::drawFooter(Ui& ui, Box row) const {
  if (ui.kit.button(row.column(0, 3, 18), tr("Watch replay"), {.type = Type::Body}))
    if (const std::optional<Replay> replay = replayOf(*shift_)) watch(ui, *replay);
  if (ui.kit.button(row.column(1, 3, 18), tr("Share replay"), {.type = Type::Body}))
    if (const std::optional<Replay> replay = replayOf(*shift_)) share(ui, *replay);
  if (ui.kit.button(row.column(2, 3, 18), tr("Leave"), {.type = Type::Body, .shortcut = Control::Back}))
    ui.screens.popPage();
}

} // namespace rush
