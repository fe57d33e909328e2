#pragma once

#include <cstdint>

namespace rush::view {

/// The ways to draw something, in the order that they are drawn. Some take meshes and some flat shapes.
enum class Pass : std::uint8_t {
  Toon,       ///< meshes
  Solid,      ///< opaque shapes
  Map,        ///< a shape with the map on it
  Paint,      ///< see-through shapes that lie on a surface
  Shadow,     ///< flattened meshes; no pixel is darkened twice
  FlatShadow, ///< shapes, likewise
  Gleam,      ///< as Paint, over shadows
  Hidden,     ///< meshes, only where something stands in front of them, which makes that look faded
  HiddenMark, ///< shapes, likewise
  Hero,       ///< as Toon, for what has a Hidden copy
  GhostDepth, ///< makes a Ghost show only its nearest surface
  Ghost,      ///< see-through meshes
  Ink,
  Disc, ///< round particles
  Over, ///< shapes over everything
};
inline constexpr int passCount = static_cast<int>(Pass::Over) + 1;

/// What stays put is drawn once and kept; what is live is drawn over it every frame.
enum Layers : std::uint8_t { StillLayer = 1, LiveLayer = 2, BothLayers = 3 };

} // namespace rush::view
