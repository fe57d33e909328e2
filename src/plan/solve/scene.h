#pragma once

#include "plan/solve/cookbook.h"
#include "plan/solve/walks.h"

#include <map>

namespace rush::solve {

/// One firing of an event that changes what can be built, fetched or delivered.
struct Turn {
  std::size_t event = 0;
  std::int64_t firing = 1;

  bool operator==(const Turn&) const = default;
  bool operator<(const Turn& other) const {
    return std::tie(event, firing) < std::tie(other.event, other.firing);
  }
};

/// The first few of the level's. Those on a timer come in their sequence.
std::vector<Turn> turnsOf(const Level& level);

/// The level as it is once some turns have come.
class Scene {
  std::optional<Level> changed_;

public:
  Scene(const Level& level, std::span<const Turn> turns, TileRect area, std::span<const MachineKind> without);

  Hall hall;
  Cookbook cookbook{hall};
  Walks walks{hall};
};

/// Makes each scene once.
class Scenes {
public:
  Scenes(const Level& level, TileRect area, std::vector<MachineKind> without)
      : level_(level), area_(area), without_(std::move(without)) {}

  const Level& level() const { return level_; }
  std::shared_ptr<Scene> after(const std::vector<Turn>& turns);

private:
  const Level& level_;
  TileRect area_;
  std::vector<MachineKind> without_;
  std::map<std::vector<Turn>, std::shared_ptr<Scene>> made_;
};

} // namespace rush::solve
