#pragma once

#include "level/level.h"
#include "sim/factory.h"

#include <cmath>

namespace rush {

class Archive;

/// Where somebody is on the floor, for the picture.
struct Stance {
  float x = 0;
  float y = 0;
  Facing facing = Facing::South;
  bool strolling = false;

  TilePos tile() const { return {static_cast<int>(std::lround(x)), static_cast<int>(std::lround(y))}; }
};

/// Where the level's people are, and what they say next. Nothing in the factory or the crew depends on it.
class Bystanders {
public:
  explicit Bystanders(const CastList& cast) : cast_(cast), memories_(cast.people.size()) {}

  /// Nothing for somebody who is not on the floor. They keep clear of whatever is built on their beat.
  std::optional<Stance> stanceOf(std::size_t person, const Factory& factory, float tickFraction) const;
  /// Their next line, for which they stand still a while. They must have one.
  const std::string& speak(std::size_t person, Tick now);

  void describe(Archive& archive);

private:
  struct Memory {
    std::size_t nextLine = 0;
    Tick strolled = 0; ///< for this long, before they last stopped to talk
    Tick resumesAt = 0;

    Tick strolledBy(Tick now) const { return strolled + std::max(now - resumesAt, 0); }
  };
  struct Stride {
    TilePos from;
    Facing facing = Facing::South;
    std::optional<Tick> ticksIn; ///< none while they stand
  };

  std::optional<Stride> strideOf(std::size_t person, const Factory& factory) const;

  const CastList& cast_;
  std::vector<Memory> memories_;
};

/// The nearest bare floor on the same side of any wall, if there is some within a few steps.
std::optional<TilePos> vacantTileNear(TilePos post, const Factory& factory,
                                      std::span<const TilePos> taken = {});

/// How long a line stays up, for somebody to read it.
double secondsToRead(std::string_view text);

} // namespace rush
