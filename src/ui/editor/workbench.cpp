#include "ui/editor/workbench.h"

#include "base/files.h"
#include "base/translate.h"
#include "level/check/check.h"
#include "level/limits.h"
#include "level/read/reader.h"
#include "level/starter.h"

namespace rush {
namespace fs = std::filesystem;
namespace {

std::shared_ptr<const Level> bareFloor() {
  LevelReading reading = readLevelText(emptyLevel("level.xml"));
  if (!reading.level) throw FileError(textOf(reading.problems));
  return std::make_shared<const Level>(std::move(*reading.level));
}

} // namespace

Workbench::Workbench(const fs::path& file)
    : watch_(file), onDisk_(readLevelBytes(file)), diskFingerprint_(fingerprintOf(onDisk_.value_or(""))),
      document_(onDisk_ ? *onDisk_ : starterLevel(file), file), base_(fingerprintOf(document_.bytes())),
      draft_(file), picture_(bareFloor()) {
  restoreDraft();
  update();
}

void Workbench::restoreDraft() {
  try {
    const auto draft = draft_.read();
    if (!draft || draft->bytes == document_.bytes()) return;
    // With no changes of its own, it only stood in for a file that was broken or gone.
    if (onDisk_ && fingerprintOf(draft->bytes) == draft->base) return;
    document_.load(draft->bytes);
    base_ = draft->base;
    if (!onDisk_ || base_ == diskFingerprint_)
      notices_.emplace_back(tr("Your unsaved changes are back. Undo shows the file as it is on disk."));
  } catch (const std::runtime_error&) {
    notices_.push_back(
        trf("Your unsaved changes could not be read. They are in {}.", draft_.setAside().string()));
  }
}

std::string Workbench::keepDraft() {
  std::string bytes = document_.bytes();
  unsaved_ = bytes != onDisk_;
  const fs::path before = draft_.file();
  try {
    if (unsaved_)
      draft_.write({std::move(bytes), base_});
    else
      draft_.remove();
  } catch (const FileError& error) {
    return fmt::format("{}: {}", draft_.file().parent_path().string(), error.what());
  }
  if (unsaved_ && draft_.file() != before)
    notices_.push_back(trf("This level is open twice. What you change here is kept with your levels, as {}.",
                           draft_.file().filename().string()));
  return "";
}

bool Workbench::save() {
  // The file may have changed since the last frame.
  follow(readLevelBytes(document_.file()));
  std::string bytes = document_.bytes();
  unsaved_ = bytes != onDisk_;
  if (conflicted()) {
    newOnDisk_ = false;
    return false;
  }
  if (unsaved_) writeFileSafely(document_.file(), bytes);
  base_ = diskFingerprint_ = fingerprintOf(bytes);
  onDisk_ = std::move(bytes);
  diskProblem_.reset();
  keepDraft();
  return true;
}

bool Workbench::overwrite() {
  const std::string base = std::exchange(base_, diskFingerprint_);
  try {
    return save();
  } catch (const FileError&) {
    base_ = base;
    throw;
  }
}

void Workbench::useFile() {
  if (!onDisk_ || !canUseFile()) return;
  document_.load(*onDisk_);
  base_ = diskFingerprint_;
}

void Workbench::saveCopyAs(const fs::path& copy) const {
  const fs::path folder = folderOf(copy);
  std::error_code unreadable;
  const fs::path from = fs::weakly_canonical(folderOf(document_.file()), unreadable);
  for (const fs::path& model : picture_->modelFiles)
    if (const fs::path to = folder / model.lexically_relative(from); !fs::exists(to, unreadable))
      writeFileSafely(to, readFile(model, limits::modelBytes));
  writeFileSafely(copy, document_.bytes());
}

void Workbench::follow(std::optional<std::string> bytes) {
  if (bytes == onDisk_) return;
  const std::string shown = document_.bytes();
  const bool edited = shown != onDisk_ && fingerprintOf(shown) != base_;
  if (shown == onDisk_) base_ = diskFingerprint_;
  onDisk_ = std::move(bytes);
  diskFingerprint_ = fingerprintOf(onDisk_.value_or(""));
  newOnDisk_ = true;
  diskProblem_.reset();
  if (!onDisk_) return;
  try {
    if (!edited || shown == onDisk_)
      useFile();
    else
      const Document readable(*onDisk_, document_.file());
  } catch (const MalformedDocument& error) {
    diskProblem_ = error.problem;
  }
}

void Workbench::loadFromDisk() {
  try {
    follow(readLevelBytes(document_.file()));
  } catch (const FileError& error) {
    follow(std::nullopt);
    diskProblem_ = {.file = document_.file(), .message = error.what()};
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
  if (autopilot_) autopilot_->stop();
}

bool Workbench::followAutopilot() {
  const bool finished = autopilot_ && autopilot_->result() != nullptr;
  if (finished) {
    Verification outcome = *autopilot_->result();
    autopilot_.reset();
    if (levelVerified_ == level_ && outcome.won)
      std::ranges::move(checkMedals(*level_, outcome.result.time), std::back_inserter(problems_));
    if (levelVerified_ == level_) verification_ = std::move(outcome);
  }
  if (!verifying() && level_ && level_ != levelVerified_ && !hasErrors(problems_) && !level_->isSandbox()) {
    levelVerified_ = level_;
    autopilot_.emplace(
        [level = level_](const std::atomic<bool>& stop) { return verifySolution(level, stop); });
  }
  return finished;
}

bool Workbench::update() {
  const bool touched = watch_.poll() != FileWatch::Change::None;
  if (touched) loadFromDisk();
  const bool changed = touched || document_.revision() != revisionRead_;
  if (changed) {
    if (const std::string failure = keepDraft(); !failure.empty())
      notices_.push_back(trf("Unsaved changes cannot be kept safe ({}). Save often.", failure));
    read();
  }
  if (const auto refusal = document_.takeRefusal())
    notices_.push_back(trf("That change was not made: {}.", *refusal));
  return followAutopilot() || changed;
}

} // namespace rush
