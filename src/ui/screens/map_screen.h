#pragma once

#include "play/course.h"
#include "ui/screen.h"

#include <set>

namespace rush {

/// The levels of the campaign and of the player's packs, a chapter at a time.
class MapScreen : public Screen {
public:
  /// On the campaign, or on the installed pack in that folder.
  explicit MapScreen(const std::filesystem::path& folder = campaignFolder());
  void frame(Ui& ui) override;

private:
  void openPack(std::size_t index);
  void followProgress(const Progress& progress);
  std::string tabName(const Progress& progress, std::size_t chapter) const;
  void drawLevels(Ui& ui, Box area);
  void drawLevel(Ui& ui, Box box, std::size_t index);
  void drawHeader(Ui& ui, Box box);
  void drawDetails(Ui& ui, Box box);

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
