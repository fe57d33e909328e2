#pragma once

#include <cstdint>

namespace rush {

/// Players are numbered from 0, and keep their number when another leaves.
using PlayerId = std::uint8_t;
inline constexpr PlayerId mostPlayers = 4;

/// Who plays a character.
enum class Role : std::uint8_t {
  Person,
  Robot,
  StandIn, ///< a robot that makes up the level's least crew, until a person joins
};

} // namespace rush
