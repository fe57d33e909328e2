#pragma once

#include "game/shift.h"
#include "ui/hud/recipe_branches.h"
#include "ui/hud/stall_pins.h"
#include "ui/hud/voices.h"

namespace rush {

/// What floats over the floor: pins on stalls, speech, storage counters, settings, signs on doors and racks,
/// and short pops for deliveries and refusals.
class FloorLabels {
public:
  void draw(FloorView& view, const Shift& shift);
  Voices& voices() { return voices_; }

private:
  /// Over a door.
  struct Bubble {
    TilePos at;
    Paint paint = paint::cream;
    ItemId item = noItem;
    float age = 0;
  };
  struct Counter {
    TilePos at;
    std::int64_t count = 0;
    int limit = 0;
  };
  struct Pop {
    TilePos at;
    std::string text;
    Paint paint;
    ItemId item = noItem;
    bool spoken = false; ///< in a bubble that stays put
    float age = 0;
  };

  /// Asks the factory about what is in sight, a few times a second.
  void survey(const Shift& shift, TileRect area);
  void surveyDoors(const Shift& shift, TileRect area, std::vector<Bubble>& found) const;
  void surveyDeposits(const Shift& shift, TileRect area);
  void drawOnTiles(FloorView& view, const Shift& shift);
  void hear(const Shift& shift);
  void drawBubble(FloorView& view, const Bubble& bubble, const Shift& shift) const;
  void drawPop(FloorView& view, const Pop& pop, const Catalog& catalog) const;

  StallPins pins_;
  Voices voices_;
  PinnedRecipe recipe_;
  EventReader events_;
  std::vector<Bubble> bubbles_;
  std::vector<Counter> counters_;
  std::vector<std::pair<TilePos, ItemId>> itemTags_; ///< filters, products and deposits
  std::vector<Pop> pops_;
  std::optional<float> surveyAge_;
  double seconds_ = 0; ///< a door that brings several items shows them in turn
};

} // namespace rush
