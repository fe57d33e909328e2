#include "ui/editor/draft.h"

#include "base/data_folder.h"
#include "base/files.h"
#include "level/limits.h"

#include <fmt/format.h>

namespace rush {
namespace fs = std::filesystem;
namespace {

fs::path baseFileOf(const fs::path& level) { return draftOf(level).replace_extension(".base"); }

} // namespace

fs::path ownLevelsFolder() { return userDataFolder() / "levels"; }

fs::path draftOf(const fs::path& level) {
  std::error_code unreadable;
  const fs::path file = fs::weakly_canonical(folderOf(level) / level.filename(), unreadable);
  return userDataFolder() / "drafts" /
         fmt::format("{}-{:016x}.unsaved.xml", fileNameFor(file.stem().string()), fs::hash_value(file));
}

std::string fingerprintOf(std::string_view bytes) {
  return fmt::format("{:016x}", std::hash<std::string_view>()(bytes));
}

std::optional<std::string> readLevelBytes(const fs::path& file) {
  std::error_code unreadable;
  if (!fs::exists(file, unreadable) && !unreadable) return std::nullopt;
  return readFile(file, limits::fileBytes);
}

std::optional<Draft::Version> Draft::read() {
  const FileStamp stamp = stampOf(file_);
  std::optional<std::string> bytes = readLevelBytes(file_);
  if (!bytes) return std::nullopt;
  base_ = readLevelBytes(baseFileOf(level_)).value_or("");
  stamp_ = stamp;
  return Version{std::move(*bytes), base_};
}

void Draft::write(const Version& version) {
  const FileStamp found = stampOf(file_);
  if (found != stamp_) base_.clear();
  if (found != stamp_ && found != FileStamp{})
    file_ = unusedPath(ownLevelsFolder(), level_.stem().string() + "-unsaved", ".xml");
  writeFileSafely(file_, version.bytes);
  stamp_ = stampOf(file_);
  // Second, so that a crash in between costs a question, and never pairs old changes with a newer file.
  if (file_ == draftOf(level_) && (base_ != version.base || version.base.empty()))
    writeFileSafely(baseFileOf(level_), version.base);
  base_ = version.base;
}

void Draft::remove() {
  if (stampOf(file_) != stamp_) return;
  std::error_code ignored;
  if (file_ == draftOf(level_)) fs::remove(baseFileOf(level_), ignored);
  fs::remove(file_, ignored);
  *this = Draft(level_);
}

fs::path Draft::setAside() {
  std::error_code stuck;
  const fs::path aside = unusedPath(file_.parent_path(), file_.stem(), ".damaged");
  fs::rename(file_, aside, stuck);
  stamp_ = {};
  return stuck ? file_ : aside;
}

} // namespace rush
