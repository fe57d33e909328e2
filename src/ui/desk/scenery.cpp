#include "ui/desk/scenery.h"

#include "audio/soundscape.h"
#include "ui/desk/backdrop.h"

namespace rush {

void Scenery::beginFrame(bool focused) {
  world = {.seconds = kit_.seconds()};
  focused_ = focused;
}

void Scenery::show(const std::shared_ptr<const Shift>& shift, const Framing& framing) {
  const float scale = kit_.canvas.scale();
  const auto [left, top, right, bottom] = framing.covered;
  renderer_.camera().setInsets({left * scale, top * scale, right * scale, bottom * scale});
  if (shift != shown_) {
    renderer_.beginScene(*shift, framing.keepCamera);
    shown_ = shift;
    soundscape_ = std::make_shared<Soundscape>(*shift);
    kit_.wake();
  }
  world.shift = shift;
  world.still = framing.held || shift->paused();
  world.tickFraction = shift->tickFraction();
  renderer_.advance(world);
}

void Scenery::showBackdrop(Insets covered) {
  if (!backdrop_) backdrop_ = std::make_shared<Backdrop>();
  if (focused_) backdrop_->advance(kit_.frameTime());
  show(backdrop_->shift(), {.covered = covered, .held = !focused_});
}

Mix Scenery::endFrame() {
  if (!world.shift) return {};
  const Camera& camera = renderer_.camera();
  // Before and after a shift all motion is for show, and nobody is looking.
  const bool unwatched = !focused_ && shown_->phase() != Phase::Building && !shown_->pilot();
  if (!(world.still || unwatched) || !camera.settled()) kit_.wake();

  if (backdrop_ && backdrop_->shift() == shown_) return {};
  constexpr float closePixelsPerTile = 45;
  const Listener listener{camera.middle().x, camera.middle().y, camera.heading(),
                          std::min(1.F, camera.pixelsPerTile() / kit_.canvas.scale() / closePixelsPerTile)};
  return soundscape_->listen(*shown_, listener, kit_.seconds(), world.still);
}

} // namespace rush
