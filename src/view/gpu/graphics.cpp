#include "view/gpu/graphics.h"

#include "game/translate.h"

#include <OgreImage.h>
#include <OgreLogManager.h>
#include <OgreRenderSystem.h>
#include <OgreRenderWindow.h>
#include <OgreRoot.h>

#include <GL/glcorearb.h>
#include <malloc.h>
#include <stb/stb_image_write.h>

#include <fstream>

namespace rush::view {

Graphics::Graphics(unsigned long x11Window, int width, int height, bool vsync)
    : log_(std::make_unique<Ogre::LogManager>()) {
  const bool logToConsole = std::getenv("RUSHORDER_OGRE_LOG") != nullptr;
  log_->createLog("ogre", true, logToConsole, true);
  root_ = std::make_unique<Ogre::Root>("", "", "");
  try {
    root_->loadPlugin(OGRE_PLUGINS "/RenderSystem_GL3Plus");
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
  if (drawsInSoftware()) {
    // It takes and frees megabytes in every frame, which are not to go back to the system each time.
    mallopt(M_MMAP_THRESHOLD, 8 << 20);
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
  }
}

Graphics::~Graphics() = default;

void Graphics::resize(int width, int height) {
  window_->resize(width, height);
  window_->windowMovedOrResized();
}

void Graphics::savePicture(const std::filesystem::path& file) {
  Ogre::Image image(Ogre::PF_BYTE_RGB, window_->getWidth(), window_->getHeight());
  const Ogre::PixelBox pixels = image.getPixelBox();
  window_->copyContentsToMemory(pixels, pixels, Ogre::RenderTarget::FB_BACK);
  std::ofstream out(file, std::ios::binary);
  const auto append = [](void* stream, void* bytes, int size) {
    static_cast<std::ofstream*>(stream)->write(static_cast<const char*>(bytes), size);
  };
  // Ogre's own encoder frees its buffer with the wrong allocator.
  const bool encoded =
      stbi_write_png_to_func(append, &out, static_cast<int>(image.getWidth()),
                             static_cast<int>(image.getHeight()), 3, image.getData(), 0) != 0;
  if (!encoded || !out.flush())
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

} // namespace rush::view
