#pragma once

#include <cstdint>

namespace rush {

/// Players are numbered from 0, in the order that they joined.
using PlayerId = std::uint8_t;
inline constexpr PlayerId mostPlayers = 4;

} // namespace rush
