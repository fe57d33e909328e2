#include "store/autosave_shelves.h"

#include "base/data_folder.h"
#include "base/hash.h"
#include "base/translate.h"

#include <fmt/format.h>

namespace rush {
namespace {

/// Ends the name of a shift's autosave, with eight digits, as two levels may have one name.
constexpr std::string_view tagStart = " #";
constexpr std::size_t tagLength = tagStart.size() + 8;

} // namespace

Shelf shiftAutosaveShelf() { return {userDataFolder() / "autosaves/shift", StoredKind::Save}; }
Shelf sandboxAutosaveShelf() { return {userDataFolder() / "autosaves/sandbox", StoredKind::Save}; }
Shelf earlierVersionShelf() { return {userDataFolder() / "autosaves/earlier", StoredKind::Save}; }

std::string shiftAutosaveName(const std::string& levelKey, const Level& level) {
  return fmt::format("{}{}{:08x}", shortName(level.name), tagStart, hashBytes(levelKey) >> 16 & 0xffffffff);
}

std::string autosaveTitle(const std::string& name) {
  // The one that all levels shared in format 1.
  if (name == "shift") return tr("Your last shift");
  const bool tagged = name.size() >= tagLength && name.rfind(tagStart) == name.size() - tagLength;
  return tagged ? trData(name.substr(0, name.size() - tagLength)) : name;
}

std::optional<Shelf::Entry> latestAutosave() {
  std::optional<Shelf::Entry> latest;
  for (const Shelf& shelf : {shiftAutosaveShelf(), sandboxAutosaveShelf()})
    for (const Shelf::Entry& entry : shelf.list())
      if (!latest || entry.written > latest->written) latest = entry;
  return latest;
}

} // namespace rush
