#pragma once

#include "game/player_id.h"
#include "view/color.h"

#include <array>

namespace rush::view {

constexpr Color crewColor(PlayerId id) {
  constexpr std::array colors{palette::orange, palette::blue, palette::green, palette::purple};
  return colors[id % colors.size()];
}

/// Each has a hat of their own, so that they can be told apart without colour.
constexpr const char* crewModel(PlayerId id, bool robot) {
  constexpr std::array models{"people/player", "people/player-bobble", "people/player-cowboy",
                              "people/player-horns"};
  return robot ? "people/mate" : models[id % models.size()];
}

} // namespace rush::view
