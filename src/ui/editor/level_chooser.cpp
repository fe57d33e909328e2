#include "ui/editor/level_chooser.h"

#include "game/translate.h"
#include "level/data_folder.h"
#include "level/files.h"
#include "level/reader.h"
#include "level/starter.h"
#include "ui/editor/editor_screen.h"
#include "ui/kit/prose.h"

namespace rush {
namespace {

std::filesystem::path ownLevelsFolder() { return userDataFolder() / "levels"; }

} // namespace

LevelChooser::LevelChooser() {
  for (const std::filesystem::path& file : entriesOf(ownLevelsFolder())) {
    if (file.extension() != ".xml") continue;
    const LevelReading reading = readLevelFile(file);
    const std::optional<Level>& level = reading.level ? reading.level : reading.draft;
    entries_.push_back({file, level && !level->name.empty() ? level->name : file.stem().string()});
  }
}

void LevelChooser::frame(Ui& ui) {
  constexpr float width = 520;
  constexpr float pitch = 54;
  const std::string where =
      trf("Your levels are kept in {}. To edit another, drop its file here.", ownLevelsFolder().string());
  const float noteHeight = measureProse(ui.kit, where, width, Type::Caption).y;
  const float listHeight = pitch * entries_.size();
  Box box = card(ui, {width, listHeight + noteHeight + 70}, tr("Level editor"));
  const Box buttons = box.cutBottom(46, 18);
  drawProse(ui.kit, box.cutBottom(noteHeight, 6), where, {Type::Caption, paint::slate, Align::Centre});

  Box list = ui.kit.beginScroll(box, listHeight, scroll_);
  for (const Entry& entry : entries_)
    if (ui.kit.button(list.cutTop(pitch - 14, 14), entry.name,
                      {.symbol = Symbol::Pencil, .type = Type::Body, .tip = entry.file.filename()}))
      takeFile(ui, entry.file);
  ui.kit.endScroll();

  if (ui.kit.button(buttons.column(0, 2, 18), tr("New level"),
                    {.paint = paint::yellow, .symbol = Symbol::Plus, .rules = {.preferred = true}}))
    create(ui);
  if (ui.kit.button(buttons.column(1, 2, 18), tr("Back"), {.shortcut = Control::Back})) ui.screens.pop();
}

void LevelChooser::create(Ui& ui) {
  const std::filesystem::path file = unusedPath(ownLevelsFolder(), "my-level", ".xml");
  try {
    writeFileSafely(file, starterLevel(file));
    takeFile(ui, file);
  } catch (const FileError& error) {
    showError(ui, tr("The level is not saved"), fmt::format("{}: {}", file.string(), error.what()));
  }
}

bool LevelChooser::takeFile(Ui& ui, const std::filesystem::path& file) {
  if (file.extension() != ".xml") return false;
  ui.screens.pop();
  openEditor(ui, file);
  return true;
}

} // namespace rush
