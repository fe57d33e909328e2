#include "ui/editor/workbench.h"

#include "game/translate.h"
#include "level/check.h"
#include "level/data_folder.h"
#include "level/files.h"
#include "level/limits.h"
#include "level/reader.h"
#include "level/starter.h"

#include <sys/resource.h>

namespace rush {
namespace fs = std::filesystem;
namespace {

std::optional<std::string> readIfThere(const fs::path& file) {
  std::error_code unreadable;
  if (!fs::exists(file, unreadable) && !unreadable) return std::nullopt;
  return readFile(file, limits::fileBytes);
}

std::shared_ptr<const Level> bareFloor() {
  LevelReading reading = readLevelText(emptyLevel("level.xml"));
  if (!reading.level) throw FileError(textOf(reading.problems));
  return std::make_shared<const Level>(std::move(*reading.level));
}

fs::path keptFile(const fs::path& level, std::string_view kind) {
  std::error_code unreadable;
  const fs::path file = fs::weakly_canonical(folderOf(level) / level.filename(), unreadable);
  return userDataFolder() / "drafts" /
         fmt::format("{}-{:016x}.{}.xml", fileNameFor(file.stem().string()), fs::hash_value(file), kind);
}

} // namespace

fs::path draftOf(const fs::path& level) { return keptFile(level, "unsaved"); }

fs::path ownLevelsFolder() { return userDataFolder() / "levels"; }

Workbench::Workbench(const fs::path& file)
    : watch_(file), onDisk_(readIfThere(file)), document_(onDisk_ ? *onDisk_ : starterLevel(file), file),
      picture_(bareFloor()) {
  restoreDraft();
  update();
}

void Workbench::restoreDraft() {
  const fs::path file = draftOf(document_.file());
  try {
    const auto draft = readIfThere(file);
    if (!draft || draft == document_.bytes()) return;
    document_.load(*draft);
    notices_.emplace_back(tr("Your unsaved changes are back. Undo shows the file as it is on disk."));
  } catch (const std::runtime_error&) {
    std::error_code ignored;
    const fs::path aside = unusedPath(file.parent_path(), file.stem(), ".damaged");
    fs::rename(file, aside, ignored);
    notices_.push_back(trf("Your unsaved changes could not be read. They are in {}.", aside.string()));
  }
}

void Workbench::keepDraft() {
  const std::string bytes = document_.bytes();
  unsaved_ = bytes != onDisk_;
  if (!unsaved_) return discard();
  try {
    writeFileSafely(draftOf(document_.file()), bytes);
  } catch (const FileError& error) {
    notices_.push_back(trf("Unsaved changes cannot be kept safe ({}). Save often.", error.what()));
  }
}

void Workbench::discard() {
  std::error_code ignored;
  fs::remove(draftOf(document_.file()), ignored);
}

void Workbench::save() {
  std::string bytes = document_.bytes();
  if (readIfThere(document_.file()) != bytes) {
    // What a text editor left half done is not in the document, and is about to be overwritten.
    if (diskProblem_ && onDisk_) {
      const fs::path kept = keptFile(document_.file(), "overwritten");
      writeFileSafely(kept, *onDisk_);
      notices_.push_back(trf("The broken version of the file is kept in {}.", kept.string()));
    }
    writeFileSafely(document_.file(), bytes);
  }
  onDisk_ = std::move(bytes);
  diskProblem_.reset();
  keepDraft();
}

fs::path Workbench::saveCopyIn(const fs::path& folder) const {
  std::error_code unreadable;
  const fs::path from = fs::weakly_canonical(folderOf(document_.file()), unreadable);
  for (const fs::path& model : picture_->modelFiles)
    if (const fs::path to = folder / model.lexically_relative(from); !fs::exists(to, unreadable))
      writeFileSafely(to, readFile(model, limits::modelBytes));
  fs::path copy = unusedPath(folder, document_.file().stem(), ".xml");
  writeFileSafely(copy, document_.bytes());
  return copy;
}

void Workbench::loadFromDisk() {
  try {
    auto bytes = readIfThere(document_.file());
    if (bytes == onDisk_) return;
    onDisk_ = std::move(bytes);
    diskProblem_.reset();
    if (!onDisk_) return;
    document_.load(*onDisk_);
    if (unsaved_)
      notices_.emplace_back(tr("The file changed on disk. Undo brings back your unsaved changes."));
  } catch (const FileError& error) {
    diskProblem_ = {.file = document_.file(), .message = error.what()};
  } catch (const MalformedDocument& error) {
    diskProblem_ = error.problem;
  }
}

void Workbench::read() {
  revisionRead_ = document_.revision();
  LevelReading reading = readLevelText(document_.bytes(), document_.file());
  watch_.watchModels(reading.modelFiles, !reading.level);
  level_ = reading.level ? std::make_shared<const Level>(std::move(*reading.level)) : nullptr;
  if (level_) picture_ = level_;
  if (reading.draft) picture_ = std::make_shared<const Level>(std::move(*reading.draft));
  problems_ = level_ ? checkLevel(*level_) : std::move(reading.problems);
  if (diskProblem_) problems_.insert(problems_.begin(), *diskProblem_);
  verification_.reset();
  stopAutopilot_ = true;
}

bool Workbench::followAutopilot() {
  const bool finished =
      verifying() && autopilot_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  if (finished) {
    Verification outcome = autopilot_.get();
    if (levelVerified_ == level_) verification_ = std::move(outcome);
  }
  if (!verifying() && level_ && level_ != levelVerified_ && problems_.empty() && !level_->orders.empty()) {
    levelVerified_ = level_;
    stopAutopilot_ = false;
    autopilot_ = std::async(std::launch::async, [this, level = level_] {
      // Linux applies this to the thread alone, so drawing goes first.
      setpriority(PRIO_PROCESS, 0, 19);
      return verifySolution(level, stopAutopilot_);
    });
  }
  return finished;
}

bool Workbench::update() {
  const bool touched = watch_.poll() != FileWatch::Change::None;
  if (touched) loadFromDisk();
  const bool changed = touched || document_.revision() != revisionRead_;
  if (changed) {
    keepDraft();
    read();
  }
  return followAutopilot() || changed;
}

} // namespace rush
