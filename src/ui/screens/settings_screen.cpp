#include "ui/screens/settings_screen.h"

#include "base/translate.h"
#include "ui/kit/key_caps.h"
#include "ui/screens/rebind_dialog.h"

namespace rush {
namespace {

Box nextRow(Box& box) { return box.cutTop(44, 8); }

void drawGame(Ui& ui, Box box) {
  ui.kit.toggle(nextRow(box), tr("Relaxed shifts: no deadline, no medals"), ui.settings.relaxed);
  ui.kit.toggle(nextRow(box), tr("Race a ghost of your best run"), ui.settings.raceGhost);
  ui.kit.slider(nextRow(box), tr("Volume"), ui.settings.masterVolume);
  ui.kit.slider(nextRow(box), tr("Music"), ui.settings.musicVolume);
  ui.kit.slider(nextRow(box), tr("Sound effects"), ui.settings.effectsVolume);
}

void drawDisplay(Ui& ui, Box box) {
  Settings& settings = ui.settings;
  ui.kit.toggle(nextRow(box), tr("Full screen"), settings.fullScreen);

  std::array<std::string, 4> qualities{"", tr("Low"), tr("Medium"), tr("High")};
  qualities[0] = trf("Automatic ({})", qualities[static_cast<std::size_t>(ui.renderer.automaticQuality())]);
  int quality = static_cast<int>(settings.view.quality);
  ui.kit.choice(nextRow(box), tr("Quality"), quality, qualities);
  settings.view.quality = static_cast<Quality>(quality);

  constexpr std::array scales{Settings::smallestScale, 0.85F, 1.F, 1.125F, Settings::largestScale};
  const std::array<std::string, 5> sizes{tr("Smallest"), tr("Small"), tr("Normal"), tr("Large"),
                                         tr("Largest")};
  auto size = static_cast<int>(std::lower_bound(scales.begin(), scales.end(), settings.interfaceScale) -
                               scales.begin());
  if (ui.kit.choice(nextRow(box), tr("Interface size"), size, sizes)) settings.interfaceScale = scales[size];

  ui.kit.toggle(nextRow(box), tr("Reduced motion"), settings.view.reducedMotion);
  ui.kit.toggle(nextRow(box), tr("Colour-blind palette"), settings.view.colorBlind);
}

void drawBinding(Ui& ui, Box row, const ControlInfo& info, bool inSight) {
  for (const BindingSlot slot : {BindingSlot::Key, BindingSlot::OtherKey, BindingSlot::Pad}) {
    const Box place = Box{row}.cutRight(372).column(static_cast<int>(slot), 3, 14);
    const Touch touch = ui.kit.touch(place);
    if (touch.clicked) ui.screens.open<RebindDialog>(info.control, slot);
    if (!inSight) continue;
    ui.canvas.fill(place, paint::sand.mixed(paint::white, touch.glow), 9);
    if (touch.glow > 0.05F) ui.canvas.outline(place, paint::blue.faded(touch.glow), 9, 3);
    const int bound = ui.settings.bindings.in(info.control, slot);
    if (bound == Bindings::unbound(slot)) continue;
    const Cap cap = slot == BindingSlot::Pad ? capOfPad(bound, ui.kit.manner().padStyle) : capOfKey(bound);
    drawCap(ui.canvas, place.centred(capWidth(ui.canvas, cap, 25), 25).moved(0, -1), cap);
  }
  if (inSight) ui.canvas.text(row.cutLeft(row.width - 384), tr(info.name));
}

} // namespace

void SettingsScreen::drawControls(Ui& ui, Box box) {
  constexpr float rowHeight = 40;
  const auto rebindable = std::count_if(allControls().begin(), allControls().end(),
                                        [](const ControlInfo& info) { return info.name; });
  const Box heads = box.cutTop(16, 12).moved(-24, 0).cutRight(372);
  const std::array names{tr("Key"), tr("Other key"), tr("Gamepad")};
  for (int index = 0; index < 3; ++index)
    ui.canvas.text(heads.column(index, 3, 14), names[index], {Type::Caption, paint::slate, Align::Centre});
  Box page = ui.kit.beginScroll(box, rowHeight * rebindable, scroll_);
  for (const ControlInfo& info : allControls()) {
    if (!info.name) continue;
    const Box row = page.cutTop(rowHeight - 6, 6);
    drawBinding(ui, row, info, row.bottom() > box.y - 8 && row.y < box.bottom() + 8);
  }
  ui.kit.endScroll();
}

void SettingsScreen::frame(Ui& ui) {
  Box box = card(ui, {660, 420}, tr("Settings"));
  const std::array<std::string, 3> names{tr("Game"), tr("Display"), tr("Controls")};
  if (ui.kit.tabs(box.cutTop(38, 24), tab_, names)) refocus(tab_);
  Box buttons = box.cutBottom(44, 22);
  if (ui.kit.button(buttons.cutRight(200), tr("Done"), {.paint = paint::green, .shortcut = Control::Back}))
    ui.screens.pop();
  if (tab_ == 0) return drawGame(ui, box);
  if (tab_ == 1) return drawDisplay(ui, box);
  if (ui.kit.button(buttons.cutLeft(260), tr("Usual controls"),
                    {.rules = {.enabled = ui.settings.bindings != Bindings{}}}))
    ui.settings.bindings = {};
  drawControls(ui, box);
}

} // namespace rush
