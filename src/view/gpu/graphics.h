#pragma once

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
  void resize(int width, int height);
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

} // namespace rush::view
