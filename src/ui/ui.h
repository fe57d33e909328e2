#pragma once

#include "audio/sounds.h"
#include "ui/input/input_reader.h"
#include "ui/screen.h"
#include "ui/settings.h"
#include "view/renderer.h"

#include <chrono>

namespace rush {

class Backdrop;
class Progress;
class Soundscape;

/// The whole interface, and what its screens share.
///
/// A frame is: feed() with each event, prepare(), ImGui's NewFrame(), frame(), and drawing `world`.
class Ui {
public:
  explicit Ui(Renderer& target, Settings initial = {});

  Renderer& renderer;
  Settings settings; ///< changes take effect on the next frame
  Canvas canvas;
  Kit kit{canvas};
  ScreenStack screens;
  /// What is drawn behind the interface. It starts each frame empty: call show(), then add marks.
  Frame world;
  /// What is to be heard after this frame.
  Mix sound;

  void feed(const SDL_Event& event) { reader_.feed(event); }
  void prepare();
  void frame(float realSeconds);
  /// Starts a frame with no screens, for one that is drawn by hand.
  void beginFrame(float realSeconds);

  /// Makes this shift the picture behind the interface for this frame, and moves the camera on. A screen
  /// that did not advance it says that it is `held`.
  void show(const std::shared_ptr<const Shift>& shift, bool keepCamera = false, bool held = false);
  bool showing(const Shift& shift) const { return shown_.get() == &shift; }
  /// Shows the living factory that stands behind the menus.
  void showBackdrop(Insets insets = {});
  /// Read from disk on first use. Its notices are shown.
  Progress& progress();
  /// Tells the player something for a few seconds, without asking for a click.
  void notify(std::string text);

  /// Whether the picture would be the same as the last one, so that it need not be drawn.
  bool resting() const { return awakeSeconds_ <= 0; }
  /// Keeps frames coming for a moment, when something changed while the game is paused.
  void wake() { awakeSeconds_ = 1; }

  /// Since the last frame.
  float seconds() const { return world.seconds; }
  std::chrono::nanoseconds frameTime() const;
  /// From 0 to 1 with a little overshoot, for something that appeared that long ago.
  float entrance(float age) const;
  /// Swings between -1 and 1, unless the player wants no motion.
  float sway(float perSecond, float turnsAhead = 0) const;

  Picture icon(const Item& item) { return {renderer.icon(item)}; }
  Picture icon(MachineKind kind) { return {renderer.icon(kind)}; }
  Pixel pixelOf(Vec at) const { return {at.x * canvas.scale(), at.y * canvas.scale()}; }
  /// Where a point of the world lies on the canvas.
  Vec spotOf(FloorPoint point, float height = 0) const;
  Vec spotOf(TilePos at, float height = 0) const { return spotOf(FloorPoint::of(at), height); }
  /// Tells the camera how much of each edge is covered, in design units.
  void frameFloorWithin(Insets insets);

private:
  struct Notice {
    std::string text;
    float age = 0;
  };

  void drawNotices();
  void listen();

  InputReader reader_;
  std::shared_ptr<const Shift> shown_;
  std::shared_ptr<Soundscape> soundscape_;
  std::shared_ptr<Backdrop> backdrop_;
  std::shared_ptr<Progress> progress_;
  std::optional<ViewSettings> appliedView_;
  std::vector<Notice> notices_;
  double time_ = 0;
  float awakeSeconds_ = 1;
};

} // namespace rush
