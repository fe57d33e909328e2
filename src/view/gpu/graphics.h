#pragma once

#include "view/gpu/pixel_rect.h"

#include <filesystem>
#include <memory>

namespace Ogre {
class LogManager;
class RenderWindow;
class Root;
} // namespace Ogre

namespace rush::view {

/// Ogre, started on OpenGL 3.3 inside an X11 window.
class Graphics {
public:
  Graphics(unsigned long x11Window, int width, int height, bool vsync);
  ~Graphics();
  Graphics(const Graphics&) = delete;
  Graphics& operator=(const Graphics&) = delete;

  Ogre::RenderWindow& window() { return *window_; }
  /// Takes as much of that size as can be drawn, and returns it.
  PixelRect resize(int width, int height);
  void savePicture(const std::filesystem::path& file);
  void present();
  void finish();

private:
  std::unique_ptr<Ogre::LogManager> log_;
  std::unique_ptr<Ogre::Root> root_;
  Ogre::RenderWindow* window_ = nullptr;
};

/// Whether the processor does the drawing. Ask only while there are Graphics.
bool drawsInSoftware();
/// The most pixels that a picture can have either way. Ask only while there are Graphics.
int longestSide();

} // namespace rush::view
