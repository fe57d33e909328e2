#include "ui/hud/voices.h"

#include "base/text.h"
#include "base/translate.h"
#include "ui/floor/speech.h"

namespace rush {
namespace {

constexpr std::size_t mostWaiting = 6;
/// The first few are round the speaker. The last two, for any voice, are at the window's bottom and top.
constexpr int placesAtSpeaker = 3;
constexpr int placesForSpeech = 5;

Box bodyOf(const FloorView& view, FloorPoint feet) { return characterBox(view, {.x = feet.x, .y = feet.y}); }

Box speechPlace(Kit& kit, int place, Vec head, std::string_view text) {
  const Box over = speechBox(kit, head, text);
  const Box room = kit.canvas.bounds();
  if (place >= placesAtSpeaker)
    return {(room.width - over.width) / 2, place == placesAtSpeaker ? room.bottom() - 150 - over.height : 116,
            over.width, over.height};
  const float aside = place == 0 ? 0 : (place == 1 ? 1.F : -1.F) * (over.width / 2 - 8);
  return over.moved(aside, 0).keptInside(room.inset(10));
}

void drawNamePlate(Canvas& canvas, Box box, std::string_view name) {
  canvas.fill(box.inset(-2), paint::ink, 11);
  canvas.fill(box, paint::teal.mixed(paint::cream, 0.45F), 9);
  canvas.text(box, name, {Type::Caption, paint::ink, Align::Centre});
}

float namePlateWidth(Canvas& canvas, std::string_view name) {
  return std::min(canvas.textWidth(name, Type::Caption) + 16, 200.F);
}

bool isNoticed(const FloorView& view, const Shift& shift, FloorPoint at) {
  if (view.kit.manner().device == Device::Pointer && bodyOf(view, at).contains(view.kit.input().pointer))
    return true;
  return std::ranges::any_of(shift.players(), [&](const Player& player) {
    return !player.isRobot() && tilesApart(player.tile(), at.tile()) <= 1;
  });
}

/// One at a time, and over the head of whoever reads it.
void drawSign(FloorView& view, const Shift& shift) {
  for (const Sign& sign : shift.level().cast.signs) {
    if (shift.factory().groundAt(sign.at) != Ground::Prop || !isNoticed(view, shift, FloorPoint::of(sign.at)))
      continue;
    const std::string text = trData(sign.text);
    Vec tip = view.spotOf(sign.at, 1.3F);
    for (const Player& player : shift.players())
      if (const Box reader = characterBox(view, shift.poseOf(player.id));
          speechBox(view.kit, tip, text, Type::Caption).overlaps(reader))
        tip.y = reader.y + 8;
    return drawSpeech(view.kit, tip, text, paint::bronze.mixed(paint::cream, 0.7F), Type::Caption);
  }
}

} // namespace

void Voices::hear(const Shift& shift) {
  for (const Event& event : events_.read(shift.events())) {
    if (event.kind != Event::Kind::Said || shift.factory().ticks() - event.tick > ticksPerSecond) continue;
    // An answer comes at once, in the place of the last one. An announcement that it cuts off is made again.
    if (event.player) {
      std::erase_if(lines_, [](const Line& line) { return !line.subject; });
      if (!lines_.empty()) lines_.front().age = 0;
      lines_.push_front({event.speaker, event.text});
    } else {
      if (lines_.size() == mostWaiting) lines_.pop_front();
      lines_.push_back({event.speaker, event.text, event.at});
    }
  }
  if (!shift.over() || std::exchange(closed_, true)) return;
  lines_.clear();
  const CastList& cast = shift.level().cast;
  if (shift.phase() != Phase::Won) return;
  for (const Remark& remark : cast.closing) lines_.push_back({cast.people[remark.person].id, remark.text});
  // The last delivery is cheered first.
  if (!lines_.empty()) lines_.front().age = -1.2F;
}

void Voices::drawLine(FloorView& view, const Shift& shift, std::span<const Appearance> cast) {
  const Line& line = lines_.front();
  const std::string text = trData(line.text);
  const std::optional<std::size_t> person = shift.level().cast.find(line.speaker);
  const std::string name =
      person ? trData(shift.level().cast.people[*person].name) : capitalized(line.speaker);
  std::optional<Vec> head;
  for (const Appearance& each : cast)
    if (const Vec spot = view.spotOf(FloorPoint{each.stance.x, each.stance.y}, 1.7F);
        each.person == person && view.canvas.bounds().inset(20, 60).contains(spot))
      head = spot;
  if (person) view.marks.talking.push_back(*person);

  const auto boxAt = [&](int place) { return speechPlace(view.kit, place, head.value_or(Vec{}), text); };
  const auto suits = [&](int place) {
    const Box box = boxAt(place).inset(-4, -14);
    const auto covers = [&](const Player& player) {
      return box.overlaps(characterBox(view, shift.poseOf(player.id)));
    };
    return (head || place >= placesAtSpeaker) &&
           !(line.subject && box.overlaps(bodyOf(view, FloorPoint::of(*line.subject)).inset(-12))) &&
           (shift.over() || !line.subject || std::ranges::none_of(shift.players(), covers));
  };
  if (line.age <= view.kit.seconds() || !place_ || !suits(*place_))
    for (place_ = 0; *place_ < placesForSpeech - 1 && !suits(*place_);) ++*place_;

  const Box box = boxAt(*place_);
  const Vec tip = head && *place_ < placesAtSpeaker ? *head : box.middle();
  const bool inTheWay = view.kit.manner().device == Device::Pointer && box.contains(view.kit.input().pointer);
  const Canvas::Effect popIn(view.canvas, tip, view.kit.entrance(line.age), inTheWay ? 0.35F : 1);
  drawSpeech(view.kit, box, tip, text, paint::white);
  if (!name.empty())
    drawNamePlate(view.canvas, {box.x + 10, box.y - 16, namePlateWidth(view.canvas, name), 19}, name);
}

void Voices::draw(FloorView& view, const Shift& shift) {
  hear(shift);
  if (!lines_.empty() &&
      (lines_.front().age += view.kit.seconds()) > secondsToRead(trData(lines_.front().text)))
    skipLine();
  const std::vector<Appearance> cast = shift.appearances(shift.tickFraction());
  if (!lines_.empty()) {
    view.kit.wake();
    if (lines_.front().age >= 0) drawLine(view, shift, cast);
    return;
  }
  if (view.camera.showsMap() || shift.over()) return;
  for (const Appearance& each : cast) {
    const FloorPoint feet{each.stance.x, each.stance.y};
    if (!isNoticed(view, shift, feet)) continue;
    const std::string name = trData(shift.level().cast.people[each.person].name);
    drawNamePlate(view.canvas, Box::around(view.spotOf(feet, 1.9F), namePlateWidth(view.canvas, name), 19),
                  name);
  }
  drawSign(view, shift);
}

} // namespace rush
