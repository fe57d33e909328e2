#pragma once

#include "play/course.h"
#include "ui/desk/desk.h"
#include "ui/input/seating.h"

#include <set>

namespace rush {

/// The levels of the campaign and of the player's packs, a chapter at a time.
class MapScreen : public Screen {
public:
  /// Of the campaign, or of the installed pack in that folder. `relaxed` is the setting.
  MapScreen(const std::filesystem::path& folder, const Progress& progress, const Seating& seating,
            bool& relaxed);
  void widgets(Desk& desk) override;

private:
  void openPack(std::size_t index);
  void followProgress();
  std::string tabName(std::size_t chapter) const;
  void drawLevels(Desk& desk, Box area);
  void drawLevel(Desk& desk, Box box, std::size_t index);
  void drawHeader(Desk& desk, Box box);
  void drawDetails(Desk& desk, Box box);

  const Progress& progress_;
  const Seating& seating_;
  bool& relaxed_;
  std::size_t crew_ = 1; ///< whose medals and bests are shown
  std::vector<std::filesystem::path> folders_;
  std::size_t pack_ = 0;
  std::shared_ptr<const Course> course_;
  bool hasEarlierVersions_ = false;
  int chapter_ = 0;
  std::size_t selected_ = 0;
  std::optional<std::size_t> upNext_;
  std::set<std::size_t> pictured_;
  std::set<std::size_t> halfPlayed_;
  std::optional<std::size_t> changesSeen_; ///< of the screens, when `halfPlayed_` was read
  bool pictureTaken_ = false;              ///< one a frame, so that the screen opens at once
  float scroll_ = 0;
};

} // namespace rush
