#include "level/live_level.h"

#include "level/check/check.h"

namespace rush {

LiveLevel::LiveLevel(std::shared_ptr<const Level> level)
    : file_(level->source.file), watch_(file_), level_(std::move(level)) {
  watch_.watchModels(level_->modelFiles, false);
  if (!level_->isSandbox()) problems_ = checkLevel(*level_);
}

LiveLevel::LiveLevel(const std::filesystem::path& file) : file_(file), watch_(file) {
  take(readLevelFile(file));
}

std::shared_ptr<const Level> LiveLevel::take(LevelReading reading) {
  stale_ = !reading.level;
  watch_.watchModels(reading.modelFiles, stale_);
  problems_ = stale_ ? std::move(reading.problems) : checkLevel(*reading.level);
  if (stale_) return nullptr;
  return level_ = std::make_shared<const Level>(std::move(*reading.level));
}

std::shared_ptr<const Level> LiveLevel::poll() {
  const FileWatch::Change change = watch_.poll();
  if (change == FileWatch::Change::None) return nullptr;
  LevelReading reading = readLevelFile(file_);
  // A backup or a change of permissions is no reason to start a shift again.
  const bool same = change == FileWatch::Change::LevelOnly && !stale_ && reading.level &&
                    reading.level->source.levelXml == level_->source.levelXml;
  return same ? nullptr : take(std::move(reading));
}

} // namespace rush
