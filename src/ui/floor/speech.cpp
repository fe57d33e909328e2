#include "ui/floor/speech.h"

#include "ui/kit/prose.h"

namespace rush {

Box speechBox(Kit& kit, Vec tip, std::string_view text, Type type) {
  const Vec size = measureProse(kit, text, 300, type) + Vec{25, 12};
  return Box::around(tip - Vec{0, 14 + size.y / 2}, size.x, size.y).keptInside(kit.canvas.bounds().inset(10));
}

Box characterBox(const FloorView& view, const CharacterPose& pose) {
  const Vec feet = view.spotOf(FloorPoint{pose.x, pose.y});
  const Vec top = view.spotOf(FloorPoint{pose.x, pose.y}, pose.carries ? 2.4F : 1.7F);
  const float width = 0.9F * view.tileSize();
  return {feet.x - width / 2, top.y, width, feet.y - top.y};
}

void drawSpeech(Kit& kit, Vec tip, std::string_view text, Paint paint, Type type) {
  drawSpeech(kit, speechBox(kit, tip, text, type), tip, text, paint, type);
}

void drawSpeech(Kit& kit, Box box, Vec tip, std::string_view text, Paint paint, Type type) {
  const bool tipInSight = kit.canvas.bounds().contains(tip);
  kit.canvas.bubble(box, tipInSight ? tip : box.middle(), paint);
  drawProse(kit, box.inset(12, 6), text, {type, paint::ink, Align::Centre});
}

} // namespace rush
