#pragma once

#include <cstdint>

/// The colour-blind palette, as 0xRRGGBB, for the floor and the interface alike.
namespace rush::view::color_blind {

inline constexpr std::uint32_t good = 0x56d4e9;
/// Not an orange, which belts and buttons have, and light enough for ink to read on it.
inline constexpr std::uint32_t bad = 0xf23d9e;
inline constexpr std::uint32_t waiting = 0xf0e442;
inline constexpr std::uint32_t allowed = 0x1f6fff;

} // namespace rush::view::color_blind
