#include "ui/hud/omen_signs.h"

#include "base/translate.h"
#include "game/events/happenings.h"
#include "game/reports/words.h"

#include <map>

namespace rush {
namespace {

constexpr Tick timelineSpan = 60 * ticksPerSecond;
constexpr Tick floorNotice = 10 * ticksPerSecond;
constexpr Tick lastNotice = 3 * ticksPerSecond;

int secondsUntil(Tick at, const Shift& shift) {
  return (at - shift.elapsed() + ticksPerSecond - 1) / ticksPerSecond;
}

Symbol badgeOf(Effect::Kind kind) {
  switch (kind) {
  case Effect::Kind::Supply: return Symbol::Clockwise;
  case Effect::Kind::Open: return Symbol::Check;
  case Effect::Kind::Close: return Symbol::Lock;
  case Effect::Kind::Stock: return Symbol::Plus;
  case Effect::Kind::Break: return Symbol::Warning;
  case Effect::Kind::PowerCut: return Symbol::Bolt;
  case Effect::Kind::Say:
  case Effect::Kind::Ticket: break;
  }
  return Symbol::Clipboard;
}

Paint paintOf(const Omen& omen) {
  if (omen.isTrouble()) return paint::red;
  return omen.kind == Effect::Kind::Ticket ? paint::yellow : paint::teal;
}

Picture pictureOf(FloorView& view, const Omen& omen, const Factory& factory) {
  if (omen.item != noItem) return view.icon(factory.catalog().item(omen.item));
  if (omen.machine) return view.icon(*omen.machine);
  if (!omen.tile || omen.kind == Effect::Kind::Break) return {};
  if (isGate(factory.groundAt(*omen.tile))) return view.hallIcon("gate");
  return view.hallIcon(factory.intakeAt(*omen.tile) != nullptr ? "door" : "truck");
}

void drawNotice(Kit& kit, Vec middle, Symbol symbol, std::string_view text, Paint paint) {
  Box box = Box::around(middle, kit.canvas.textWidth(text, Type::Caption) + 38, 24);
  kit.canvas.card(box, paint, 12, 2);
  box = box.inset(8, 0);
  drawSymbol(kit.canvas, symbol, box.cutLeft(14, 5));
  kit.canvas.text(box, text, {Type::Caption});
}

void drawDark(FloorView& view, const Shift& shift) {
  const Tick left = shift.happenings().powerBackAt - shift.elapsed();
  const float dawn = std::clamp(static_cast<float>(left) / (ticksPerSecond / 2.F), 0.F, 1.F);
  view.canvas.fill(view.canvas.bounds(), Paint{0x141235}.faded(0.5F * dawn));
}

} // namespace

std::string omenText(const Omen& omen, const Factory& factory) {
  const Catalog& catalog = factory.catalog();
  const std::string item = omen.item == noItem ? "" : trData(catalog.item(omen.item).name);
  const std::string machine = omen.machine ? trData(catalog.machine(*omen.machine).name) : tr("Robot");
  const Ground ground = factory.groundAt(omen.tile.value_or(TilePos{}));
  const char* door = isGate(ground) ? tr("Gate") : ground == Ground::Intake ? tr("Intake") : tr("Outtake");
  switch (omen.kind) {
  case Effect::Kind::Supply: return trf("New supply: {}", item);
  case Effect::Kind::Open: return trf("{} opens", door);
  case Effect::Kind::Close: return trf("{} closes", door);
  case Effect::Kind::Stock: return trf("Delivery: {} × {}", omen.count, machine);
  case Effect::Kind::Break: return trf("{} breaks down", machine);
  case Effect::Kind::PowerCut: return tr("Power cut");
  case Effect::Kind::Say:
  case Effect::Kind::Ticket: break;
  }
  return trf("Ticket: {} × {}", omen.count, item);
}

void drawOmenSign(FloorView& view, Vec middle, float radius, const Omen& omen, const Factory& factory) {
  Canvas& canvas = view.canvas;
  canvas.disc(middle, radius + 2, paint::ink);
  canvas.disc(middle, radius, paintOf(omen).mixed(paint::cream, 0.55F));
  const Picture picture = pictureOf(view, omen, factory);
  if (picture.texture == nullptr)
    return drawSymbol(canvas, badgeOf(omen.kind), Box::around(middle, 1.2F * radius, 1.2F * radius));
  canvas.picture(Box::around(middle, 1.9F * radius, 1.9F * radius), picture);
  const Vec badge = middle + Vec{0.75F, -0.75F} * radius;
  canvas.disc(badge, 0.55F * radius, paint::ink);
  drawSymbol(canvas, badgeOf(omen.kind), Box::around(badge, 0.68F * radius, 0.68F * radius), paint::cream);
}

void drawOmenTrack(FloorView& view, Box track, std::span<const Omen> omens, Tick from, Tick to,
                   const Factory& factory) {
  const float radius = track.height / 2;
  float free = track.x;
  for (const Omen& omen : omens) {
    const float share = static_cast<float>(omen.at - from) / static_cast<float>(std::max(to - from, 1));
    const float due = track.x + track.width * share;
    const Vec middle{std::max(free, due), track.middle().y};
    // One that far from its time would mislead.
    if (middle.x > std::min(track.right(), due + 8 * radius)) continue;
    drawOmenSign(view, middle, radius, omen, factory);
    free = middle.x + 2 * radius + 3;
  }
}

void drawOmensOnFloor(FloorView& view, const Shift& shift) {
  const Factory& factory = shift.factory();
  if (shift.over()) return;
  if (factory.powerIsCut()) drawDark(view, shift);
  const TileRect visible = view.camera.visibleTiles();
  std::map<TilePos, float> stacked;
  const auto over = [&](TilePos at, float height) {
    return view.spotOf(at, height) - Vec{0, 22 + 36 * stacked[at]++};
  };
  constexpr std::size_t mostNotices = 40;
  for (const TilePos at : factory.brokenRobots())
    if (visible.contains(at) && stacked.size() < mostNotices)
      drawNotice(view.kit, over(at, 1.3F) + Vec{0, 2 * view.kit.sway(1.2F)}, Symbol::Gear, tr("Mend me!"),
                 paint::alarm);
  for (const TilePos at : shift.happenings().closingGates)
    drawNotice(view.kit, over(at, 1.1F), Symbol::Lock, tr("Shuts when you are out"), paint::alarm);
  for (const Omen& omen : omensOf(shift, floorNotice)) {
    if (!omen.tile || !visible.contains(*omen.tile)) continue;
    const bool imminent = omen.at - shift.elapsed() <= lastNotice;
    view.mark(*omen.tile, omen.isTrouble() && imminent ? TileMark::Look::Error : TileMark::Look::Range);
    const Vec middle = over(*omen.tile, 1.5F);
    const Canvas::Effect beat(view.canvas, middle, imminent ? 1.06F + 0.06F * view.kit.sway(2) : 1);
    Box box = Box::around(middle + Vec{6, 0}, 52, 24);
    view.canvas.card(box, paint::cream, 12, 2);
    view.canvas.text(box.cutRight(30), std::to_string(secondsUntil(omen.at, shift)),
                     {Type::Label, paint::ink, Align::Centre});
    drawOmenSign(view, middle - Vec{14, 0}, 15, omen, factory);
  }
}

float roomForTimeline(const Shift& shift) {
  return shift.level().script.events.empty() || shift.over() ? 0 : 84;
}

void drawTimeline(FloorView& view, Box room, const Shift& shift) {
  const Factory& factory = shift.factory();
  const std::vector<Omen> omens = omensOf(shift, timelineSpan);
  const bool dark = factory.powerIsCut() && !shift.over();
  if (omens.empty() && !dark) return;
  Box box = room.cutTop(66).centred(std::min(room.width, 440.F), 66);
  view.canvas.card(box);
  box = box.inset(14, 5);
  Box heading = box.cutTop(20, 5);
  const Tick next = dark ? shift.happenings().powerBackAt : omens.front().at;
  const bool urgent = !dark && omens.front().isTrouble() && next - shift.elapsed() <= floorNotice;
  const Paint ink = urgent ? paint::red : paint::ink;
  view.canvas.text(heading.cutRight(70), trf("in {} s", secondsUntil(next, shift)),
                   {Type::Caption, ink, Align::Right});
  view.canvas.text(heading, dark ? tr("Power comes back") : omenText(omens.front(), factory),
                   {Type::Caption, ink});
  const Box track = box.cutTop(26).inset(13, 0);
  view.canvas.fill(track.centred(track.width + 20, 8), paint::sand, 4);
  constexpr int notches = 6;
  for (int notch = 0; notch <= notches; ++notch)
    view.canvas.fill(
        Box::around({track.x + track.width * static_cast<float>(notch) / notches, track.middle().y},
                    notch == 0 ? 4 : 2, notch == 0 ? 26 : 12),
        notch == 0 ? paint::ink : paint::slate.faded(0.4F), 1);
  drawOmenTrack(view, track, omens, shift.elapsed(), shift.elapsed() + timelineSpan, factory);
}

} // namespace rush
