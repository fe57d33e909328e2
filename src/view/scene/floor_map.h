#pragma once

#include "view/gpu/materials.h"
#include "view/scene/moment.h"

namespace rush::view {

/// The floor as a picture with a pixel for each tile, for when the camera is too far out for models.
class FloorMap {
public:
  FloorMap(Materials& materials, const Factory& factory);

  /// Brings some of the chunks that are out of date up to date, so that no frame takes long.
  void draw(const Moment& moment, Drawing& drawing, const TileRect& visible);

private:
  Materials& materials_;
  Ogre::TexturePtr texture_;
  TileRect bounds_;
  int columns_;
  std::vector<std::optional<std::uint32_t>> revisions_;
};

} // namespace rush::view
