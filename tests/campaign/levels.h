#pragma once

#include "level/pack/pack.h"

namespace rush {

/// In the order played. A broken one throws.
inline const std::vector<std::shared_ptr<const Level>>& campaignLevels() {
  static const std::vector<std::shared_ptr<const Level>> levels = [] {
    const Pack pack = readPack(campaignFolder());
    if (!pack.allProblems().empty()) throw std::runtime_error(textOf(pack.allProblems()));
    std::vector<std::shared_ptr<const Level>> all;
    for (const Chapter& chapter : pack.chapters)
      for (const PackLevel& entry : chapter.levels) all.push_back(entry.level);
    return all;
  }();
  return levels;
}

/// It teaches one idea, and nothing happens in it.
inline bool isLesson(const Level& level) { return level.script.events.empty(); }

inline std::vector<std::shared_ptr<const Level>> campaignLessons() {
  std::vector<std::shared_ptr<const Level>> lessons = campaignLevels();
  std::erase_if(lessons, [](const auto& level) { return !isLesson(*level); });
  return lessons;
}

inline std::shared_ptr<const Level> campaignLevel(const std::string& id) {
  for (const std::shared_ptr<const Level>& level : campaignLevels())
    if (level->id == id) return level;
  throw std::runtime_error("the campaign has no level " + id);
}

} // namespace rush
