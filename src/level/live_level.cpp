#include "level/live_level.h"

#include "level/check.h"
#include "level/reader.h"

namespace rush {

LiveLevel::LiveLevel(const Level& level) : file_(level.source.file), watch_(file_) {
  watch_.watchModels(level.modelFiles, false);
}

std::shared_ptr<const Level> LiveLevel::poll() {
  if (!watch_.changed()) return nullptr;
  LevelReading reading = readLevelFile(file_);
  stale_ = !reading.level;
  watch_.watchModels(reading.modelFiles, stale_);
  problems_ = stale_ ? std::move(reading.problems) : checkLevel(*reading.level);
  return stale_ ? nullptr : std::make_shared<const Level>(std::move(*reading.level));
}

} // namespace rush
