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

void askToExport(Desk& desk, const fs::path& from) {
  desk.screens.open<FileDialog>(FileDialog::Purpose::Write, from.filename(),
                                [from](Desk& target, const fs::path& to) {
                                  exportFile(from, to);
                                  target.kit.notify(trf("Exported to {}", to.string()));
                                });
}

void askToDelete(Desk& desk, const Shelf& shelf, const Shelf::Entry& entry) {
  const auto remove = [shelf, entry](Desk& target) {
    tryUsing(
        target, [&](Desk&, const fs::path&) { shelf.remove(entry.name); }, entry.file);
  };
  desk.screens.open<MessageDialog>(tr("Delete it?"), trf("{} will be gone for good.", titleOf(entry)),
                                   std::vector<Choice>{{tr("Delete"), remove, paint::red}, {tr("Keep it")}},
                                   paint::red);
}

} // namespace

Imported importAndTell(Desk& desk, const fs::path& file) {
  Imported imported = importFile(file);
  const std::string& name = imported.entry.name;
  desk.kit.notify(imported.kind == StoredKind::Blueprint ? trf("{} is now among your blueprints.", name)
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

std::optional<fs::path> ShelfList::draw(Desk& desk, Box box, std::string_view whenEmpty) {
  constexpr float pitch = 54;
  if ((untilRead_ -= desk.kit.seconds()) <= 0) {
    read();
    untilRead_ = 1;
  }
  if (rows_.empty()) drawEmptyList(desk.kit, box, whenEmpty);
  std::optional<fs::path> chosen;
  Box list = desk.kit.beginScroll(box, pitch * rows_.size(), scroll_);
  for (const auto& [entry, shelf] : rows_) {
    Box place = list.cutTop(pitch - 8, 8);
    const Box tools = place.cutRight(100, 8);
    const ListRow row = listRow(desk.kit, place, false, {.preferred = true});
    if (row.touch.clicked) chosen = entry.file;
    const auto tool = [&](int column, Symbol symbol, const char* name) {
      const Box cell = tools.column(column, 2, 8);
      const ListRow button = listRow(desk.kit, cell);
      if (button.inSight) drawSymbol(desk.canvas, symbol, cell.centred(20, 20));
      if (button.touch.lit) desk.kit.tip(cell, name);
      return button.touch.clicked;
    };
    if (tool(0, Symbol::Export, tr("Export"))) askToExport(desk, entry.file);
    if (tool(1, Symbol::Bin, tr("Delete"))) askToDelete(desk, *shelf, entry);
    if (!row.inSight) continue;
    place = place.inset(14, 0);
    const std::tm written = fmt::localtime(std::chrono::system_clock::to_time_t(entry.written));
    desk.canvas.text(place.cutRight(130, 10), fmt::format("{:%Y-%m-%d %H:%M}", written),
                     {Type::Caption, paint::slate, Align::Right});
    desk.canvas.text(place, titleOf(entry));
  }
  desk.kit.endScroll();
  // Whatever was pressed may lead to a change on the shelf.
  if (desk.kit.cue() == Cue::Pressed) untilRead_ = 0;
  return chosen;
}

} // namespace rush
