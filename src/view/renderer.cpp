#include "view/renderer.h"

#include "level/map_signs.h"
#include "view/gpu/compositor.h"
#include "view/gpu/graphics.h"
#include "view/gpu/interface_layer.h"
#include "view/gpu/materials.h"
#include "view/scene/portraits.h"
#include "view/scene/scene.h"

#include <fmt/core.h>

namespace rush {

using namespace view;

namespace {

/// Beyond this many live triangles, Medium stops smoothing what moves. It starts again well below it.
constexpr std::size_t crowded = 20000;
/// A window with more pixels than this has no edges that need smoothing.
constexpr int finePixels = 2560 * 1600;

} // namespace

std::vector<std::string> builtInModels(const std::filesystem::path& media) {
  return ModelLibrary(media / "models").namesStarting("");
}

struct Renderer::Parts {
  Parts(unsigned long x11Window, int width, int height, const std::filesystem::path& media, bool vsync)
      : graphics(x11Window, width, height, vsync), materials(media / "shaders"), models(media / "models") {}

  Compositor::Method methodFor(const Scene::Update& update) {
    crowd = update.liveTriangles > (crowd ? crowded * 5 / 6 : crowded);
    if (settings.quality == Quality::High)
      return update.view.width() * update.view.height() > finePixels ? Compositor::Method::Rough
                                                                     : Compositor::Method::SmoothAll;
    if (camera.reframing() || camera.showsMap()) return Compositor::Method::Rough;
    return settings.quality == Quality::Low || crowd ? Compositor::Method::SmoothStill
                                                     : Compositor::Method::SmoothBoth;
  }

  template <class Draw>
  Texture kept(const std::string& name, Draw draw) {
    if (Texture known = interface.find(name)) return known;
    const Picture picture = draw();
    return interface.store(name, picture.width, picture.height, picture.pixels.data(), true);
  }

  Texture icon(const Model& model, Color tint) {
    return kept(fmt::format("icon {} {}", model.identity, tint.packed()),
                [&] { return drawModelIcon(materials, model, tint); });
  }

  Graphics graphics;
  Materials materials;
  ModelLibrary models;
  InterfaceLayer interface;
  Compositor compositor;
  std::unique_ptr<Scene> scene;
  Camera camera;
  ViewSettings settings;
  FrameCost cost;
  bool crowd = false;
};

Renderer::Renderer(unsigned long x11Window, int width, int height, const std::filesystem::path& media,
                   bool vsync)
    : parts_(std::make_unique<Parts>(x11Window, width, height, media, vsync)) {
  camera().setViewport({static_cast<float>(width), static_cast<float>(height)});
  setSettings({});
}

Renderer::~Renderer() = default;

void Renderer::beginScene(const Shift& shift, bool keepCamera) {
  if (parts_->models.forgetChanged() || !keepCamera || !parts_->scene || !parts_->scene->adopt(shift)) {
    parts_->scene.reset();
    parts_->scene = std::make_unique<Scene>(parts_->materials, parts_->models, shift);
  }
  parts_->scene->direct(shift, camera(), parts_->settings);
  if (keepCamera) return;
  if (shift.phase() == Phase::Plan && shift.factory().ticks() == 0 && !parts_->settings.reducedMotion)
    parts_->scene->awaitTrucks();
  camera().reset();
  camera().settle();
}

void Renderer::advance(const Frame& frame) {
  if (frame.shift != nullptr && parts_->scene)
    parts_->scene->direct(*frame.shift, camera(), parts_->settings);
  camera().advance(frame.seconds, parts_->settings.reducedMotion);
}

void Renderer::draw(const Frame& frame, ImDrawData* interface) {
  Parts& parts = *parts_;
  parts.cost = {};
  if (frame.shift != nullptr && parts.scene) {
    const Scene::Update update = parts.scene->update(frame, parts.camera, parts.settings);
    if (update.allChanged) parts.compositor.invalidateAll();
    for (const PixelRect& area : update.changed) parts.compositor.invalidate(area);
    parts.compositor.show(parts.scene->stage(), update.eye, update.view, parts.scene->livePatches(),
                          parts.methodFor(update));
    parts.cost = parts.scene->stage().takeCost();
  } else {
    clearWindow(palette::backdrop);
  }
  if (interface == nullptr) return;
  const FrameCost cost = parts.interface.draw(*interface);
  parts.cost.drawCalls += cost.drawCalls;
  parts.cost.triangles += cost.triangles;
}

void Renderer::savePicture(const std::filesystem::path& file) { parts_->graphics.savePicture(file); }
void Renderer::present() { parts_->graphics.present(); }
void Renderer::finish() { parts_->graphics.finish(); }

void Renderer::resize(int width, int height) {
  const PixelRect drawn = parts_->graphics.resize(width, height);
  camera().setViewport({static_cast<float>(drawn.width()), static_cast<float>(drawn.height())});
  camera().settle();
}

void Renderer::uploadFonts() { parts_->interface.uploadFonts(); }
Camera& Renderer::camera() { return parts_->camera; }

void Renderer::setSettings(const ViewSettings& settings) {
  parts_->settings = settings;
  if (settings.quality == Quality::Automatic) parts_->settings.quality = automaticQuality();
}

Quality Renderer::automaticQuality() const { return drawsInSoftware() ? Quality::Medium : Quality::High; }
bool Renderer::playingFinale() const { return parts_->scene && parts_->scene->playingFinale(); }
FrameCost Renderer::lastFrameCost() const { return parts_->cost; }

Texture Renderer::icon(const Item& item) {
  return parts_->icon(parts_->models.item(item), Color::hex(item.color));
}

Texture Renderer::icon(MachineKind kind) {
  if (!isBelt(kind)) return parts_->icon(modelOf(parts_->models, kind), tintOf(kind));
  return parts_->kept(std::string(machineId(kind)),
                      [&] { return drawBeltIcon(parts_->materials, parts_->models, kind); });
}

Texture Renderer::propIcon(const std::string& model) {
  return parts_->icon(parts_->models.prop(model), palette::orange);
}

Texture Renderer::hallIcon(const std::string& name) {
  if (name == "wall") return parts_->kept(name, [&] { return drawWallIcon(parts_->materials); });
  if (const auto* land = std::ranges::find(mapSigns, name, &MapSign::name); land != mapSigns.end())
    return parts_->kept(name, [&] { return drawLandIcon(parts_->materials, land->ground); });
  return modelIcon((name.starts_with("player") || name.starts_with("cast-") ? "people/" : "hall/") + name);
}

Texture Renderer::modelIcon(const std::string& name) {
  const bool doorway = name == "hall/door" || name == "hall/hatch";
  return parts_->icon(parts_->models.get(name), doorway ? palette::blue : palette::orange);
}

Texture Renderer::thumbnail(const std::shared_ptr<const Level>& level) {
  return parts_->kept(fmt::format("level {}", std::hash<std::string>()(level->source.levelXml)),
                      [&] { return drawThumbnail(parts_->materials, parts_->models, level); });
}

Texture Renderer::paint(const std::string& name, int width, int height, const std::uint32_t* pixels) {
  return parts_->interface.store("painted " + name, width, height, pixels, false);
}

} // namespace rush
