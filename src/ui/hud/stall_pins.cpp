#include "ui/hud/stall_pins.h"

#include "ui/floor/speech.h"
#include "ui/hud/culprits.h"

namespace rush {
namespace {

/// What is wrong, without words.
void drawFault(FloorView& view, Vec middle, const Status& status, const Catalog& catalog) {
  const bool lacksBelt = (status.reason >= Reason::NoBeltAhead && status.reason <= Reason::NoBeltOnIntake) ||
                         status.reason == Reason::DeadEnd || status.reason == Reason::NotFed;
  const bool lacksPower = status.activity == Activity::Unpowered || status.reason == Reason::NoFuel;
  view.canvas.disc(middle, 16, paint::ink);
  view.canvas.disc(middle, 13.5F, lacksPower ? paint::yellow : paint::cream);
  if (lacksBelt || (status.item != noItem && !lacksPower))
    return view.canvas.picture(Box::around(middle, 28, 28), lacksBelt ? view.icon(MachineKind::Belt)
                                                                      : view.icon(catalog.item(status.item)));
  const Symbol symbol = status.reason == Reason::NoProductSet ? Symbol::Gear : Symbol::Question;
  drawSymbol(view.canvas, lacksPower ? Symbol::Bolt : symbol, Box::around(middle, 17, 17));
}

} // namespace

void StallPins::draw(FloorView& view, const Shift& shift) {
  const Factory& factory = shift.factory();
  // The card of a lost shift has pins of its own.
  if (shift.over()) return shownFor_.clear();
  const bool first = !lookedAgo_;
  if (first || (*lookedAgo_ += view.kit.seconds()) > (factory.revision() == revision_ ? 0.5F : 0.1F)) {
    watch_.look(factory, view.camera.visibleTiles());
    lookedAgo_ = 0;
    revision_ = factory.revision();
  }
  std::map<TilePos, float> shownFor;
  bool explained = false;
  for (const auto& [number, stall] : watch_.causes()) {
    // What is there on the first look does not pop in.
    const float age = shownFor[stall.at] = first ? 1 : shownFor_[stall.at] + view.kit.seconds();
    if (shift.hint() != nullptr && shift.hint()->at == stall.at) continue;
    // A broken robot has a sign of its own.
    if (stall.status.reason == Reason::Broken && view.canvas.bounds().contains(view.spotOf(stall.at)))
      continue;
    const Vec foot = view.spotOf(stall.at, 0.4F);
    const Box wanted =
        Box::around(view.spotOf(stall.at, 1.3F) + Vec{0, 2 * view.kit.sway(0.7F) - 14}, 56, 32);
    // A cause that is out of sight shows at the edge, on the way to it.
    const Box box = wanted.keptInside(view.canvas.bounds().inset(6));
    bool hides = false;
    bool near = view.kit.manner().device == Device::Pointer && box.contains(view.kit.input().pointer);
    for (const Player& player : shift.players()) {
      hides = hides || box.overlaps(characterBox(view, shift.poseOf(player.id)));
      near = near || (tilesApart(player.tile(), stall.at) <= 1 && player.slot.empty());
    }
    {
      const Canvas::Effect popIn(view.canvas, box.middle(), view.kit.entrance(age), hides ? 0.35F : 1);
      const Vec head = box.middle() - Vec{13, 0};
      if (view.canvas.bounds().contains(foot)) view.canvas.stroke(std::array{head, foot}, paint::ink, 3);
      drawFault(view, box.middle() + Vec{12, 0}, stall.status, factory.catalog());
      drawPin(view.kit, head, number);
    }
    if (near && !std::exchange(explained, true))
      drawSpeech(view.kit, {box.middle().x, box.y}, culpritOf(stall, factory).text, paint::alarm,
                 Type::Caption);
  }
  shownFor_ = std::move(shownFor);
}

} // namespace rush
