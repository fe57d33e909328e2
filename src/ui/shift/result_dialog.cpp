#include "ui/shift/result_dialog.h"

#include "base/translate.h"
#include "game/reports/words.h"
#include "game/retry.h"
#include "ui/hud/awards.h"
#include "ui/hud/ticket_cards.h"
#include "ui/kit/confetti.h"
#include "ui/kit/prose.h"
#include "ui/shift/hint_dialog.h"
#include "ui/shift/shift_screen.h"
#include "ui/shift/watch_screen.h"

namespace rush {

ResultDialog::ResultDialog(ShiftScreen& page)
    : page_(page), shift_(page.shift()), before_(page.game().recordBefore()) {
  if (shift_->phase() == Phase::Lost) culprits_ = findCulprits(*shift_);
}

void ResultDialog::widgets(Desk& desk) {
  age_ += desk.kit.seconds();
  if (!par_) par_ = page_.game().par();
  if (shift_->phase() == Phase::Won)
    drawWin(desk);
  else
    drawLoss(desk);
}

void ResultDialog::drawWin(Desk& desk) {
  const std::optional<CoursePlace>& place = page_.game().place();
  const std::optional<std::size_t> next = place ? place->course->after(place->index) : std::nullopt;
  const bool endsChapter = next && place->course->chapterOf(*next) != place->course->chapterOf(place->index);
  Box box =
      card(desk.kit, {620, 342}, endsChapter ? tr("Chapter complete!") : tr("Shift complete!"), paint::green);
  Box footer = box.cutBottom(36, 20);
  const Box buttons = box.cutBottom(50, 22);
  drawAwards(desk.kit, box.cutLeft(190, 20));
  drawFigures(desk.kit, box);

  std::string onward = !place ? tr("Done") : next ? tr("Next level") : tr("Clock out");
  if (endsChapter) onward = trf("Next: {}", place->course->chapterName(place->course->chapterOf(*next)));
  if (desk.kit.button(buttons.column(0, 2, 20), tr("Play again"),
                      {.symbol = Symbol::Anticlockwise, .shortcut = Control::Rotate})) {
    desk.screens.pop();
    page_.retry();
  }
  if (desk.kit.button(buttons.column(1, 2, 20), onward,
                      {.paint = paint::green, .symbol = Symbol::Play, .rules = {.preferred = true}}))
    goOn(desk);
  const Box leave = footer.cutRight(195, 18);
  drawFooter(desk, footer, leave);
  if (shift_->result().medal == Medal::Gold) drawConfetti(desk.kit, age_);
}

void ResultDialog::goOn(Desk& desk) const {
  desk.screens.popPage();
  if (const std::optional<CoursePlace>& place = page_.game().place())
    desk.routes.openAfter(*place, page_.shift());
}

void ResultDialog::drawAwards(Kit& kit, Box box) const {
  const Result result = shift_->result();
  const Vec middle = box.cutTop(128).middle();
  {
    const Canvas::Effect popIn(kit.canvas, middle, kit.entrance(age_ - 0.25F) * (1 + 0.02F * kit.sway(0.6F)));
    drawMedal(kit.canvas, middle, 56, result.medal);
    if (result.medal == Medal::None)
      drawSymbol(kit.canvas, Symbol::Check, Box::around(middle, 60, 60), paint::teal);
  }
  if (result.workerPosts > 0) {
    const Vec badge = middle + Vec{58, 36};
    const Canvas::Effect popIn(kit.canvas, badge, kit.entrance(age_ - 0.55F));
    drawSafetyBadge(kit.canvas, badge, 25, result.safetyBadge);
  }
  kit.canvas.text(box.cutTop(36), shift_->rules().relaxed() ? tr("Relaxed") : nameOf(result.medal),
                  {Type::Heading, paint::ink, Align::Centre});
  const Lettering note{Type::Caption, paint::slate, Align::Centre};
  const std::optional<Medals> times = shift_->medalTimes();
  if (times && result.medal != Medal::None && result.medal != Medal::Gold) {
    const bool silver = result.medal == Medal::Silver;
    kit.canvas.text(box.cutTop(20),
                    trf("{} within {}", nameOf(silver ? Medal::Gold : Medal::Silver),
                        clockText(silver ? times->gold : times->silver)),
                    note);
  }
  if (const std::optional<RushHour>& rush = shift_->level().rushHour;
      rush && result.medal != Medal::None && result.medal != Medal::Gold) {
    const Medal next = result.medal == Medal::Silver ? Medal::Gold : Medal::Silver;
    kit.canvas.text(box.cutTop(20), trf("{} takes {}", nameOf(next), earningsFor(next, *rush)), note);
  }
  if (const std::int64_t tickets = result.ticketsFilled + result.ticketsMissed; tickets > 0)
    kit.canvas.text(box.cutTop(20), trf("Tickets filled: {} of {}", result.ticketsFilled, tickets), note);
  if (result.workerPosts > 0)
    kit.canvas.text(box.cutTop(20),
                    result.safetyBadge ? tr("Everyone went home safe") : tr("A post still has no robot"),
                    note);
}

void ResultDialog::drawFigures(Kit& kit, Box box) const {
  const Result result = shift_->result();
  const auto cells = [&](Box row, std::string_view name, const std::array<std::string, 3>& values,
                         Type type) {
    kit.canvas.text(row.cutLeft(132).inset(12, 0), name);
    for (int index = 0; index < 3; ++index)
      kit.canvas.text(row.column(index, 3, 0), values[index],
                      {index == 0 || type == Type::Caption ? type : Type::Body,
                       index == 0 ? paint::ink : paint::slate, Align::Centre});
  };
  cells(box.cutTop(26, 2), shift_->crewSize() > 1 ? trf("Crew of {}", shift_->crewSize()) : "",
        {tr("YOU"), tr("PAR"), tr("BEST")}, Type::Caption);
  const auto figure = [&](std::string_view name, auto Result::*field, std::optional<std::int64_t> best,
                          auto text, bool higherWins = false) {
    const Box row = box.cutTop(50, 10);
    const std::int64_t value = result.*field;
    const bool record = best && (higherWins ? value > *best : value < *best) && shift_->rules().medals;
    kit.canvas.fill(row, record ? paint::yellow.mixed(paint::cream, 0.55F) : paint::well, 12);
    cells(row, name, {text(value), par_ ? text((*par_).*field) : "-", best ? text(*best) : "-"}, Type::Label);
    if (!record) return;
    const Box tag =
        Box::around({row.x + 178, row.y}, kit.canvas.textWidth(tr("New best!"), Type::Caption) + 16, 19);
    kit.canvas.fill(tag, paint::ink, 9);
    kit.canvas.text(tag, tr("New best!"), {Type::Caption, paint::yellow, Align::Centre});
  };
  if (shift_->rules().earnings)
    figure(
        tr("Earned"), &Result::earnings, before_.mostEarned,
        [](std::int64_t pay) { return std::to_string(pay); }, true);
  else
    figure(tr("Time"), &Result::time, before_.bestTime,
           [](std::int64_t ticks) { return clockText(static_cast<Tick>(ticks), true); });
  figure(tr("Machines"), &Result::machines, before_.fewestMachines,
         [](std::int64_t count) { return std::to_string(count); });
  figure(tr("Tiles walked"), &Result::walked, before_.shortestWalk,
         [](std::int64_t units) { return fmt::format("{:.1f}", static_cast<double>(units) / unitsPerTile); });
}

void ResultDialog::drawLoss(Desk& desk) {
  constexpr float width = sideWidth - 44;
  const std::string reason = capitalised(shift_->lossReason());
  const float listHeight = culpritsHeight(desk.kit, culprits_, width);
  Box box = sideCard(desk.kit, measureProse(desk.kit, reason, width).y + listHeight + 282);
  desk.canvas.text(box.cutTop(38, 4), tr("Shift lost"), {Type::Heading, paint::red});
  const Box leave = box.cutBottom(38, 16).moved(0, -2);
  const Box replays = box.cutBottom(36, 16);
  const Box helps = box.cutBottom(36, 18);
  const Box buttons = box.cutBottom(48, 20);
  box.cutTop(drawProse(desk.kit, box, reason), 12);
  drawCulprits(desk.view, box, culprits_);

  const std::optional<std::size_t> order = checkpointOrder(*shift_);
  bool again = desk.kit.button(buttons.column(0, order ? 2 : 1, 20), tr("Start again"),
                               {.paint = order ? paint::white : paint::green,
                                .symbol = Symbol::Anticlockwise,
                                .type = order ? Type::Body : Type::Label,
                                .shortcut = Control::Rotate});
  if (order &&
      desk.kit.button(buttons.column(1, 2, 20), trf("Retry order {}", *order + 1),
                      {.paint = paint::green, .symbol = Symbol::Play, .rules = {.preferred = true}})) {
    desk.screens.pop();
    page_.play(retryFromCheckpoint(*shift_));
  }
  const bool hinted = desk.kit.button(helps.column(0, 2, 18), tr("With a hint"),
                                      {.symbol = Symbol::Bulb, .type = Type::Body});
  if (desk.kit.button(helps.column(1, 2, 18), tr("With no deadline"),
                      {.symbol = Symbol::Clock,
                       .type = Type::Body,
                       .tip = tr("A relaxed shift opens the next level, but earns no medal.")})) {
    page_.relax();
    again = true;
    desk.kit.notify(tr("Shifts are relaxed now. You can switch that off on the map."));
  }
  if (again || hinted) {
    desk.screens.pop();
    page_.retry();
    if (hinted) desk.screens.open<HintDialog>(page_);
  }
  drawFooter(desk, replays, leave);
}

void ResultDialog::drawFooter(Desk& desk, Box replays, Box leave) const {
  if (desk.kit.button(replays.column(0, 2, 18), tr("Watch replay"), {.type = Type::Body}))
    if (const std::optional<Replay> replay = replayOf(*shift_)) watch(desk, *replay);
  if (desk.kit.button(replays.column(1, 2, 18), tr("Share replay"), {.type = Type::Body}))
    if (const std::optional<Replay> replay = replayOf(*shift_)) share(desk, *replay);
  if (desk.kit.button(leave, tr("Leave"), {.type = Type::Body, .shortcut = Control::Back}))
    desk.screens.popPage();
}

} // namespace rush
