#include "game/shift.h"
#include "level/check/check.h"
#include "level/document/floor_edits.h"
#include "level/read/reader.h"

#include <cstdlib>

namespace rush {
namespace {

/// In a folder that does not exist, so that no input can name a real model.
constexpr auto file = "/nonexistent/level.xml";

void play(const std::string& bytes) {
  LevelReading reading = readLevelText(bytes, file);
  if (reading.level.has_value() != reading.problems.empty()) std::abort();
  // The editor shows drafts, so they have to be as sound as levels.
  std::optional<Level>& level = reading.level ? reading.level : reading.draft;
  if (!level || level->floor.width * level->floor.height > 100 * 100) return;
  checkLevel(*level);
  Shift(std::make_shared<const Level>(std::move(*level))).simulate(2 * ticksPerSecond, true);
}

void edit(Document& document, const std::string& bytes) {
  put(document, Layer::Start, {NewTag{"belt", {{"path", "0,1 3,1"}}}});
  erase(document, Layer::Start, {{1, 1}, {2, 3}});
  moveBy(document, tagsWithin(document, Layer::Start, {{0, 0}, {5, 5}}), {1, 1});
  if (const auto item = std::ranges::find(document.tags(), "item", &Tag::name); item != document.tags().end())
    renameItem(document, *item, "doll");
  resizeFloor(document, {{-1, 1}, {6, 6}});
  while (document.canUndo()) document.undo();
  if (document.bytes() != bytes) std::abort();
}

std::unique_ptr<Document> open(const std::string& bytes) {
  try {
    return std::make_unique<Document>(bytes, file);
  } catch (const MalformedDocument&) {
    return nullptr;
  }
}

} // namespace
} // namespace rush

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes(data, data + size);
  rush::play(bytes);
  if (const auto document = rush::open(bytes)) rush::edit(*document, bytes);
  return 0;
}
