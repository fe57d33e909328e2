#include "play/course.h"

#include "base/translate.h"

#include <set>

namespace rush {

std::vector<std::filesystem::path> allPackFolders() {
  std::vector<std::filesystem::path> folders = findUserPacks();
  folders.insert(folders.begin(), campaignFolder());
  return folders;
}

std::optional<CoursePlace> findInPacks(const Level& level) {
  for (const std::filesystem::path& folder : allPackFolders()) {
    const auto course = std::make_shared<Course>(readPack(folder));
    for (std::size_t index = 0; index < course->size(); ++index)
      if (const auto& other = course->level(index).level;
          other && other->source.levelXml == level.source.levelXml)
        return CoursePlace{course, index};
  }
  return std::nullopt;
}

bool hasWorkers(const Level& level) {
  return std::any_of(level.machines.begin(), level.machines.end(),
                     [](const Placement& machine) { return machine.kind == MachineKind::Worker; });
}

Course::Course(Pack pack) : pack_(std::move(pack)) {
  std::erase_if(pack_.chapters, [](const Chapter& chapter) { return chapter.levels.empty(); });
  levels_ = pack_.levels();
}

std::size_t Course::firstOf(std::size_t chapter) const {
  std::size_t index = 0;
  for (std::size_t earlier = 0; earlier < chapter; ++earlier) index += pack_.chapters[earlier].levels.size();
  return index;
}

std::size_t Course::chapterOf(std::size_t index) const {
  std::size_t chapter = 0;
  while (chapter + 1 < pack_.chapters.size() && firstOf(chapter + 1) <= index) ++chapter;
  return chapter;
}

std::string Course::chapterName(std::size_t chapter) const {
  return trData(pack_.chapters[chapter].name.empty() ? pack_.name : pack_.chapters[chapter].name);
}

std::vector<MachineKind> Course::machinesNewIn(std::size_t index) const {
  std::set<MachineKind> met;
  std::vector<MachineKind> fresh;
  for (std::size_t each = 0; each <= index; ++each) {
    if (!level(each).level) continue;
    for (const Rack& rack : level(each).level->racks)
      if (met.insert(rack.machine).second && each == index) fresh.push_back(rack.machine);
  }
  return fresh;
}

bool Course::counts(std::size_t index) const {
  return level(index).level && !level(index).level->isSandbox();
}

bool Course::unlocked(std::size_t index, const Progress& progress) const {
  if (!counts(index)) return true;
  std::vector<std::string> ids;
  std::size_t place = 0;
  for (std::size_t each = 0; each < size(); ++each) {
    if (each == index) place = ids.size();
    if (counts(each)) ids.push_back(progressId(each));
  }
  return progress.unlocked(ids, place);
}

std::optional<std::size_t> Course::after(std::size_t index) const {
  while (++index < size())
    if (counts(index)) return index;
  return std::nullopt;
}

std::size_t Course::upNext(const Progress& progress) const {
  for (std::size_t index = 0; index < size(); ++index)
    if (counts(index) && !recordOf(index, progress).finished) return index;
  return std::max<std::size_t>(size(), 1) - 1;
}

LevelRecord Course::recordOf(std::size_t index, const Progress& progress, std::size_t crew) const {
  return counts(index) ? progress.recordOf(progressId(index), std::max(crew, level(index).level->leastCrew))
                       : LevelRecord{};
}

Course::Tally Course::tally(const Progress& progress, std::size_t crew) const {
  Tally sum;
  for (std::size_t index = 0; index < size(); ++index) {
    const LevelRecord record = recordOf(index, progress, crew);
    ++sum.medals[static_cast<std::size_t>(record.medal)];
    sum.levels += counts(index);
    sum.badges += record.safetyBadge;
    sum.badgesOffered += counts(index) && hasWorkers(*level(index).level);
  }
  return sum;
}

} // namespace rush
