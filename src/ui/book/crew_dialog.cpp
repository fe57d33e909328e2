#include "ui/book/crew_dialog.h"

#include "base/translate.h"
#include "ui/hud/crew_cards.h"
#include "ui/kit/prose.h"

#include <fmt/format.h>

namespace rush {
namespace {

constexpr std::array ownSources{leftKeysSource, rightKeysSource, pointerSource};

const char* sourceName(Source source) {
  if (isPad(source)) return tr("Gamepad");
  return source == pointerSource    ? tr("Pointer")
         : source == leftKeysSource ? tr("Left keys")
                                    : tr("Right keys");
}

std::string devicesOf(const Seating& seating, const Seat& seat) {
  std::vector<std::string> names;
  if (isPad(seat.source) || seat.unplugged)
    names.emplace_back(seat.unplugged ? tr("Gamepad, unplugged") : tr("Gamepad"));
  const bool wholeKeyboard =
      seating.seatOf(leftKeysSource) == &seat && seating.seatOf(rightKeysSource) == &seat;
  if (wholeKeyboard) names.emplace_back(tr("Keyboard"));
  for (const Source source : ownSources)
    if (seating.seatOf(source) == &seat &&
        (source == pointerSource || source == seat.source || (source == leftKeysSource && !wholeKeyboard)))
      names.emplace_back(sourceName(source));
  return fmt::format("{}", fmt::join(names, " + "));
}

} // namespace

void CrewDialog::drawPlace(Kit& kit, Box row, PlayerId id) {
  const Shift& shift = *roster_.shift();
  const bool taken = shift.hasPlayer(id);
  const Seat* seat = roster_.seatOf(id);
  kit.canvas.fill(row, taken ? crewPaint(id).mixed(paint::cream, 0.7F) : paint::well, 12);
  if (!taken) return kit.canvas.text(row.inset(48, 0), tr("Free"), {Type::Body, paint::slate});
  drawCrewBadge(kit.canvas, row.cutLeft(48).middle(), id);
  const Box button = row.cutRight(140).inset(10, 8).moved(0, -2);
  kit.canvas.text(row, seat != nullptr              ? devicesOf(roster_.seating(), *seat)
                       : shift.player(id).isRobot() ? tr("Robot mate")
                                                    : tr("Waiting for a player"));
  if (!roster_.canDismiss(id)) return;
  kit.name(button, trf("Dismiss player {}", id + 1));
  if (kit.button(button, tr("Dismiss"), {.type = Type::Body})) roster_.dismiss(id);
}

void CrewDialog::widgets(Desk& desk) {
  Kit& kit = desk.kit;
  const Seating& seating = roster_.seating();
  // The press that lets a gamepad in is not meant for the button that has the focus.
  const bool knocked = seating.knocking.has_value();
  if (seating.knocking) roster_.join(*seating.knocking);
  const Kit::Turn deaf(kit, knocked ? Input{} : Input(kit.input()));

  Box box = card(kit, {700, 396}, tr("Crew"), paint::teal);
  Box buttons = box.cutBottom(44, 18);
  if (kit.button(buttons.cutLeft(260), tr("Add a robot mate"),
                 {.paint = paint::yellow,
                  .symbol = Symbol::Plus,
                  .rules = {.enabled = roster_.canAddRobot()},
                  .tip = tr("It builds what you sketch, and mends what breaks.")}))
    roster_.addRobot();
  if (kit.button(buttons.cutRight(200), tr("Done"),
                 {.paint = paint::green, .rules = {.preferred = true}, .shortcut = Control::Back}))
    desk.screens.pop();

  const Box sources = box.cutBottom(36, 10);
  int column = 0;
  // The last is the first player's gamepad, for when a friend picked that up.
  for (const Source source : {leftKeysSource, rightKeysSource, pointerSource, seating.seats().front().source})
    if (kit.button(
            sources.column(column++, 4, 16), source == noSource ? tr("Gamepad") : sourceName(source),
            {.symbol = Symbol::Plus, .type = Type::Body, .rules = {.enabled = roster_.canJoin(source)}}))
      roster_.join(source);
  drawProse(kit, box.cutBottom(42, 8),
            tr("To join, press the place button on a free gamepad, or give a player a part of the keyboard "
               "or the pointer."),
            {Type::Body, paint::slate});
  for (PlayerId id = 0; id < mostPlayers; ++id) drawPlace(kit, box.cutTop(50, 8), id);
}

} // namespace rush
