#include "ui/menus/settings_screen.h"

#include "base/translate.h"
#include "ui/kit/key_caps.h"
#include "ui/menus/rebind_dialog.h"

namespace rush {
namespace {

Box nextRow(Box& box) { return box.cutTop(43, 6); }

void drawGame(Kit& kit, Box box, Settings& settings) {
  kit.toggle(nextRow(box), tr("Relaxed shifts: no deadline, no medals"), settings.relaxed);
  kit.toggle(nextRow(box), tr("Race a ghost of your best run"), settings.raceGhost);
  kit.toggle(nextRow(box), tr("Keys walk along the grid"), settings.gridWalking);
  kit.slider(nextRow(box), tr("Volume"), settings.masterVolume);
  kit.slider(nextRow(box), tr("Music"), settings.musicVolume);
  kit.slider(nextRow(box), tr("Sound effects"), settings.effectsVolume);
}

void drawDisplay(Kit& kit, Box box, Settings& settings, Quality automatic) {
  kit.toggle(nextRow(box), tr("Full screen"), settings.fullScreen);

  std::array<std::string, 4> qualities{"", tr("Low"), tr("Medium"), tr("High")};
  qualities[0] = trf("Automatic ({})", qualities[static_cast<std::size_t>(automatic)]);
  int quality = static_cast<int>(settings.view.quality);
  kit.choice(nextRow(box), tr("Quality"), quality, qualities);
  settings.view.quality = static_cast<Quality>(quality);

  constexpr std::array scales{Settings::smallestScale, 0.85F, 1.F, 1.125F, Settings::largestScale};
  const std::array<std::string, 5> sizes{tr("Smallest"), tr("Small"), tr("Normal"), tr("Large"),
                                         tr("Largest")};
  auto size = static_cast<int>(std::lower_bound(scales.begin(), scales.end(), settings.interfaceScale) -
                               scales.begin());
  if (kit.choice(nextRow(box), tr("Interface size"), size, sizes)) settings.interfaceScale = scales[size];

  kit.toggle(nextRow(box), tr("Reduced motion"), settings.view.reducedMotion);
  kit.toggle(nextRow(box), tr("Colour-blind palette"), settings.view.colorBlind);
}

void drawBinding(Desk& desk, Box row, Bindings& bindings, const ControlInfo& info, bool inSight) {
  for (const BindingSlot slot : {BindingSlot::Key, BindingSlot::OtherKey, BindingSlot::Pad}) {
    const Box place = Box{row}.cutRight(372).column(static_cast<int>(slot), 3, 14);
    if (slot == BindingSlot::Pad && info.standsFor != info.control) continue;
    const Touch touch = desk.kit.touch(place);
    if (touch.clicked) desk.screens.open<RebindDialog>(bindings, info.control, slot);
    if (!inSight) continue;
    desk.canvas.fill(place, paint::sand.mixed(paint::white, touch.glow), 9);
    if (touch.glow > 0.05F) desk.canvas.outline(place, paint::blue.faded(touch.glow), 9, 3);
    const int bound = bindings.in(info.control, slot);
    if (bound == Bindings::unbound(slot)) continue;
    const Cap cap = slot == BindingSlot::Pad ? capOfPad(bound, desk.kit.manner().padStyle) : capOfKey(bound);
    drawCap(desk.canvas, place.centred(capWidth(desk.canvas, cap, 25), 25).moved(0, -1), cap);
  }
  if (inSight)
    desk.canvas.text(row.cutLeft(row.width - 384),
                     info.standsFor == info.control ? tr(info.name) : trf("Right half: {}", tr(info.name)));
}

} // namespace

void SettingsScreen::drawControls(Desk& desk, Box box) {
  constexpr float rowHeight = 40;
  const auto rebindable = std::count_if(allControls().begin(), allControls().end(),
                                        [](const ControlInfo& info) { return info.name; });
  const Box heads = box.cutTop(16, 12).moved(-24, 0).cutRight(372);
  const std::array names{tr("Key"), tr("Other key"), tr("Gamepad")};
  for (int index = 0; index < 3; ++index)
    desk.canvas.text(heads.column(index, 3, 14), names[index], {Type::Caption, paint::slate, Align::Centre});
  Box page = desk.kit.beginScroll(box, rowHeight * rebindable, scroll_);
  for (const ControlInfo& info : allControls()) {
    if (!info.name) continue;
    const Box row = page.cutTop(rowHeight - 6, 6);
    drawBinding(desk, row, settings_.bindings, info, row.bottom() > box.y - 8 && row.y < box.bottom() + 8);
  }
  desk.kit.endScroll();
}

void SettingsScreen::widgets(Desk& desk) {
  Box box = card(desk.kit, {660, 420}, tr("Settings"));
  const std::array<std::string, 3> names{tr("Game"), tr("Display"), tr("Controls")};
  if (desk.kit.tabs(box.cutTop(38, 24), tab_, names)) refocus(tab_);
  Box buttons = box.cutBottom(44, 22);
  if (desk.kit.button(buttons.cutRight(200), tr("Done"), {.paint = paint::green, .shortcut = Control::Back}))
    desk.screens.pop();
  if (tab_ == 0) return drawGame(desk.kit, box, settings_);
  if (tab_ == 1) return drawDisplay(desk.kit, box, settings_, automatic_);
  if (desk.kit.button(buttons.cutLeft(260), tr("Usual controls"),
                      {.rules = {.enabled = settings_.bindings != Bindings{}}}))
    settings_.bindings = {};
  drawControls(desk, box);
}

} // namespace rush
