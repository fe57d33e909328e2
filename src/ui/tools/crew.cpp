#include "ui/tools/crew.h"

#include "base/translate.h"
#include "ui/floor/speech.h"

namespace rush {

bool Doorman::admit(Kit& kit, Roster& roster) {
  const Seating& seating = roster.seating();
  for (const Player& player : roster.shift()->players())
    if (const Seat* seat = roster.seatOf(player.id);
        seat != nullptr && seat->unplugged && kit.input().interrupted)
      kit.notify(trf("Player {}'s gamepad is unplugged. Plug it in again, or press a button on another.",
                     player.id + 1));

  const Input::Switch& key = kit.input()[Control::SecondUse];
  pressedHere_ = key.pressed || (pressedHere_ && key.held);
  const bool keysKnock = pressedHere_ && key.repeated && !key.pressed && seating.canSeat(rightKeysSource);
  if (!keysKnock && !seating.knocking) return false;
  pressedHere_ &= !keysKnock;
  if (!roster.join(seating.knocking.value_or(rightKeysSource)))
    kit.notify(tr("There is no room for another player."));
  return true;
}

void markAsTheirs(FloorView& view, const Actor& actor, std::optional<TilePos> target, std::size_t firstMark) {
  std::vector<TileMark>& marks = view.marks.tiles;
  const auto theirs = [&] { return std::span(marks).subspan(firstMark); };
  if (target && actor.shift().factory().bounds().contains(*target) &&
      std::ranges::none_of(theirs(), [&](const TileMark& mark) {
        return mark.look == TileMark::Look::Target && mark.area.first == target;
      }))
    view.mark(*target, TileMark::Look::Target);
  for (TileMark& mark : theirs()) mark.owner = actor.id();
  drawCrewBadge(view.canvas, characterBox(view, actor.pose()).cutTop(0).middle() - Vec{0, 6}, actor.id());
}

} // namespace rush
