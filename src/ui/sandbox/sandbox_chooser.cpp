#include "ui/sandbox/sandbox_chooser.h"

#include "base/translate.h"
#include "game/sandbox.h"
#include "store/open.h"
#include "ui/kit/prose.h"
#include "ui/saves/saves_dialog.h"

namespace rush {
namespace {

bool drawOffer(FloorView& view, Box box, const std::shared_ptr<const Level>& level, const char* name,
               const char* text) {
  const Touch touch = view.kit.touch(box);
  Box face = view.kit.raised(box, touch, paint::white, 16).inset(8);
  const Box picture = face.cutTop(face.width * 9 / 16, 6);
  view.canvas.fill(picture, paint::backdrop, 10);
  if (level) view.canvas.picture(picture, view.thumbnail(level), 10);
  face = face.inset(8, 0);
  view.canvas.text(face.cutTop(30), name, {Type::Label});
  drawProse(view.kit, face, text, {Type::Caption, paint::slate});
  return touch.clicked;
}

void openExample(Desk& desk, const std::shared_ptr<const Level>& example) {
  if (!example) {
    desk.routes.openFile(exampleFactoryFile());
    return;
  }
  // The visitor finds it in full swing.
  const auto shift = std::make_shared<Shift>(example);
  shift->simulate(2 * 60 * ticksPerSecond, false);
  desk.routes.openGame(shift);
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

void SandboxChooser::widgets(Desk& desk) {
  Box box = card(desk.kit, {780, 424}, tr("Sandbox"), paint::teal);
  Box buttons = box.cutBottom(44, 22);
  const Box options = box.cutBottom(44, 18);
  if (drawOffer(desk.view, box.column(0, 2, 26), empty_, tr("A new floor"),
                tr("No orders, no clock, and no end of machines. It saves itself as you build."))) {
    desk.screens.pop();
    return desk.routes.openGame(std::make_shared<Shift>(empty_));
  }
  if (drawOffer(desk.view, box.column(1, 2, 26), example_, tr("Example: from ore to rocket"),
                tr("A whole working factory to walk through, take apart and copy from."))) {
    desk.screens.pop();
    return openExample(desk, example_);
  }
  const std::array<std::string, 5> halls{tr("Sawmill"), tr("Quarry"), tr("Foundry"), tr("Clean room"),
                                         tr("Launch site")};
  if (desk.kit.choice(options.column(0, 2, 26), tr("Hall"), theme_, halls))
    empty_ = newSandbox(static_cast<Theme>(theme_))->sharedLevel();
  if (desk.kit.button(buttons.column(0, 2, 26), tr("Your sandboxes"), {.symbol = Symbol::Folder}))
    desk.screens.open<SavesDialog>(SavesDialog::Autosaves);
  if (desk.kit.button(buttons.cutRight(200), tr("Back"), {.shortcut = Control::Back})) desk.screens.pop();
}

} // namespace rush
