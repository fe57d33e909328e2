#include "ui/sandbox/sandbox_chooser.h"

#include "base/translate.h"
#include "game/sandbox.h"
#include "store/open.h"
#include "ui/kit/prose.h"
#include "ui/open_file.h"
#include "ui/saves/saves_dialog.h"

namespace rush {
namespace {

bool drawOffer(Ui& ui, Box box, const std::shared_ptr<const Level>& level, const char* name,
               const char* text) {
  const Touch touch = ui.kit.touch(box);
  Box face = ui.kit.raised(box, touch, paint::white, 16).inset(8);
  const Box picture = face.cutTop(face.width * 9 / 16, 6);
  ui.canvas.fill(picture, paint::backdrop, 10);
  if (level) ui.canvas.picture(picture, {ui.renderer.thumbnail(level)}, 10);
  face = face.inset(8, 0);
  ui.canvas.text(face.cutTop(30), name, {Type::Label});
  drawProse(ui.kit, face, text, {Type::Caption, paint::slate});
  return touch.clicked;
}

void openExample(Ui& ui, const std::shared_ptr<const Level>& example) {
  if (!example) {
    openFile(ui, exampleFactoryFile());
    return;
  }
  // The visitor finds it in full swing.
  const auto shift = std::make_shared<Shift>(example);
  shift->simulate(2 * 60 * ticksPerSecond, false);
  openGame(ui, {shift, ui.progress()});
}

} // namespace

SandboxChooser::SandboxChooser() : empty_(newSandbox()->sharedLevel()) {
  try {
    example_ = openLevel(exampleFactoryFile());
  } catch (const std::runtime_error&) {
    // Choosing it says what is wrong.
    example_ = nullptr;
  }
}

void SandboxChooser::frame(Ui& ui) {
  Box box = card(ui, {780, 424}, tr("Sandbox"), paint::teal);
  Box buttons = box.cutBottom(44, 22);
  const Box options = box.cutBottom(44, 18);
  if (drawOffer(ui, box.column(0, 2, 26), empty_, tr("A new floor"),
                tr("No orders, no clock, and no end of machines. It saves itself as you build."))) {
    ui.screens.pop();
    return openGame(ui, {std::make_shared<Shift>(empty_), ui.progress()});
  }
  if (drawOffer(ui, box.column(1, 2, 26), example_, tr("Example: from ore to rocket"),
                tr("A whole working factory to walk through, take apart and copy from."))) {
    ui.screens.pop();
    return openExample(ui, example_);
  }
  const std::array<std::string, 5> halls{tr("Sawmill"), tr("Quarry"), tr("Foundry"), tr("Clean room"),
                                         tr("Launch site")};
  if (ui.kit.choice(options.column(0, 2, 26), tr("Hall"), theme_, halls))
    empty_ = newSandbox(static_cast<Theme>(theme_))->sharedLevel();
  if (ui.kit.button(buttons.column(0, 2, 26), tr("Your sandboxes"), {.symbol = Symbol::Folder}))
    ui.screens.open<SavesDialog>(SavesDialog::Autosaves);
  if (ui.kit.button(buttons.cutRight(200), tr("Back"), {.shortcut = Control::Back})) ui.screens.pop();
}

} // namespace rush
