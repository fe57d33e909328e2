#include "ui/sandbox/blueprint_dialog.h"

#include "base/translate.h"
#include "store/blueprint_file.h"
#include "ui/sandbox/sandbox_screen.h"
#include "ui/saves/name_dialog.h"

namespace rush {

void BlueprintDialog::widgets(Desk& desk) {
  using std::filesystem::path;
  Box box = card(desk.kit, {700, 400}, tr("Blueprints"), paint::blue.mixed(paint::cream, 0.35F));
  Box buttons = box.cutBottom(44, 20);
  const Blueprint& copied = page_.controls().clipboard();
  const Catalog& catalog = page_.shift()->factory().catalog();
  const bool pasting = page_.controls().inHand() == SandboxTool{SandboxTool::Kind::Paste};
  if (desk.kit.button(buttons.cutLeft(320, 18),
                      copied.empty() ? tr("Keep a copied area")
                                     : trf("Keep the copy ({} × {})", copied.width, copied.height),
                      {.paint = paint::yellow,
                       .symbol = Symbol::Plus,
                       .rules = {.enabled = !copied.empty(), .preferred = pasting}}))
    desk.screens.open<NameDialog>(
        tr("Name the blueprint"), blueprintShelf(), blueprintShelf().freeName(tr("Blueprint")),
        [&copied, &catalog](Desk&, const path& file) { writeBlueprint(copied, catalog, file); });
  if (desk.kit.button(buttons.column(0, 2, 18), tr("Import"), {.symbol = Symbol::Folder}))
    desk.screens.open<FileDialog>(FileDialog::Purpose::Read, "", importAndTell);
  if (desk.kit.button(buttons.column(1, 2, 18), tr("Close"), {.shortcut = Control::Back}) ||
      desk.kit.pressed(Control::Blueprints))
    return desk.screens.pop();

  const auto take = [&](Desk&, const path& file) { page_.controls().hold(readBlueprint(file, catalog)); };
  const std::optional<path> chosen = list_.draw(
      desk, box,
      tr("No blueprints yet. Copy an area with {clipboard}, and keep it here to use in any sandbox."));
  if (chosen && tryUsing(desk, take, *chosen)) desk.screens.pop();
}

} // namespace rush
