#include "ui/saves/shelf_list.h"

#include "base/translate.h"
#include "store/autosave_shelves.h"
#include "ui/kit/list_row.h"
#include "ui/saves/file_dialog.h"

#include <fmt/chrono.h>

namespace rush {
namespace fs = std::filesystem;
namespace {

/// What the player knows it as.
std::string titleOf(const Shelf::Entry& entry) {
  return shiftAutosaveShelf().nameOf(entry.file) ? autosaveTitle(entry.name) : entry.name;
}

void askToExport(Ui& ui, const fs::path& from) {
  ui.screens.open<FileDialog>(FileDialog::Purpose::Write, from.filename(),
                              [from](Ui& target, const fs::path& to) {
                                exportFile(from, to);
                                target.notify(trf("Exported to {}", to.string()));
                              });
}

void askToDelete(Ui& ui, const Shelf& shelf, const Shelf::Entry& entry) {
  const auto remove = [shelf, entry](Ui& target) {
    tryUsing(
        target, [&](Ui&, const fs::path&) { shelf.remove(entry.name); }, entry.file);
  };
  ui.screens.open<MessageDialog>(tr("Delete it?"), trf("{} will be gone for good.", titleOf(entry)),
                                 std::vector<Choice>{{tr("Delete"), remove, paint::red}, {tr("Keep it")}},
                                 paint::red);
}

} // namespace

Imported importAndTell(Ui& ui, const fs::path& file) {
  Imported imported = importFile(file);
  const std::string& name = imported.entry.name;
  ui.notify(imported.kind == StoredKind::Blueprint ? trf("{} is now among your blueprints.", name)
            : imported.kind == StoredKind::Replay  ? trf("{} is now among your replays.", name)
                                                   : trf("{} is now among your saves.", name));
  return imported;
}

void ShelfList::read() {
  rows_.clear();
  for (const Shelf& shelf : shelves_)
    for (Shelf::Entry& entry : shelf.list()) rows_.emplace_back(std::move(entry), &shelf);
  std::stable_sort(rows_.begin(), rows_.end(),
                   [](const auto& a, const auto& b) { return a.first.written > b.first.written; });
}

std::optional<fs::path> ShelfList::draw(Ui& ui, Box box, std::string_view whenEmpty) {
  constexpr float pitch = 54;
  if ((untilRead_ -= ui.seconds()) <= 0) {
    read();
    untilRead_ = 1;
  }
  if (rows_.empty()) drawEmptyList(ui.kit, box, whenEmpty);
  std::optional<fs::path> chosen;
  Box list = ui.kit.beginScroll(box, pitch * rows_.size(), scroll_);
  for (const auto& [entry, shelf] : rows_) {
    Box place = list.cutTop(pitch - 8, 8);
    const Box tools = place.cutRight(100, 8);
    const ListRow row = listRow(ui.kit, place, false, {.preferred = true});
    if (row.touch.clicked) chosen = entry.file;
    const auto tool = [&](int column, Symbol symbol, const char* name) {
      const Box cell = tools.column(column, 2, 8);
      const ListRow button = listRow(ui.kit, cell);
      if (button.inSight) drawSymbol(ui.canvas, symbol, cell.centred(20, 20));
      if (button.touch.lit) ui.kit.tip(cell, name);
      return button.touch.clicked;
    };
    if (tool(0, Symbol::Export, tr("Export"))) askToExport(ui, entry.file);
    if (tool(1, Symbol::Bin, tr("Delete"))) askToDelete(ui, *shelf, entry);
    if (!row.inSight) continue;
    place = place.inset(14, 0);
    const std::tm written = fmt::localtime(std::chrono::system_clock::to_time_t(entry.written));
    ui.canvas.text(place.cutRight(130, 10), fmt::format("{:%Y-%m-%d %H:%M}", written),
                   {Type::Caption, paint::slate, Align::Right});
    ui.canvas.text(place, titleOf(entry));
  }
  ui.kit.endScroll();
  // Whatever was pressed may lead to a change on the shelf.
  if (ui.kit.cue() == Cue::Pressed) untilRead_ = 0;
  return chosen;
}

} // namespace rush
