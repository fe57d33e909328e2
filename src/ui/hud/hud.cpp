#include "ui/hud/hud.h"

#include "base/translate.h"
#include "game/reports/words.h"
#include "ui/hud/awards.h"
#include "ui/hud/crew_cards.h"
#include "ui/hud/omen_signs.h"
#include "ui/hud/order_lines.h"
#include "ui/hud/ticket_cards.h"
#include "ui/kit/prompts.h"

namespace rush {
namespace {

constexpr Lettering caption{Type::Caption, paint::slate};

constexpr float announcedFor = 2.5F;

/// Rounded up, so that it shows 0:00 only when it has run out.
std::string countdownText(Tick left) { return clockText(std::max(left, 0) + ticksPerSecond - 1); }

void drawLeftOut(Kit& kit, Box box, std::size_t lines) {
  if (lines > 0) kit.canvas.text(box, fmt::format("+{}", lines), {Type::Caption, paint::slate, Align::Right});
}

void drawNextOrder(FloorView& view, Box box, const Order& order, const Catalog& catalog) {
  view.kit.panel(box, paint::sand, 12);
  box = box.inset(12, 0);
  view.canvas.text(box.cutLeft(view.canvas.textWidth(tr("Next"), Type::Caption), 8), tr("Next"), caption);
  constexpr std::size_t mostCells = 3;
  const std::size_t count = order.lines.size() > mostCells ? mostCells - 1 : order.lines.size();
  const float each = std::min(66.F, box.width / std::min(order.lines.size(), mostCells));
  for (const ItemCount& line : std::span(order.lines).first(count)) {
    Box cell = box.cutLeft(each);
    view.canvas.picture(cell.cutLeft(30, 3).centred(32, 32), view.icon(catalog.item(line.item)));
    view.canvas.text(cell, std::to_string(line.count));
  }
  drawLeftOut(view.kit, box, order.lines.size() - count);
}

void announce(Kit& kit, const Shift& shift, const Order& order, float age) {
  const Box box = kit.canvas.bounds().cutBottom(110).centred(420, 44);
  const Canvas::Effect popIn(kit.canvas, box.middle(), kit.entrance(age), (announcedFor - age) * 3);
  kit.canvas.card(box, paint::green, 14);
  kit.canvas.text(box.inset(14, 0),
                  shift.rules().relaxed() ? tr("Order filled! Here is the next.")
                                          : trf("Order filled! The next adds {}.", clockText(order.time)),
                  {Type::Label, paint::ink, Align::Centre});
}

void drawMedalTime(Kit& kit, Box box, const Shift& shift) {
  const Medal medal = shift.medalInReach();
  const std::optional<Medals> times = shift.medalTimes();
  std::string text = nameOf(medal);
  if (times && medal >= Medal::Silver && !shift.over()) {
    const Tick spare = (medal == Medal::Gold ? times->gold : times->silver) - shift.elapsed();
    // As the briefing has it, counting down.
    text = trf("{} within {}", text, countdownText(spare));
  }
  box = box.centred(std::min(box.width, 25 + kit.canvas.textWidth(text, Type::Caption)), box.height);
  drawMedal(kit.canvas, box.cutLeft(20, 5).middle(), 10, medal);
  kit.canvas.text(box, text, {Type::Caption});
}

void drawClock(Kit& kit, const Shift& shift) {
  const std::optional<Tick> left = shift.timeLeft();
  const bool urgent = left && *left <= 10 * ticksPerSecond && shift.phase() != Phase::Won;
  Box box = Hud::clockBox(kit);
  const Canvas::Effect beat(kit.canvas, box.middle(),
                            urgent && !shift.paused() && !shift.over() ? 1.02F + 0.03F * kit.sway(2) : 1);
  kit.panel(box, urgent                         ? paint::red
                 : !left                        ? paint::teal.mixed(paint::cream, 0.5F)
                 : shift.phase() == Phase::Plan ? paint::cream
                                                : paint::yellow);
  box = box.inset(10, 6);
  const Box below = box.cutBottom(24);

  // Each digit has the same room, so that the time does not jitter.
  const std::string time = left ? countdownText(*left) : clockText(shift.elapsed());
  const float digit = std::min(30.F, box.width / time.size());
  const auto colons = static_cast<float>(std::count(time.begin(), time.end(), ':'));
  box = box.centred(digit * (time.size() - colons / 2), box.height);
  for (const char& sign : time)
    kit.canvas.text(box.cutLeft(sign == ':' ? digit / 2 : digit).inset(-6, 0), {&sign, 1},
                    {Type::Display, paint::ink, Align::Centre});

  if (!left)
    kit.canvas.text(below, tr("Relaxed shift"), {Type::Caption, paint::ink, Align::Centre});
  else if (shift.phase() == Phase::Lost)
    kit.canvas.text(below, tr("Shift lost"), {Type::Caption, paint::ink, Align::Centre});
  else if (shift.rules().earnings)
    kit.canvas.text(below, tr("Rush hour"), {Type::Caption, paint::ink, Align::Centre});
  else if (shift.medalInReach() != Medal::None)
    drawMedalTime(kit, below, shift);
}

/// What the character carries, at the bottom left.
void drawSlot(FloorView& view, const Shift& shift, const Player& player) {
  const Slot& slot = player.slot;
  const Catalog& catalog = *shift.level().catalog;
  Box box = view.canvas.bounds().inset(hudMargin).cutLeft(222).cutBottom(82).moved(0, -3);
  view.kit.panel(box);
  box = box.inset(10);
  const Box well = box.cutLeft(box.height, 12);
  box = box.inset(0, 6);
  view.canvas.fill(
      well, slot.empty() ? paint::sand : Paint{catalog.machine(slot.kind).color}.mixed(paint::cream, 0.6F),
      12);
  view.canvas.text(box.cutTop(20), tr("CARRYING"), caption);
  const Held held = heldBy(view, shift, player.id);
  view.canvas.text(box, held.name, {Type::Label, slot.bare() ? paint::slate : paint::ink});
  view.canvas.picture(well, held.picture);
  if (!slot.empty() && slot.item != noItem)
    view.canvas.picture(Box::around({well.right() - 8, well.bottom() - 10}, 34, 34),
                        view.icon(catalog.item(slot.item)));
}

} // namespace

Box Hud::clockBox(const Kit& kit) { return kit.canvas.bounds().inset(hudMargin).cutRight(216).cutTop(88); }

void Hud::draw(FloorView& view, const Shift& shift, bool leftSide, std::optional<PlayerId> slotOf) {
  labels_.draw(view, shift);
  if (!shift.rules().ends) return;
  drawClock(view.kit, shift);
  if (!leftSide) return;
  Box room = view.canvas.bounds().inset(hudMargin);
  Box column = room.cutLeft(252, 18);
  room.cutRight(252, 18);
  drawTimeline(view, room, shift);
  column.cutBottom(110);
  if (!shift.rules().earnings) column.cutTop(drawOrders(view, shift), 16);
  drawTickets(view, column, shift);
  if (slotOf) drawSlot(view, shift, shift.player(*slotOf));
}

float Hud::drawOrders(FloorView& view, const Shift& shift) {
  const Catalog& catalog = *shift.level().catalog;
  const std::vector<Order>& orders = shift.factory().orders();
  const OrderProgress& progress = shift.orderProgress();
  const Order& order = orders[progress.index];
  orderAge_ += view.kit.seconds();
  if (progress.index != order_) {
    order_ = progress.index;
    // Not for a shift that was opened halfway.
    orderAge_ = lines_.empty() ? announcedFor : 0;
    lines_.clear();
  }
  for (std::size_t index = lines_.size(); index < order.lines.size(); ++index)
    lines_.push_back(
        {.count = progress.delivered[index], .shown = static_cast<float>(progress.delivered[index])});

  if (orderAge_ < announcedFor) announce(view.kit, shift, order, orderAge_);

  constexpr std::size_t mostLines = 6;
  const std::vector<std::size_t> onCard = linesOnCard(order, progress.delivered, mostLines);
  const std::size_t count = onCard.size();
  const float lineHeight = count > 2 ? 44 : 54;
  Box box{hudMargin, hudMargin, 252, 40 + lineHeight * count + (order.maxRejects ? 22 : 0)};
  const float height = box.height + (order_ + 1 < orders.size() ? 50 : 0);
  const Canvas::Effect popIn(view.canvas, box.corner(), view.kit.entrance(orderAge_));
  if (order_ + 1 < orders.size())
    drawNextOrder(view, {box.x, box.bottom() + 14, box.width, 36}, orders[order_ + 1], catalog);
  view.kit.panel(box);
  box = box.inset(14, 8);
  const Box heading = box.cutTop(22);
  drawLeftOut(view.kit, heading, order.lines.size() - count);
  view.canvas.text(
      heading, orders.size() > 1 ? trf("ORDER {} OF {}", order_ + 1, orders.size()) : tr("ORDER"), caption);

  for (const std::size_t index : onCard) {
    const ItemCount& wanted = order.lines[index];
    Line& line = lines_[index];
    line.age = line.count == progress.delivered[index] ? line.age + view.kit.seconds() : 0;
    line.count = progress.delivered[index];
    line.shown += (static_cast<float>(line.count) - line.shown) * std::min(1.F, 12 * view.kit.seconds());

    Box row = box.cutTop(lineHeight - 6, 6);
    const Box icon = row.cutLeft(row.height, 10);
    view.canvas.fill(icon, paint::sand, 10);
    view.canvas.picture(icon, view.icon(catalog.item(wanted.item)));
    view.canvas.bar(row.cutBottom(13, 2).inset(0, 1), line.shown / static_cast<float>(wanted.count));
    const std::string tally = fmt::format("{}/{}", std::min(line.count, wanted.count), wanted.count);
    const Box number = row.cutRight(view.canvas.textWidth(tally, Type::Label), 6);
    view.canvas.text(row, trData(catalog.item(wanted.item).name), {Type::Label});
    const Canvas::Effect pop(view.canvas, number.middle(), 1.5F - 0.5F * view.kit.entrance(line.age));
    view.canvas.text(number, tally, {Type::Label});
    if (line.count < wanted.count) continue;
    view.canvas.disc({icon.right() - 4, icon.bottom() - 6}, 11, paint::green);
    drawSymbol(view.canvas, Symbol::Check, Box::around({icon.right() - 4, icon.bottom() - 6}, 13, 13));
  }
  if (order.maxRejects)
    view.canvas.text(box,
                     *order.maxRejects == 0
                         ? tr("No wrong items allowed")
                         : trf("Wrong items: {} of {} allowed", progress.rejects, *order.maxRejects),
                     {Type::Caption, progress.rejects >= *order.maxRejects ? paint::red : paint::slate});
  return height;
}

} // namespace rush
