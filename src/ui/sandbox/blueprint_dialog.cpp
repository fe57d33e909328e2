#include "ui/sandbox/blueprint_dialog.h"

#include "base/translate.h"
#include "store/blueprint_file.h"
#include "ui/sandbox/sandbox_screen.h"
#include "ui/saves/name_dialog.h"

namespace rush {

void BlueprintDialog::frame(Ui& ui) {
  using std::filesystem::path;
  Box box = card(ui, {700, 400}, tr("Blueprints"), paint::blue.mixed(paint::cream, 0.35F));
  Box buttons = box.cutBottom(44, 20);
  const Blueprint& copied = page_.clipboard();
  const Catalog& catalog = page_.shift()->factory().catalog();
  const bool pasting = page_.toolbar().inHand(*page_.shift()) == SandboxTool{SandboxTool::Kind::Paste};
  if (ui.kit.button(buttons.cutLeft(320, 18),
                    copied.empty() ? tr("Keep a copied area")
                                   : trf("Keep the copy ({} × {})", copied.width, copied.height),
                    {.paint = paint::yellow,
                     .symbol = Symbol::Plus,
                     .rules = {.enabled = !copied.empty(), .preferred = pasting}}))
    ui.screens.open<NameDialog>(
        tr("Name the blueprint"), blueprintShelf(), blueprintShelf().freeName(tr("Blueprint")),
        [&copied, &catalog](Ui&, const path& file) { writeBlueprint(copied, catalog, file); });
  if (ui.kit.button(buttons.column(0, 2, 18), tr("Import"), {.symbol = Symbol::Folder}))
    ui.screens.open<FileDialog>(FileDialog::Purpose::Read, "", importAndTell);
  if (ui.kit.button(buttons.column(1, 2, 18), tr("Close"), {.shortcut = Control::Back}) ||
      ui.kit.pressed(Control::Blueprints))
    return ui.screens.pop();

  const auto take = [&](Ui&, const path& file) { page_.hold(readBlueprint(file, catalog)); };
  const std::optional<path> chosen = list_.draw(
      ui, box,
      tr("No blueprints yet. Copy an area with {clipboard}, and keep it here to use in any sandbox."));
  if (chosen && tryUsing(ui, take, *chosen)) ui.screens.pop();
}

} // namespace rush
