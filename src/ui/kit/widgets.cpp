#include "ui/kit/key_caps.h"
#include "ui/kit/kit.h"

namespace rush {

Box Kit::raised(Box box, const Touch& touch, Paint paint, float radius) {
  const float rise = touch.down && touch.hovered ? -3 : 2 * touch.glow;
  if (touch.glow > 0.05F) {
    Box halo = box.inset(-3 - 4 * touch.glow).moved(0, -rise);
    halo.height += 4 + rise;
    canvas.fill(halo, paint::blue.faded(touch.glow), radius + 7);
  }
  const Box face = box.moved(0, -rise);
  canvas.card(face, paint.mixed(paint::white, 0.25F * touch.glow), radius, 4 + rise);
  return face;
}

bool Kit::button(Box box, std::string_view label, const ButtonLook& look) {
  name(box, label.empty() ? look.tip : label);
  const Touch state = touch(box, look.rules);
  const bool enabled = look.rules.enabled;
  Box face = raised(box, state, enabled ? look.paint : paint::sand);
  const Paint ink = paint::ink.faded(enabled ? 1 : 0.35F);
  if (!look.tip.empty() && (state.lit || (!enabled && state.hovered))) tip(box, look.tip);

  const float side = std::min(face.width, face.height);
  if (!label.empty()) {
    face = face.inset(12, 0);
    if (look.shortcut && manner_.device != Device::Pointer)
      drawCap(*this, face.cutRight(capWidth(*this, *look.shortcut, 24), 6).inset(0, (face.height - 24) / 2),
              *look.shortcut);
  }
  const float iconSide = look.picture.texture ? side * 0.86F : look.symbol != Symbol::None ? side * 0.46F : 0;
  const float gap = iconSide > 0 && !label.empty() ? 9 : 0;
  face = face.centred(std::min(face.width, iconSide + gap + canvas.textWidth(label, look.type)), face.height);
  const Box icon = face.cutLeft(iconSide, gap).centred(iconSide, iconSide);
  canvas.picture(icon, look.picture, 0, paint::white.faded(ink.alpha));
  drawSymbol(canvas, look.symbol, icon, ink);
  canvas.text(face, label, {look.type, ink});

  const bool byShortcut = enabled && look.shortcut && pressed(*look.shortcut);
  if (byShortcut) cue_ = Cue::Pressed;
  return state.clicked || byShortcut;
}

Box Kit::row(Box box, std::string_view label, const Touch& touch) {
  canvas.fill(box, paint::sand.mixed(paint::cream, 0.45F).mixed(paint::white, touch.glow), 10);
  if (touch.glow > 0.05F) canvas.outline(box, paint::blue.faded(touch.glow), 10, 3);
  Box inside = box.inset(14, 0);
  const Box control = inside.cutRight(label.empty() ? inside.width : std::min(230.F, box.width * 0.5F), 8);
  canvas.text(inside, label);
  return control;
}

int Kit::nudge(const Touch& touch) {
  const int way =
      touch.focused ? input_[Control::MenuRight].repeated - input_[Control::MenuLeft].repeated : 0;
  if (way != 0) cue_ = Cue::Moved;
  return way;
}

bool Kit::toggle(Box box, std::string_view label, bool& value) {
  const Touch state = touch(box);
  value ^= state.clicked;
  const Box track = row(box, label, state).cutRight(50).centred(50, 22);
  canvas.card(track, value ? paint::green : paint::sand, 11, 0);
  const Vec knob = track.middle() + Vec{value ? 14.F : -14.F, 0};
  canvas.disc(knob, 14, paint::ink);
  canvas.disc(knob, 11, paint::white);
  if (value) drawSymbol(canvas, Symbol::Check, Box::around(knob, 13, 13));
  return state.clicked;
}

bool Kit::slider(Box box, std::string_view label, float& value) {
  constexpr float steps = 20;
  const Touch state = touch(box, {.sideways = true});
  const Box control = row(box, label, state);
  const Box track = control.centred(control.width - 24, 8);
  const float before = value;
  const bool dragged = state.down && input_.pointer.x > control.x - 30;
  if (const int way = nudge(state); way != 0 || dragged) {
    const float wanted = dragged ? (input_.pointer.x - track.x) / track.width : value + way / steps;
    value = std::clamp(std::round(wanted * steps) / steps, 0.F, 1.F);
  }
  canvas.card(track, paint::sand, 4, 0);
  canvas.bar(track, value, paint::orange);
  const Vec knob{track.x + track.width * value, track.middle().y};
  canvas.disc(knob, 13, paint::ink);
  canvas.disc(knob, 10, paint::white);
  return value != before;
}

bool Kit::choice(Box box, std::string_view label, int& index, std::span<const std::string> options) {
  const Touch state = touch(box, {.sideways = true});
  Box control = row(box, label, state);
  const Box back = control.cutLeft(26);
  const bool clickedBack = input_[Button::Left].released && back.inset(-20, 0).contains(input_.pointer);
  const int way = state.clicked ? (clickedBack ? -1 : 1) : nudge(state);
  const int count = static_cast<int>(options.size());
  if (count == 0) return false;
  index = (std::clamp(index, 0, count - 1) + way + count) % count;
  drawSymbol(canvas, Symbol::Left, back.centred(18, 18));
  drawSymbol(canvas, Symbol::Right, control.cutRight(26).centred(18, 18));
  canvas.text(control, options[index], {.align = Align::Centre});
  return way != 0;
}

bool Kit::tabs(Box box, int& index, std::span<const std::string> names) {
  const int count = static_cast<int>(names.size());
  const int before = index;
  if (manner_.device == Device::Gamepad) {
    drawCap(*this, box.cutLeft(40, 10).centred(40, 26), Control::PreviousTab);
    drawCap(*this, box.cutRight(40, 10).centred(40, 26), Control::NextTab);
  }
  for (int tab = 0; tab < count; ++tab)
    if (button(box.column(tab, count, 14), names[tab],
               {.paint = tab == before ? paint::yellow : paint::white, .type = Type::Body}))
      index = tab;
  index = std::clamp(index + pressed(Control::NextTab) - pressed(Control::PreviousTab), 0,
                     std::max(count - 1, 0));
  if (index != before) cue_ = Cue::Pressed;
  return index != before;
}

} // namespace rush
