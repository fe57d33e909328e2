#include "ui/editor/level_chooser.h"

#include "base/files.h"
#include "base/text.h"
#include "base/translate.h"
#include "level/limits.h"
#include "level/read/reader.h"
#include "level/starter.h"
#include "ui/editor/editor_screen.h"
#include "ui/editor/overlay.h"
#include "ui/editor/sharing.h"
#include "ui/kit/prose.h"
#include "ui/saves/file_dialog.h"

namespace rush {
namespace {

constexpr int columns = 4;
constexpr Vec cell{212, 160};

bool isXml(const std::filesystem::path& file) { return lowerCase(file.extension().string()) == ".xml"; }

} // namespace

std::vector<LevelChooser::Entry> LevelChooser::readEntries() {
  std::vector<Entry> entries;
  for (const std::filesystem::path& file : entriesOf(ownLevelsFolder())) {
    if (!isXml(file)) continue;
    std::optional<std::string> draft;
    try {
      draft = readFile(draftOf(file), limits::fileBytes);
    } catch (const FileError&) {
      // Most have none.
    }
    LevelReading reading = draft ? readLevelText(*draft, file) : readLevelFile(file);
    Entry entry{.file = file, .name = file.stem(), .broken = !reading.level, .unsaved = draft.has_value()};
    if (std::optional<Level>& level = reading.level ? reading.level : reading.draft) {
      if (!level->name.empty()) entry.name = level->name;
      entry.level = std::make_shared<const Level>(std::move(*level));
    }
    entries.push_back(std::move(entry));
  }
  return entries;
}

void LevelChooser::drawEntry(Desk& desk, Box box, Entry& entry) {
  Box name = Box(box).cutBottom(30).inset(6, 0);
  const Box bin = name.cutRight(24, 2);
  desk.kit.name(bin, tr("Remove"));
  const Touch onBin = desk.kit.touch(bin, {.enabled = !pack_, .focusable = false});
  if (onBin.clicked) askToRemove(desk, entry);
  desk.kit.name(box, entry.name);
  const Touch touch = desk.kit.touch(box);
  if (touch.clicked && !pack_) takeFile(desk, entry.file);
  if (touch.clicked && pack_ && (entry.broken || entry.unsaved))
    desk.kit.notify(entry.broken ? tr("Fix the errors first.") : tr("Save this level first."));
  else if (touch.clicked && pack_ && std::erase(*pack_, entry.file) == 0)
    pack_->push_back(entry.file);
  if (touch.lit) desk.kit.tip(box, onBin.lit ? tr("Remove") : entry.file.filename());
  const std::size_t turn = pack_ ? std::ranges::find(*pack_, entry.file) - pack_->begin() : 0;
  const bool packed = pack_ && turn < pack_->size();

  Box face = desk.kit.raised(box, touch, packed ? paint::yellow : paint::white).inset(6);
  const Box picture = face.cutTop(face.width * 9 / 16);
  desk.canvas.fill(picture, paint::backdrop, 8);
  desk.canvas.picture(picture, entry.thumbnail, 8);
  if (entry.broken || entry.unsaved)
    desk.canvas.text(picture.inset(8, 4).cutBottom(20), entry.broken ? tr("Has errors") : tr("Not saved"),
                     {.paint = entry.broken ? paint::orange : paint::yellow, .outlined = true});
  desk.canvas.text(name.inset(4, 0), entry.name);
  if (!pack_)
    drawSymbol(desk.canvas, Symbol::Bin, bin.centred(16, 16), onBin.lit ? paint::red : paint::slate);
  if (packed) drawBadge(desk.kit, picture.corner() + Vec{18, 16}, turn + 1, paint::yellow);
}

void LevelChooser::askToRemove(Desk& desk, const Entry& entry) {
  const std::filesystem::path attic = ownLevelsFolder() / "removed";
  const auto remove = [this, attic, file = entry.file](Desk& target) {
    namespace fs = std::filesystem;
    try {
      fs::create_directories(attic);
      if (fs::exists(draftOf(file)))
        fs::rename(draftOf(file), unusedPath(attic, file.stem(), ".unsaved.xml"));
      fs::rename(file, unusedPath(attic, file.stem(), ".xml"));
    } catch (const fs::filesystem_error& error) {
      showError(target, tr("That did not work"), error.what());
    }
    entries_ = readEntries();
  };
  desk.screens.open<MessageDialog>(tr("Remove this level?"),
                                   trf("{} moves to {}.", entry.name, attic.string()),
                                   std::vector<Choice>{{tr("Remove"), remove, paint::red}, {tr("Cancel")}});
}

void LevelChooser::widgets(Desk& desk) {
  constexpr float width = cell.x * columns;
  if (browsedTo_) takeFile(desk, *std::exchange(browsedTo_, std::nullopt));
  // Each takes a moment to draw.
  const auto unseen = std::ranges::find_if(
      entries_, [](const Entry& entry) { return entry.level && entry.thumbnail.texture == nullptr; });
  if (unseen != entries_.end()) {
    unseen->thumbnail = desk.view.thumbnail(unseen->level);
    desk.kit.wake();
  }

  std::string note = trf("Your levels are kept in {}.", ownLevelsFolder().string());
  if (entries_.empty()) note = tr("Make a level, prove that it can be won, and hand it to a friend.");
  if (pack_) note = tr("Click the levels in the order that they are to be played.");
  const float noteHeight = measureProse(desk.kit, note, width).y;
  const std::size_t rows = (entries_.size() + columns - 1) / columns;
  const float listHeight = cell.y * static_cast<float>(rows);
  Box box =
      card(desk.kit, {width, listHeight + noteHeight + 80}, pack_ ? tr("Make a pack") : tr("Level editor"));
  const Box buttons = box.cutBottom(46, 20);
  drawProse(desk.kit, box.cutBottom(noteHeight, 10), note, {Type::Body, paint::slate, Align::Centre});

  Box list = desk.kit.beginScroll(box, listHeight, scroll_);
  Box row;
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    if (index % columns == 0) row = list.cutTop(cell.y - 18, 18);
    drawEntry(desk, row.column(static_cast<int>(index % columns), columns, 16), entries_[index]);
  }
  desk.kit.endScroll();
  if (pack_)
    drawPackButtons(desk, buttons);
  else
    drawButtons(desk, buttons);
}

void LevelChooser::drawButtons(Desk& desk, Box row) {
  if (desk.kit.button(row.cutRight(110, 16), tr("Back"), {.type = Type::Body, .shortcut = Control::Back}))
    desk.screens.pop();
  int column = 0;
  const auto next = [&](const char* label, ButtonLook look) {
    look.type = Type::Body;
    return desk.kit.button(row.column(column++, 4, 16), label, look);
  };
  if (next(tr("Empty floor"), {.paint = paint::yellow, .symbol = Symbol::Plus, .rules = {.preferred = true}}))
    create(desk, true);
  if (next(tr("Example"), {.paint = paint::yellow, .symbol = Symbol::Plus})) create(desk, false);
  if (next(tr("Open a file"), {.symbol = Symbol::Folder}))
    desk.screens.open<FileDialog>(FileDialog::Search{tr("Open a level"), isXml},
                                  [this](Desk&, const std::filesystem::path& file) { browsedTo_ = file; });
  if (next(tr("Make a pack"), {.symbol = Symbol::Export, .rules = {.enabled = entries_.size() > 1}}))
    pack_.emplace();
}

void LevelChooser::drawPackButtons(Desk& desk, Box row) {
  const bool cancelled =
      desk.kit.button(row.cutRight(150, 16), tr("Cancel"), {.type = Type::Body, .shortcut = Control::Back});
  const bool ready = !pack_->empty() && !trimmed(packName_).empty();
  const bool shared = desk.kit.button(
      row.cutRight(170, 16), tr("Share"),
      {.paint = paint::yellow, .symbol = Symbol::Export, .type = Type::Body, .rules = {.enabled = ready}});
  desk.kit.name(row, tr("The pack's name"));
  desk.kit.textField(row, packName_, tr("The pack's name"));
  if (shared) shareLevels(desk, *pack_, singleSpaced(packName_));
  if (shared || cancelled) pack_.reset();
}

void LevelChooser::create(Desk& desk, bool empty) {
  const std::filesystem::path file = unusedPath(ownLevelsFolder(), "my-level", ".xml");
  try {
    writeFileSafely(file, empty ? emptyLevel(file) : starterLevel(file));
    takeFile(desk, file);
  } catch (const FileError& error) {
    showError(desk, tr("The level is not saved"), fmt::format("{}: {}", file.string(), error.what()));
  }
}

bool LevelChooser::takeFile(Desk& desk, const std::filesystem::path& file) {
  if (!isXml(file)) return false;
  desk.screens.pop();
  openEditor(desk, file);
  return true;
}

} // namespace rush
