#include "ui/shell/still_hud.h"

#include "base/translate.h"
#include "ui/kit/prompts.h"
#include "ui/tools/toolbar.h"

namespace rush {

StillHud::StillHud(Renderer& renderer) : ui_(renderer) {
  // There may be only one frame, and nothing is to be caught halfway in.
  ui_.settings.view.reducedMotion = true;
}

void StillHud::draw(const Shift& shift, float seconds) {
  ui_.beginFrame(seconds);
  ui_.kit.beginScreen(memory_, Input{});
  if (!shift.rules().ends) {
    const Catalog& catalog = shift.factory().catalog();
    sandboxHud_.drawLabels(ui_.view, shift);
    sandboxHud_.draw(ui_.view, shift, {});
    SandboxToolbar(catalog).draw(ui_.view, catalog, shift.player().slot);
  } else {
    hud_.draw(ui_.view, shift);
    drawPrompts(ui_.kit,
                std::array{Prompt{Control::Use, tr("Take and place")}, Prompt{Control::Rotate, tr("Rotate")},
                           Prompt{Control::Undo, tr("Undo")}});
  }
  ui_.kit.endScreen();
}

} // namespace rush
