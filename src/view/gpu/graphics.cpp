#include "view/gpu/graphics.h"

#include "base/translate.h"

#include <OgreDynLib.h>
#include <OgreImage.h>
#include <OgreLogManager.h>
#include <OgreRenderSystem.h>
#include <OgreRenderWindow.h>
#include <OgreRoot.h>

#include <GL/glcorearb.h>
#include <stb/stb_image_write.h>

#include <fstream>

namespace rush::view {
namespace {

constexpr const char* renderSystemPlugin = OGRE_PLUGINS "/RenderSystem_GL3Plus";
/// More than any screen has. A window can be made far larger, and would take all the memory there is.
constexpr int mostWindowPixels = 8192 * 8192;

} // namespace

Graphics::Graphics(unsigned long x11Window, int width, int height, bool vsync)
    : log_(std::make_unique<Ogre::LogManager>()) {
  const bool logToConsole = std::getenv("RUSHORDER_OGRE_LOG") != nullptr;
  log_->createLog("ogre", true, logToConsole, true);
  root_ = std::make_unique<Ogre::Root>("", "", "");
  try {
    // Loaded once more and for good: an exception that it throws needs its code after Ogre has shut down.
    Ogre::DynLib(renderSystemPlugin).load();
    root_->loadPlugin(renderSystemPlugin);
    root_->setRenderSystem(root_->getAvailableRenderers().at(0));
    root_->initialise(false);
    const Ogre::NameValuePairList options{{"parentWindowHandle", std::to_string(x11Window)},
                                          {"vsync", vsync ? "true" : "false"}};
    window_ = root_->createRenderWindow("Rush Order", width, height, false, &options);
  } catch (const std::exception&) {
    // Ogre crashes when it shuts down a render system that has only half started.
    static_cast<void>(root_.release()); // NOLINT(bugprone-unused-return-value)
    static_cast<void>(log_.release());  // NOLINT(bugprone-unused-return-value)
    throw std::runtime_error(tr("Rush Order needs OpenGL 3.3, which this display does not offer."));
  }
  const Ogre::DriverVersion& version = root_->getRenderSystem()->getDriverVersion();
  if (version.major * 10 + version.minor < 33)
    throw std::runtime_error(tr("Rush Order needs OpenGL 3.3, which this display does not offer."));

  window_->addViewport(nullptr);
}

Graphics::~Graphics() = default;

PixelRect Graphics::resize(int width, int height) {
  width = std::clamp(width, 1, longestSide());
  height = std::clamp(height, 1, std::min(longestSide(), mostWindowPixels / width));
  window_->resize(width, height);
  return {0, 0, width, height};
}

void Graphics::savePicture(const std::filesystem::path& file) {
  Ogre::Image image(Ogre::PF_BYTE_RGB, window_->getWidth(), window_->getHeight());
  const Ogre::PixelBox pixels = image.getPixelBox();
  window_->copyContentsToMemory(pixels, pixels, Ogre::RenderTarget::FB_BACK);
  // The file is opened last, so that a command that is stopped meanwhile leaves no empty picture.
  std::string png;
  const auto append = [](void* text, void* bytes, int size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), size);
  };
  // Ogre's own encoder frees its buffer with the wrong allocator.
  const bool encoded =
      stbi_write_png_to_func(append, &png, static_cast<int>(image.getWidth()),
                             static_cast<int>(image.getHeight()), 3, image.getData(), 0) != 0;
  if (!encoded || !(std::ofstream(file, std::ios::binary) << png).flush())
    throw std::runtime_error(trf("The picture could not be written to {}.", file.string()));
}

void Graphics::present() {
  window_->swapBuffers();
  // This is what advances Ogre's frame number and frees its temporary buffers.
  root_->_fireFrameRenderingQueued();
  root_->_fireFrameEnded();
}

void Graphics::finish() { glFinish(); }

bool drawsInSoftware() {
  static const bool software = [] {
    const std::string device =
        Ogre::Root::getSingleton().getRenderSystem()->getCapabilities()->getDeviceName();
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader", "Software"},
                               [&](const char* name) { return device.find(name) != std::string::npos; });
  }();
  return software;
}

int longestSide() {
  static const int side = [] {
    GLint texture = 0;
    GLint renderBuffer = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &texture);
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &renderBuffer);
    return std::min(texture, renderBuffer);
  }();
  return side;
}

} // namespace rush::view
