#pragma once

#include "view/color.h"
#include "view/gpu/pixel_rect.h"

#include <cstdint>
#include <memory>

namespace Ogre {
class Texture;
class Viewport;
} // namespace Ogre

namespace rush::view {

/// A picture off screen, with depth and stencil. Rectangles are copied straight through OpenGL, because a
/// software renderer makes that a plain memory copy, where drawing a textured quad costs fifty times more.
class Canvas {
public:
  Canvas(int width, int height);
  ~Canvas();
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;

  PixelRect bounds() const { return {0, 0, width_, height_}; }
  /// Ogre's viewport, set to that part.
  Ogre::Viewport& viewport(const PixelRect& area);
  /// Colours are averaged if the sizes differ.
  void copyColorTo(Canvas& target, const PixelRect& from, const PixelRect& to) const;
  /// With the stencil.
  void copyDepthTo(Canvas& target, const PixelRect& from, const PixelRect& to) const;
  void copyToWindow(int windowHeight, const PixelRect& from, const PixelRect& to) const;
  /// 0xAABBGGRR, top row first.
  std::vector<std::uint32_t> pixels() const;

private:
  int width_;
  int height_;
  std::shared_ptr<Ogre::Texture> texture_;
  Ogre::Viewport* viewport_ = nullptr;
  unsigned frameBuffer_ = 0;
  unsigned color_ = 0;
  unsigned depth_ = 0;
};

void clearWindow(Color color);

} // namespace rush::view
