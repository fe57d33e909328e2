#include "view/renderer.h"

#include "game/shift.h"
#include "view/gpu/graphics.h"
#include "view/gpu/interface_layer.h"

#include <GL/glcorearb.h>

namespace rush {

struct Renderer::Parts {
  Parts(unsigned long window, int width, int height, bool vsync) : graphics(window, width, height, vsync) {}
  Graphics graphics;
  InterfaceLayer interface;
  Camera camera;
  Texture blank() {
    const std::uint32_t grey = 0xff999999;
    return interface.store("blank", 1, 1, &grey, false);
  }
};

Renderer::Renderer(unsigned long x11Window, int width, int height, const std::filesystem::path&, bool vsync)
    : parts_(std::make_unique<Parts>(x11Window, width, height, vsync)) {
  resize(width, height);
}
Renderer::~Renderer() = default;
void Renderer::beginScene(const Shift& shift, bool) {
  camera().setFloor(shift.level().floor.width, shift.level().floor.height);
  camera().settle();
}
void Renderer::advance(const Frame& frame) { camera().advance(frame.seconds); }
void Renderer::draw(const Frame&, ImDrawData* interface) {
  glClearColor(0.25F, 0.27F, 0.4F, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  if (interface) parts_->interface.draw(*interface);
}
void Renderer::savePicture(const std::filesystem::path& file) { parts_->graphics.savePicture(file); }
void Renderer::present() { parts_->graphics.present(); }
void Renderer::resize(int width, int height) {
  parts_->graphics.resize(width, height);
  camera().setViewport({static_cast<float>(width), static_cast<float>(height)});
}
void Renderer::uploadFonts() { parts_->interface.uploadFonts(); }
Camera& Renderer::camera() { return parts_->camera; }
void Renderer::setSettings(const ViewSettings&) {}
Quality Renderer::automaticQuality() const {
  return parts_->graphics.software() ? Quality::Medium : Quality::High;
}
bool Renderer::playingFinale() const { return false; }
FrameCost Renderer::lastFrameCost() const { return {}; }
Texture Renderer::icon(const Item&) { return parts_->blank(); }
Texture Renderer::icon(MachineKind) { return parts_->blank(); }
Texture Renderer::propIcon(const std::string&) { return parts_->blank(); }
Texture Renderer::hallIcon(const std::string&) { return parts_->blank(); }
Texture Renderer::thumbnail(const std::shared_ptr<const Level>&) { return parts_->blank(); }
Texture Renderer::paint(const std::string& name, int width, int height, const std::uint32_t* pixels) {
  return parts_->interface.store(name, width, height, pixels, false);
}

} // namespace rush
