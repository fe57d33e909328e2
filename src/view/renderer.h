#pragma once

#include "level/level.h"
#include "view/camera.h"
#include "view/marks.h"
#include "view/view_settings.h"

struct ImDrawData;

namespace rush {

class Shift;

/// An ImTextureID, with the image's top left corner at uv 0,0. It lasts as long as the renderer.
using Texture = void*;

/// What one frame shows. It owns all of that, so that a screen can close before the frame is drawn.
struct Frame {
  std::shared_ptr<const Shift> shift; ///< with none, only the backdrop is drawn
  float tickFraction = 0;             ///< from 0 to 1: how far real time is into the next tick
  float seconds = 0;                  ///< real time since the last frame, for the camera and ambient life
  bool still = false;                 ///< the shift is paused, or waits behind a menu
  Marks marks;
};

struct FrameCost {
  std::size_t drawCalls = 0;
  std::size_t triangles = 0;
};

/// The names that modelIcon() takes, in alphabetical order.
std::vector<std::string> builtInModels(const std::filesystem::path& media);

/// Draws shifts and the interface into one X11 window. It reads the game and never changes it.
///
/// Errors are std::runtime_error, with a sentence for the player that names any file concerned.
class Renderer {
public:
  /// An ImGui context must exist for as long as this does. `media` holds `models` and `shaders`.
  Renderer(unsigned long x11Window, int width, int height, const std::filesystem::path& media, bool vsync);
  ~Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;

  /// Call this before drawing a shift other than the last one drawn, also after a retry, a load or a reload.
  /// It reads changed model files again. With the camera kept, it redraws only the tiles that differ.
  void beginScene(const Shift& shift, bool keepCamera = false);
  /// Moves the camera on. Call it before building the interface, so that marks there line up with the world.
  void advance(const Frame& frame);
  /// Draws the frame with the interface, which may be null, on top.
  void draw(const Frame& frame, ImDrawData* interface);
  /// Between draw() and present(): writes what was drawn as a PNG.
  void savePicture(const std::filesystem::path& file);
  void present();
  /// Waits until the graphics card has drawn all that it was given.
  void finish();
  void resize(int width, int height);
  /// Call this after changing ImGui's fonts, outside an ImGui frame.
  void uploadFonts();

  Camera& camera();
  void setSettings(const ViewSettings& settings);
  /// What Automatic stands for here.
  Quality automaticQuality() const;
  /// Whether a finale, such as a launch, is still playing. A result card should wait for it.
  bool playingFinale() const;
  FrameCost lastFrameCost() const;

  // Square pictures of the real models on a clear ground, drawn on first use and kept.

  Texture icon(const Item& item);
  Texture icon(MachineKind kind);
  /// Of a built-in prop by name, or of an author's file by absolute path.
  Texture propIcon(const std::string& model);
  /// Of `door`, `hatch`, `rack`, `reel`, `deposit`, `truck`, `wall` or `player`.
  Texture hallIcon(const std::string& name);
  /// Of any built-in model, by its path under `media/models`, with no extension.
  Texture modelIcon(const std::string& name);
  /// A 16:9 picture of the level as it starts, kept by its text. A new one costs about two frames.
  Texture thumbnail(const std::shared_ptr<const Level>& level);
  /// A picture that the interface paints itself, such as a minimap: 0xAABBGGRR pixels, row by row, shown
  /// unsmoothed. Painting the same name again replaces it.
  Texture paint(const std::string& name, int width, int height, const std::uint32_t* pixels);

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

} // namespace rush
