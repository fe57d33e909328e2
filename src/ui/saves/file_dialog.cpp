#include "ui/saves/file_dialog.h"

#include "base/files.h"
#include "base/system.h"
#include "base/translate.h"
#include "store/stored_file.h"
#include "ui/kit/list_row.h"

namespace rush {
namespace fs = std::filesystem;
namespace {

bool isFolder(const fs::path& path) {
  std::error_code error;
  return fs::is_directory(path, error);
}

} // namespace

bool tryUsing(Desk& desk, const FileUse& use, const fs::path& file) {
  try {
    use(desk, file);
    return true;
  } catch (const StorageError& error) {
    showError(desk, tr("That did not work"), error.what());
    return false;
  }
}

void writeAndClose(Desk& desk, const FileUse& write, const fs::path& file) {
  const auto act = [write, file](Desk& target) {
    if (tryUsing(target, write, file)) target.screens.pop();
  };
  if (std::error_code error; !fs::exists(file, error)) return act(desk);
  desk.screens.open<MessageDialog>(tr("Replace it?"), trf("{} is there already.", file.filename().string()),
                                   std::vector<Choice>{{tr("Replace"), act, paint::yellow}, {tr("Cancel")}});
}

FileDialog::FileDialog(Search search, FileUse use)
    : purpose_(Purpose::Read), search_(std::move(search)), use_(std::move(use)) {
  enter(homeFolder());
}

FileDialog::FileDialog(Purpose purpose, const std::string& name, FileUse use)
    : purpose_(purpose), search_{purpose == Purpose::Write ? tr("Export") : tr("Import"), namedAsStored},
      name_(name), extension_(fs::path(name).extension()), use_(std::move(use)) {
  enter(homeFolder());
}

void FileDialog::enter(fs::path folder) {
  folder = folder.lexically_normal();
  folder_ = folder.has_filename() ? folder : folder.parent_path();
  typedFolder_ = folder_;
  entries_.clear();
  for (const fs::path& path : entriesOf(folder_))
    if (!path.filename().string().starts_with('.') && (isFolder(path) || search_.lists(path)))
      entries_.push_back({path, isFolder(path)});
  std::stable_partition(entries_.begin(), entries_.end(), std::mem_fn(&Entry::folder));
  scroll_ = 0;
}

void FileDialog::choose(Desk& desk, const Entry& entry) {
  if (entry.folder) {
    enter(entry.path);
    refocus();
  } else if (purpose_ == Purpose::Write) {
    name_ = entry.path.filename();
    enter(entry.path.parent_path());
  } else if (tryUsing(desk, use_, entry.path)) {
    desk.screens.pop();
  }
}

bool FileDialog::takeFile(Desk& desk, const fs::path& file) {
  if (purpose_ != Purpose::Read || !search_.lists(file)) return false;
  choose(desk, {file});
  return true;
}

void FileDialog::drawPlace(Desk& desk, Box box) {
  if (desk.kit.button(box.cutLeft(46, 14).inset(0, 2), {},
                      {.symbol = Symbol::Up,
                       .rules = {.enabled = folder_.has_relative_path()},
                       .tip = tr("Up one folder")}))
    enter(folder_.parent_path());
  if (desk.kit.button(box.cutLeft(96, 14).inset(0, 2), tr("Home"), {.type = Type::Body})) enter(homeFolder());
  if (desk.kit.textField(box, typedFolder_) && typedFolder_ != folder_) {
    const fs::path typed =
        typedFolder_.starts_with("~/") ? homeFolder() / typedFolder_.substr(2) : folder_ / typedFolder_;
    choose(desk, {typed, isFolder(typed)});
  }
}

void FileDialog::drawEntries(Desk& desk, Box box) {
  constexpr float pitch = 42;
  if (entries_.empty()) drawEmptyList(desk.kit, box, tr("There are no folders or files to choose here."));
  std::optional<Entry> chosen;
  Box list = desk.kit.beginScroll(box, pitch * entries_.size(), scroll_);
  for (const Entry& entry : entries_) {
    Box place = list.cutTop(pitch - 5, 5);
    const ListRow row = listRow(desk.kit, place, false, {.preferred = purpose_ == Purpose::Read});
    if (row.touch.clicked) chosen = entry;
    if (!row.inSight) continue;
    place = place.inset(12, 8);
    drawSymbol(desk.canvas, entry.folder ? Symbol::Folder : Symbol::Disk, place.cutLeft(22, 12),
               entry.folder ? paint::orange : paint::blue);
    desk.canvas.text(place, entry.path.filename().string());
  }
  desk.kit.endScroll();
  if (chosen) choose(desk, *chosen);
}

void FileDialog::widgets(Desk& desk) {
  const bool writes = purpose_ == Purpose::Write;
  Box box = card(desk.kit, {720, 440}, search_.title);
  drawPlace(desk, box.cutTop(42, 20));
  Box bottom = box.cutBottom(44, 20);
  if (desk.kit.button(bottom.cutRight(150, 16), tr("Cancel"), {.shortcut = Control::Back}))
    return desk.screens.pop();
  if (writes) {
    const Box button = bottom.cutRight(150, 16);
    desk.kit.textField(bottom, name_, tr("File name"));
    const fs::path file = folder_ / (name_.ends_with(extension_) ? name_ : name_ + extension_);
    if (desk.kit.button(button, tr("Export"),
                        {.paint = paint::green, .rules = {.enabled = !name_.empty(), .preferred = true}}))
      writeAndClose(desk, use_, file);
  } else {
    desk.canvas.text(bottom, tr("You can also drop a file on the window."), {Type::Caption, paint::slate});
  }
  drawEntries(desk, box);
}

} // namespace rush
