#pragma once

#include "view/gpu/patches.h"
#include "view/gpu/stage.h"
#include "view/hall/outline.h"
#include "view/live/ambience.h"
#include "view/live/belts.h"
#include "view/live/handwork.h"
#include "view/live/markings.h"
#include "view/live/people.h"
#include "view/live/townsfolk.h"
#include "view/live/troubles.h"
#include "view/scene/floor_map.h"

namespace rush::view {

/// The picture of one shift, as a scene graph.
class Scene {
public:
  /// What has to be drawn for a frame.
  struct Update {
    Eye eye;
    PixelRect view;
    bool allChanged = false;        ///< of the still layer
    std::vector<PixelRect> changed; ///< or else these parts of it
    std::size_t liveTriangles = 0;
  };

  Scene(Materials& materials, ModelLibrary& models, const Shift& shift);

  /// Turns to another shift, keeping the picture of what the two have in common. False if they are too
  /// unlike.
  bool adopt(const Shift& shift);
  /// Points the camera at the character, or at a rocket that is leaving.
  void direct(const Shift& shift, Camera& camera, const ViewSettings& settings) const;
  /// The settings' quality must not be Automatic.
  Update update(const Frame& frame, const Camera& camera, const ViewSettings& settings);
  /// The first trucks are not there yet, and back up to the doors.
  void awaitTrucks() { ambience_.awaitTrucks(realTime_); }

  Stage& stage() { return stage_; }
  const Patches& livePatches() const { return patches_; }
  bool playingFinale() const { return finale_.has_value(); }

private:
  /// All that every part of the still layer depends on, but for the scale.
  struct Outlook {
    float heading = 0;
    TileRect floor;
    bool close = true;
    bool colorBlind = false;
    std::uint64_t outline = 0;

    bool operator==(const Outlook&) const = default;
  };
  struct Finale {
    TilePos silo;
    Tick since = 0;
  };

  void react(const Live& live);
  void drawLive(const Live& live, const Marks& marks, const TileRect& visible);

  std::shared_ptr<const Level> level_;
  ModelLibrary& models_;
  Stage stage_;
  Chunks chunks_;
  Drawing live_;
  Patches patches_;
  std::optional<FloorMap> map_;
  Machines machines_;
  Belts belts_;
  Ambience ambience_;
  Handwork handwork_;
  Walkers crew_;
  Walkers rivals_;
  Leavers leavers_;
  Townsfolk townsfolk_;
  Outline outline_{*level_};
  Troubles troubles_;
  Effects effects_;
  Markings markings_;
  EventReader events_;
  std::optional<Finale> finale_;
  Outlook outlook_;
  float scale_ = 0;
  double realTime_ = 0;
};

} // namespace rush::view
