#include "view/gpu/canvas.h"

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
  GLuint color = 0;
  texture_->getCustomAttribute("GLID", &color);
  glBindTexture(GL_TEXTURE_2D, color);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_BGRA, GL_UNSIGNED_BYTE, nullptr);
  glGenRenderbuffers(1, &depth_);
  glBindRenderbuffer(GL_RENDERBUFFER, depth_);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH24_STENCIL8, width, height);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER, depth_);
}

Canvas::~Canvas() {
  glDeleteRenderbuffers(1, &depth_);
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

void Canvas::copyTo(Canvas& target, const PixelRect& from, const PixelRect& to, Planes planes) const {
  const Rebinding bound(frameBuffer_, target.frameBuffer_);
  blit(from, to, GL_COLOR_BUFFER_BIT);
  if (planes == Planes::All) blit(from, to, GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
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
