#include "ui/shift/speech.h"

#include "ui/kit/prose.h"

namespace rush {

Box speechBox(Ui& ui, Vec tip, std::string_view text, Type type) {
  const Vec size = measureProse(ui.kit, text, 300, type) + Vec{25, 12};
  return Box::around(tip - Vec{0, 14 + size.y / 2}, size.x, size.y).keptInside(ui.canvas.bounds().inset(10));
}

Box characterBox(const Ui& ui, const CharacterPose& pose) {
  const Vec feet = ui.spotOf(FloorPoint{pose.x, pose.y});
  const Vec top = ui.spotOf(FloorPoint{pose.x, pose.y}, pose.carries ? 2.4F : 1.7F);
  const float width = 0.9F * ui.renderer.camera().pixelsPerTile() / ui.canvas.scale();
  return {feet.x - width / 2, top.y, width, feet.y - top.y};
}

void drawSpeech(Ui& ui, Vec tip, std::string_view text, Paint paint, Type type) {
  drawSpeech(ui, speechBox(ui, tip, text, type), tip, text, paint, type);
}

void drawSpeech(Ui& ui, Box box, Vec tip, std::string_view text, Paint paint, Type type) {
  const bool tipInSight = ui.canvas.bounds().contains(tip);
  ui.canvas.bubble(box, tipInSight ? tip : box.middle(), paint);
  drawProse(ui.kit, box.inset(12, 6), text, {type, paint::ink, Align::Centre});
}

} // namespace rush
