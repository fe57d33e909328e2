#include "ui/hud/ticket_cards.h"

#include "base/translate.h"
#include "game/events/happenings.h"
#include "game/reports/words.h"
#include "ui/hud/awards.h"

namespace rush {
namespace {

constexpr float ticketHeight = 50;
constexpr float ticketGap = 10;

/// The number that a ticket shares with its outtake. Nothing if there is no choice of door.
std::optional<std::string> doorNumberOf(const Ticket& ticket, const Level& level) {
  const std::vector<OuttakePlan>& doors = level.floor.outtakes;
  if (!ticket.door || doors.size() < 2) return std::nullopt;
  return std::to_string(std::ranges::find(doors, *ticket.door, &OuttakePlan::at) - doors.begin() + 1);
}

void drawDoorNumber(Canvas& canvas, Vec middle, std::string_view number) {
  const Box box = Box::around(middle, 20, 20);
  canvas.fill(box, paint::ink, 5);
  canvas.text(box, number, {Type::Caption, paint::cream, Align::Centre});
}

void drawEarnings(FloorView& view, Box box, const RushHour& rush, const Shift& shift) {
  Canvas& canvas = view.canvas;
  const std::int64_t earned = shift.happenings().earnings;
  const bool relaxed = shift.rules().relaxed();
  const auto full = static_cast<float>(relaxed ? rush.bronze : rush.gold);
  view.kit.panel(box);
  box = box.inset(14, 8);
  Box top = box.cutTop(32, 6);
  drawCoin(canvas, top.cutLeft(26, 8).middle(), 12);
  canvas.text(top, std::to_string(earned), {Type::Heading});
  canvas.text(top, tr("EARNED"), {Type::Caption, paint::slate, Align::Right});
  Box bar = box.cutTop(12, 5);
  bar.cutRight(8);
  canvas.bar(bar, std::min(1.F, static_cast<float>(earned) / full), paint::yellow);
  for (const Medal medal : {Medal::Bronze, Medal::Silver, Medal::Gold}) {
    if (relaxed && medal != Medal::Bronze) break;
    const Vec at{bar.x + bar.width * static_cast<float>(earningsFor(medal, rush)) / full, bar.middle().y};
    drawMedal(canvas, at, 9, relaxed ? Medal::None : medal);
    canvas.text(Box::around(at + Vec{0, 20}, 44, 16), std::to_string(earningsFor(medal, rush)),
                {Type::Caption, paint::slate, Align::Centre});
  }
}

void drawTicket(FloorView& view, Box box, const Ticket& ticket, const Shift& shift) {
  Canvas& canvas = view.canvas;
  const Level& level = shift.level();
  const Tick left = ticket.due.value_or(lastTick) - shift.elapsed();
  const float share =
      ticket.due ? static_cast<float>(left) / static_cast<float>(*ticket.due - ticket.opened) : 1;
  const bool urgent = share < 0.25F;
  const float age = shift.paused() ? 1 : static_cast<float>(shift.elapsed() - ticket.opened) / ticksPerSecond;
  const Canvas::Effect popIn(canvas, box.middle(),
                             view.kit.entrance(age) + (urgent ? 0.012F * view.kit.sway(2) : 0));
  canvas.card(box, urgent ? paint::alarm : paint::yellow.mixed(paint::cream, 0.7F), 12, 3);
  box = box.inset(8, 5);
  const Box icon = box.cutLeft(box.height, 8);
  canvas.picture(icon, view.icon(level.catalog->item(ticket.item)));
  if (const auto number = doorNumberOf(ticket, level))
    drawDoorNumber(canvas, icon.corner() + Vec{4, 6}, *number);

  Box top = box.cutTop(23, 1);
  const std::string tally = fmt::format("{}/{}", ticket.delivered, ticket.count);
  canvas.text(top.cutLeft(canvas.textWidth(tally, Type::Label), 8), tally, {Type::Label});
  const auto reward = [&](const std::string& text) {
    canvas.text(top.cutRight(canvas.textWidth(text, Type::Caption) + 1, 3), text, {Type::Caption});
  };
  if (ticket.adds > 0 && shift.rules().deadline) reward("+" + clockText(ticket.adds));
  if (ticket.pay > 0) {
    reward(std::to_string(ticket.pay));
    drawCoin(canvas, top.cutRight(14, 4).middle(), 7);
  }
  const std::optional<std::size_t> person = level.cast.find(ticket.client);
  const std::string& client = person ? level.cast.people[*person].name : ticket.client;
  canvas.text(top, trData(client.empty() ? level.catalog->item(ticket.item).name : client),
              {Type::Caption, paint::slate});
  if (!ticket.due) return;
  canvas.text(box.cutRight(36, 4), clockText(left + ticksPerSecond - 1),
              {Type::Caption, paint::ink, Align::Right});
  canvas.bar(box.inset(0, 3), share, urgent ? paint::red : share < 0.5F ? paint::orange : paint::green);
}

} // namespace

void drawCoin(Canvas& canvas, Vec middle, float radius) {
  canvas.disc(middle, radius, paint::ink);
  canvas.disc(middle, 0.82F * radius, paint::yellow);
  canvas.fill(Box::around(middle, 0.3F * radius, 0.95F * radius), paint::orange, 0.15F * radius);
}

std::int64_t earningsFor(Medal medal, const RushHour& rush) {
  return medal == Medal::Gold ? rush.gold : medal == Medal::Silver ? rush.silver : rush.bronze;
}

void drawTickets(FloorView& view, Box column, const Shift& shift) {
  if (const std::optional<RushHour>& rush = shift.level().rushHour) {
    drawEarnings(view, column.cutTop(88, 14), *rush, shift);
  } else if (const std::int64_t earned = shift.happenings().earnings; earned > 0) {
    Box row = column.cutTop(24, 6);
    drawCoin(view.canvas, row.cutLeft(24, 6).middle(), 11);
    view.canvas.text(row, std::to_string(earned),
                     {.type = Type::Label, .paint = paint::yellow, .outlined = true});
  }
  if (shift.over()) return;
  const std::vector<Ticket>& tickets = shift.factory().tickets();
  for (std::size_t index = 0; index < tickets.size(); ++index) {
    if (column.height < ticketHeight + (index + 1 < tickets.size() ? 30 : 0))
      return view.canvas.text(column.cutTop(20), trf("and {} more", tickets.size() - index),
                              {.type = Type::Caption, .paint = paint::cream, .outlined = true});
    drawTicket(view, column.cutTop(ticketHeight, ticketGap), tickets[index], shift);
  }
}

void drawTicketDoors(FloorView& view, const Shift& shift) {
  if (shift.over()) return;
  std::set<TilePos> signedDoors;
  for (const Ticket& ticket : shift.factory().tickets()) {
    if (!ticket.door || !signedDoors.insert(*ticket.door).second) continue;
    const Vec tip = view.spotOf(*ticket.door, 0.5F);
    const Box box = Box::around(tip - Vec{0, 27}, 36, 36);
    view.canvas.bubble(box, tip, paint::yellow.mixed(paint::cream, 0.5F));
    view.canvas.picture(box, view.icon(shift.level().catalog->item(ticket.item)));
    if (const auto number = doorNumberOf(ticket, shift.level()))
      drawDoorNumber(view.canvas, box.corner(), *number);
  }
}

std::string rewardText(const Event& paid) {
  const std::string text = paid.amount > 0 ? trf("Paid {}!", paid.amount) : tr("Ticket filled!");
  return paid.added > 0 ? text + " +" + clockText(paid.added) : text;
}

} // namespace rush
