#pragma once

#include "ui/kit/kit.h"
#include "view/picking.h"
#include "view/renderer.h"

namespace rush {

/// What it takes to draw on and about the floor: widgets, the camera, marks in the world, and pictures of
/// things. Nothing here leads to a screen, a setting or a change of the game.
class FloorView {
public:
  FloorView(Kit& widgets, Renderer& renderer, Marks& inWorld)
      : kit(widgets), camera(renderer.camera()), marks(inWorld), renderer_(renderer) {}

  Kit& kit;
  Canvas& canvas = kit.canvas;
  Camera& camera;
  Marks& marks; ///< they start each frame empty

  /// The ids of the item whose recipes stay in sight, and of the level in which they do.
  struct Pinned {
    std::string level;
    std::string item;
  } pinned;

  Pixel pixelOf(Vec at) const { return {at.x * canvas.scale(), at.y * canvas.scale()}; }
  /// Where a point of the world lies on the canvas.
  Vec spotOf(FloorPoint point, float height = 0) const {
    const Pixel pixel = camera.pixelOf(point, height);
    return {pixel.x / canvas.scale(), pixel.y / canvas.scale()};
  }
  Vec spotOf(TilePos at, float height = 0) const { return spotOf(FloorPoint::of(at), height); }
  /// On the canvas.
  float tileSize() const { return camera.pixelsPerTile() / canvas.scale(); }
  TilePos pointedAt(const Shift& shift, Pick pick) const {
    return tileUnder(camera, shift, pixelOf(kit.input().pointer), pick);
  }
  void mark(TilePos at, TileMark::Look look) { marks.tiles.push_back({{at, at}, look}); }

  // See Renderer.
  Picture icon(const Item& item) { return {renderer_.icon(item)}; }
  Picture icon(MachineKind kind) { return {renderer_.icon(kind)}; }
  Picture hallIcon(const std::string& name) { return {renderer_.hallIcon(name)}; }
  Picture propIcon(const std::string& model) { return {renderer_.propIcon(model)}; }
  Picture thumbnail(const std::shared_ptr<const Level>& level) { return {renderer_.thumbnail(level)}; }
  Texture paint(const std::string& name, int width, int height, const std::uint32_t* pixels) {
    return renderer_.paint(name, width, height, pixels);
  }

private:
  Renderer& renderer_;
};

} // namespace rush
