#include "view/hall/hall.h"

namespace rush::view {
namespace {

/// A wall repeats in bays of this many tiles: a window of two, and three of other fittings.
constexpr int bay = 5;

class Catalogue {
public:
  explicit Catalogue(const Moment& moment)
      : models_(moment.models), prefix_("hall/" + std::string(moment.style.name)) {
    std::vector<std::string> own;
    for (const std::string& name : models_.namesStarting(prefix_ + "-"))
      if (name != prefix_ + "-run" && name != prefix_ + "-window-wide")
        (name.ends_with("-wide") ? wide_ : own).push_back(name);
    // The theme's own are spread among the common ones.
    const std::vector<std::string> common = models_.namesStarting("hall/any-");
    for (std::size_t index = 0; index < common.size(); ++index) {
      if (!own.empty() && index * own.size() % common.size() < own.size())
        narrow_.push_back(own[index * own.size() / common.size()]);
      narrow_.push_back(common[index]);
    }
  }

  const Model* run() const { return &models_.get(prefix_ + "-run"); }
  const Model* window() const { return &models_.get(prefix_ + "-window-wide"); }
  const Model* wide(int turn) const { return pick(wide_, turn); }
  const Model* narrow(int turn) const { return pick(narrow_, turn); }

private:
  const Model* pick(const std::vector<std::string>& names, int turn) const {
    if (names.empty()) return nullptr;
    return &models_.get(names[turn - roundedDown(turn, static_cast<int>(names.size()))]);
  }

  ModelLibrary& models_;
  std::string prefix_;
  std::vector<std::string> wide_;
  std::vector<std::string> narrow_;
};

void paintDaylight(const StillLife& still, const OuterWall& wall, float middle) {
  const Color daylight = still.moment.style.daylight;
  // It slants towards the middle of the wall, so that it always lands on the floor.
  const float slant = middle < static_cast<float>(wall.last) - 2 ? 0.3F : 0;
  for (int depth = 0; depth < 3; ++depth)
    for (int aside = 0; aside < (slant > 0 ? 3 : 2); ++aside)
      if (!wall.factory.isIndoors(
              step(wall.tile(static_cast<int>(middle) + aside), opposite(wall.side), depth)))
        return;
  const Surface floor{still.drawing, Pass::Gleam, wall.at(middle), wall.along,
                      wall.along * slant - wall.outward};
  constexpr float near = 1.05F;
  constexpr float far = 2.35F;
  constexpr float pane = 0.44F;
  for (const float from : {-1.5F * pane, -0.5F * pane, 0.5F * pane})
    for (const float depth : {near, (near + far) / 2})
      floor.fade(from + 0.03F, depth + 0.03F, from + pane - 0.03F, depth + (far - near) / 2 - 0.03F,
                 daylight.withAlpha(daylight.a * (depth == near ? 1 : 0.8F)),
                 daylight.withAlpha(daylight.a * (depth == near ? 0.8F : 0.45F)));
  const float half = 1.5F * pane;
  still.drawing.quad(Pass::Gleam,
                     {wall.at(middle - half, -0.1F, 1.85F), wall.at(middle + half, -0.1F, 1.85F),
                      floor.at(half, far), floor.at(-half, far)},
                     daylight.withAlpha(0.2F), daylight.withAlpha(0));
}

void hang(const StillLife& still, const OuterWall& wall, const Model* model, float place, float ink = 0.8F) {
  if (model == nullptr) return;
  still.add({model, wall.at(place), opposite(wall.side), {.ink = ink}});
}

} // namespace

void paintFittings(const StillLife& still, const OuterWall& wall) {
  const Catalogue catalogue(still.moment);
  const HallStyle& style = still.moment.style;
  const auto [first, last] = wall.spanIn(still.area);
  // The windows lie evenly about the middle of the wall.
  const int lead = bay - ((wall.length() - 2) % bay + 1) / 2;
  const int salt = static_cast<int>(wall.side) * 7 + wall.length() + wall.first;
  const auto fitsWide = [&](int index) {
    return index >= wall.first && index < wall.last && !wall.hasDoorIn(index, index + 1);
  };

  // From the corner, the two walls go through the list from opposite ends.
  const int direction = wall.along.x != 0 ? 1 : -1;
  const int start =
      still.moment.factory.width() + still.moment.factory.height() + std::min(direction, 0) + wall.first;

  for (int index = first; index <= last; ++index) {
    const auto place = static_cast<float>(index);
    hang(still, wall, catalogue.run(), place, 0.7F);
    const int number = (index - wall.first + lead) / bay;
    const int slot = (index - wall.first + lead) % bay;
    const int pairStart = index - slot % 2;
    const bool paired = slot < 4 && fitsWide(pairStart) && (slot < 2 || (number + salt) % 2 == 0);
    if (slot == 0 && paired) {
      hang(still, wall, catalogue.window(), place + 0.5F);
      paintDaylight(still, wall, place + 0.5F);
    } else if (slot == 2 && paired) {
      hang(still, wall, catalogue.wide((number + salt) / 2), place + 0.55F);
    } else if (!paired && !wall.hasDoor(index) && (slot != 3 || !fitsWide(index) || !fitsWide(index - 1))) {
      hang(still, wall,
           catalogue.narrow(start + direction * (number * 3 + (slot < 2 ? slot + 7 : slot - 2) - (lead - 2))),
           place);
    }
    if ((slot == 0 || slot == 2) && index > wall.first && !wall.hasDoorIn(index - 1, index))
      addBlock(still.drawing, wall.box(place - 0.56F, place - 0.44F, -0.05F, 0, 0, wallHeight - 0.07F),
               style.pillar, style.pillar, sideBit(wall.side));
  }
}

} // namespace rush::view
