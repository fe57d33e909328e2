#pragma once

namespace rush::view {

// The sizes, in tiles, that the hall and the models agree on.

inline constexpr float wallHeight = 2.6F;
inline constexpr float lowWallHeight = 0.2F;
inline constexpr float innerWallHeight = 0.95F;
inline constexpr float wallThickness = 0.3F;
/// The floor lies this far above the yard, level with a truck's bed.
inline constexpr float plinthDepth = 0.55F;
inline constexpr float beltHeight = 0.22F;
/// Of a bench too.
inline constexpr float counterHeight = 0.46F;
/// Items are drawn this much larger than their models, which leaves a sliver between them on a full belt.
inline constexpr float itemScale = 1.14F;

} // namespace rush::view
