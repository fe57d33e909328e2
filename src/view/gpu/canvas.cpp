#include "view/gpu/canvas.h"

#include "view/gpu/graphics.h"
#include "view/gpu/materials.h"
#include "view/gpu/rebinding.h"

#include <OgreDepthBuffer.h>
#include <OgreHardwarePixelBuffer.h>
#include <OgreRenderTexture.h>
#include <OgreTextureManager.h>
#include <OgreViewport.h>

namespace rush::view {
namespace {

void blit(const PixelRect& from, const PixelRect& to, GLbitfield planes) {
  const bool averaged = planes == GL_COLOR_BUFFER_BIT && from.width() != to.width();
  glBlitFramebuffer(from.left, from.top, from.right, from.bottom, to.left, to.top, to.right, to.bottom,
                    planes, averaged ? GL_LINEAR : GL_NEAREST);
}

template <class Word>
Word meanOfBytes(Word a, Word b) {
  return (a & b) + ((a ^ b) >> 1 & static_cast<Word>(0x7f7f7f7f7f7f7f7f));
}

/// Averages each two by two pixels of the frame buffer being read into one of the bound texture. A software
/// renderer's own filter takes ten times as long.
void halve(const PixelRect& from, const PixelRect& to) {
  // A band of rows stays in the processor's cache.
  constexpr int band = 32;
  const auto width = static_cast<std::size_t>(to.width());
  static std::vector<std::uint64_t> pairs;
  static std::vector<std::uint32_t> averages;
  pairs.resize(std::max(pairs.size(), width * band * 2));
  averages.resize(pairs.size() / 2);
  for (int top = 0; top < to.height(); top += band) {
    const int rows = std::min(band, to.height() - top);
    glReadPixels(from.left, from.top + 2 * top, from.width(), 2 * rows, GL_BGRA, GL_UNSIGNED_BYTE,
                 pairs.data());
    for (int row = 0; row < rows; ++row) {
      const std::uint64_t* upper = &pairs[width * row * 2];
      std::uint32_t* out = &averages[width * row];
      for (std::size_t x = 0; x < width; ++x) {
        const std::uint64_t both = meanOfBytes(upper[x], upper[x + width]);
        out[x] = meanOfBytes(static_cast<std::uint32_t>(both), static_cast<std::uint32_t>(both >> 32));
      }
    }
    glTexSubImage2D(GL_TEXTURE_2D, 0, to.left, to.top + top, to.width(), rows, GL_BGRA, GL_UNSIGNED_BYTE,
                    averages.data());
  }
}

} // namespace

Canvas::Canvas(int width, int height)
    : width_(width), height_(height),
      texture_(Ogre::TextureManager::getSingleton().createManual(uniqueName(), Ogre::RGN_DEFAULT,
                                                                 Ogre::TEX_TYPE_2D, width, height, 0,
                                                                 Ogre::PF_A8R8G8B8, Ogre::TU_RENDERTARGET)) {
  Ogre::RenderTexture& target = *texture_->getBuffer()->getRenderTarget();
  target.setAutoUpdated(false);
  // Ogre would share one depth buffer among canvases, and each needs to keep its own.
  target.setDepthBufferPool(Ogre::DepthBuffer::POOL_NO_DEPTH);
  target.getCustomAttribute("GL_FBOID", &frameBuffer_);
  viewport_ = target.addViewport(nullptr);
  viewport_->setOverlaysEnabled(false);
  viewport_->setShadowsEnabled(false);
  viewport_->setSkiesEnabled(false);

  const Rebinding bound(frameBuffer_, frameBuffer_);
  // Asked for in just this way, Mesa lays the pixels out as it does the window's, and so can copy them.
  // Ogre's own texture cannot be changed, so this one takes its place.
  glGenTextures(1, &color_);
  glBindTexture(GL_TEXTURE_2D, color_);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_BGRA, GL_UNSIGNED_BYTE, nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color_, 0);
  glGenRenderbuffers(1, &depth_);
  glBindRenderbuffer(GL_RENDERBUFFER, depth_);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH24_STENCIL8, width, height);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER, depth_);
}

Canvas::~Canvas() {
  glDeleteRenderbuffers(1, &depth_);
  glDeleteTextures(1, &color_);
  Ogre::TextureManager::getSingleton().remove(texture_);
}

Ogre::Viewport& Canvas::viewport(const PixelRect& area) {
  // Ogre takes shares of the whole, and rounds them down.
  const auto share = [](int pixels, int whole) {
    return (static_cast<float>(pixels) + 0.25F) / static_cast<float>(whole);
  };
  viewport_->setDimensions(share(area.left, width_), share(area.top, height_), share(area.width(), width_),
                           share(area.height(), height_));
  return *viewport_;
}

void Canvas::copyColorTo(Canvas& target, const PixelRect& from, const PixelRect& to) const {
  const Rebinding bound(frameBuffer_, target.frameBuffer_);
  if (from.width() != 2 * to.width() || !drawsInSoftware()) return blit(from, to, GL_COLOR_BUFFER_BIT);
  glBindTexture(GL_TEXTURE_2D, target.color_);
  halve(from, to);
}

void Canvas::copyDepthTo(Canvas& target, const PixelRect& from, const PixelRect& to) const {
  const Rebinding bound(frameBuffer_, target.frameBuffer_);
  blit(from, to, GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

void Canvas::copyToWindow(int windowHeight, const PixelRect& from, const PixelRect& to) const {
  const Rebinding bound(frameBuffer_, 0);
  blit(from, {to.left, windowHeight - to.top, to.right, windowHeight - to.bottom}, GL_COLOR_BUFFER_BIT);
}

std::vector<std::uint32_t> Canvas::pixels() const {
  const Rebinding bound(frameBuffer_, frameBuffer_);
  std::vector<std::uint32_t> pixels(static_cast<std::size_t>(width_) * height_);
  glReadPixels(0, 0, width_, height_, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
  return pixels;
}

void clearWindow(Color color) {
  const Rebinding bound(0, 0);
  glClearColor(color.r, color.g, color.b, color.a);
  glClear(GL_COLOR_BUFFER_BIT);
}

} // namespace rush::view
