#include "ui/hud/hint_bubble.h"

#include "base/translate.h"
#include "ui/floor/speech.h"
#include "ui/hud/omen_signs.h"

#include <utility>

namespace rush {
namespace {

constexpr float belowTheBanner = 58;

/// Moved sideways, out of the top corners.
Box clearOfCards(const Kit& kit, Box box) {
  constexpr Vec corner{290, 230};
  return box.y < corner.y ? box.keptInside(kit.canvas.bounds().inset(corner.x, 0)) : box;
}

/// Whoever is told to place something needs to know where it is kept.
void markRackFor(FloorView& view, const Shift& shift, const Slot& slot, const Hint& hint) {
  if (hint.until != Hint::Goal::Place || (!slot.empty() && slot.kind == hint.machine)) return;
  for (const Rack& rack : shift.stock().racks())
    if (rack.count > 0 && rack.machine == hint.machine && rack.at != hint.at)
      view.mark(rack.at, TileMark::Look::Hint);
}

/// Names, beside each key in the text, the click that does the same.
std::string withClicks(std::string text) {
  const auto add = [&](std::string_view key, std::string_view click) {
    if (const std::size_t at = text.find(key); at != std::string::npos) text.insert(at + key.size(), click);
  };
  add("{walk}", " / {click}");
  for (const char* key : {"{rotate}", "{configure}", "{lift}", "{sweep}"}) add(key, " / {right-click}");
  return text;
}

} // namespace

void HintBubble::draw(FloorView& view, const Shift& shift, PlayerId player) {
  const Hint* hint = shift.hint(player);
  age_ = std::exchange(hint_, hint) == hint ? age_ + view.kit.seconds() : 0;
  if (!hint) return;
  if (hint->at) view.mark(*hint->at, TileMark::Look::Hint);
  markRackFor(view, shift, shift.player(player).slot, *hint);
  const bool byPointer = view.kit.manner().device == Device::Pointer;
  const std::string text = byPointer ? withClicks(trData(hint->text)) : trData(hint->text);

  const Box character = characterBox(view, shift.poseOf(player));
  Vec tip = hint->at ? view.spotOf(*hint->at, 1.9F) : Vec{character.middle().x, character.y};
  const Box resting = speechBox(view.kit, tip, text);
  const float easing = age_ == 0 ? 1 : std::min(1.F, 10 * view.kit.seconds());
  lift_ = std::lerp(lift_, resting.overlaps(character) ? resting.bottom() + 12 - character.y : 0, easing);
  tip.y += 2 * view.kit.sway(0.6F) - lift_;
  Box box = clearOfCards(view.kit, speechBox(view.kit, tip, text));
  // Once it has been read it makes way, and the arrow on the floor goes on pointing.
  const float readFor = 4 + static_cast<float>(text.size()) / 20;
  const float gone =
      std::clamp((age_ - readFor) * (view.kit.manner().reducedMotion ? 1000.F : 3.F), 0.F, 1.F);
  const float eased = gone * gone * (3 - 2 * gone);
  box.x = std::lerp(box.x, (view.canvas.bounds().width - box.width) / 2, eased);
  box.y = std::lerp(box.y, belowTheBanner + roomForTimeline(shift), eased);
  if (gone > 0) tip = box.middle();
  // The pointer may be aiming at the floor behind it, or at a tile whose ghost rises behind it.
  const bool inTheWay = byPointer && box.inset(-10, -22).moved(0, 18).contains(view.kit.input().pointer);
  opacity_ = std::lerp(opacity_, inTheWay ? 0.3F : 1, easing);

  const Canvas::Effect popIn(view.canvas, tip, view.kit.entrance(age_), opacity_);
  drawSpeech(view.kit, box, tip, text, paint::yellow.mixed(paint::cream, 0.45F));
}

} // namespace rush
