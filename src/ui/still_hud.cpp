#include "ui/still_hud.h"

#include "base/translate.h"
#include "ui/sandbox/toolbar.h"
#include "ui/shift/prompts.h"

namespace rush {

StillHud::StillHud(Renderer& renderer) : ui_(renderer) {
  // There may be only one frame, and nothing is to be caught halfway in.
  ui_.settings.view.reducedMotion = true;
}

void StillHud::draw(const Shift& shift, float seconds) {
  ui_.beginFrame(seconds);
  ui_.kit.beginScreen(memory_, Input{});
  if (!shift.rules().ends) {
    sandboxHud_.draw(ui_, shift, {});
    SandboxToolbar(shift.factory().catalog()).draw(ui_, shift);
  } else {
    hud_.draw(ui_, shift);
    drawPrompts(ui_, std::array{Prompt{Control::Use, tr("Take and place")},
                                Prompt{Control::Rotate, tr("Rotate")}, Prompt{Control::Undo, tr("Undo")}});
  }
  ui_.kit.endScreen();
}

} // namespace rush
