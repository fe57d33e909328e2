#pragma once

#include "audio/sounds.h"
#include "ui/kit/kit.h"
#include "view/renderer.h"

namespace rush {

class Backdrop;
class Soundscape;

/// The shift that is seen and heard behind the interface.
class Scenery {
public:
  Scenery(Kit& kit, Renderer& renderer) : kit_(kit), renderer_(renderer) {}

  struct Framing {
    Insets covered; ///< in design units
    bool keepCamera = false;
    bool held = false; ///< the screen did not advance it
  };
  /// For this frame. It moves the camera on, so it comes before drawing.
  void show(const std::shared_ptr<const Shift>& shift, const Framing& framing);
  /// Shows the living factory that stands behind the menus.
  void showBackdrop(Insets covered);
  bool showing(const Shift& shift) const { return shown_.get() == &shift; }
  bool playingFinale() const { return renderer_.playingFinale(); }

  /// What the renderer is to draw. It starts each frame empty.
  Frame world;
  void beginFrame(bool focused);
  /// What is to be heard of it. It keeps frames coming while anything moves.
  Mix endFrame();

private:
  Kit& kit_;
  Renderer& renderer_;
  bool focused_ = true;
  std::shared_ptr<const Shift> shown_;
  std::shared_ptr<Soundscape> soundscape_;
  std::shared_ptr<Backdrop> backdrop_;
};

} // namespace rush
