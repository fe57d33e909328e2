#include "plan/generate/furnishing.h"

#include "base/text.h"
#include "plan/generate/plots.h"

namespace rush::generate {
namespace {

constexpr int tilesForAProp = 8;
constexpr int tilesForALooseProp = 45;

constexpr std::array<std::string_view, 4> staffRows{"lockers lockers cooler", "vending cooler plant",
                                                    "desk plant", "lockers vending"};
constexpr std::array<std::string_view, 4> looseModels{"cone", "cone", "box", "barrel"};

/// What stands by the door that it comes in at.
std::string_view storeOf(const Item& material) {
  if (material.id == "log") return "log-pile log-pile";
  if (material.id == "plank" || material.id == "panel") return "plank-stack";
  if (material.id == "oil" || material.id == "fuel") return "drums";
  if (material.id == "iron" || material.id == "copper" || material.id == "steel") return "ingots";
  return material.ore ? "mine-cart" : material.uncountable ? "sacks" : "crates";
}

class Furnisher {
public:
  Furnisher(LevelDraft& draft, Dice& dice) : draft_(draft), plots_(draft), dice_(dice) {}

  /// Along a wall, from the best of a few spots, as far as there is room.
  template <class Score>
  void addRow(std::string_view models, int few, Score score) {
    const std::vector<WallSpot> spots = plots_.wallSpots();
    if (spots.empty()) return;
    WallSpot spot = bestOfAFew(spots, few, dice_, score);
    const Facing left = leftOf(spot.inward);
    const Facing along = plots_.isFree(step(spot.at, left)) ? left : opposite(left);
    for (const std::string_view model : splitWords(models)) {
      if (!plots_.fits(spot)) break;
      draft_.props.push_back({spot.at, std::string(model), spot.inward});
      plots_.block(spot.at);
      plots_.keep(step(spot.at, spot.inward));
      spot.at = step(spot.at, along);
    }
    plots_.keep(spot.at);
  }

  /// The walls at the back go first, where a prop hides nothing, and then corners.
  void addRow(std::string_view models) {
    addRow(models, 6, [&](const WallSpot& spot) {
      const bool corner = !draft_.hall.isFloor(step(spot.at, leftOf(spot.inward))) ||
                          !draft_.hall.isFloor(step(spot.at, rightOf(spot.inward)));
      return (corner ? 2 : 0) + (spot.inward == Facing::South || spot.inward == Facing::East ? 3 : 0);
    });
  }

  void addLooseProp() {
    const std::vector<TilePos> tiles = plots_.freeTiles();
    if (tiles.empty()) return;
    const TilePos at = dice_.pick(tiles);
    draft_.props.push_back({.at = at, .model = std::string(dice_.pick(looseModels)), .loose = true});
    plots_.keepAround(at);
  }

private:
  LevelDraft& draft_;
  Plots plots_;
  Dice& dice_;
};

} // namespace

void furnish(LevelDraft& draft, const Trade& trade, Dice& dice) {
  const std::size_t tiles = draft.hall.floorTiles().size();
  Furnisher furnisher(draft, dice);
  std::vector<std::string_view> rows = trade.propRows;
  dice.shuffle(rows);
  furnisher.addRow(rows.back());
  rows.back() = dice.pick(staffRows);
  std::swap(rows.back(), rows.front());
  for (const IntakePlan& intake : draft.intakes)
    furnisher.addRow(storeOf(draft.catalog->item(intake.items[0])), 40,
                     [&](const WallSpot& spot) { return -stepsApart(spot.at, intake.at); });
  for (const std::string_view row : rows)
    if (draft.props.size() <= tiles / tilesForAProp) furnisher.addRow(row);
  for (std::size_t loose = 0; loose <= tiles / tilesForALooseProp; ++loose) furnisher.addLooseProp();
}

} // namespace rush::generate
