#include "ui/ui.h"

#include "audio/soundscape.h"
#include "store/progress.h"
#include "ui/backdrop.h"
#include "ui/kit/prose.h"
#include "ui/open_file.h"

#include <numbers>

namespace rush {

Ui::Ui(Renderer& target, Settings initial) : renderer(target), settings(std::move(initial)) {}

void Ui::prepare() {
  const Pixel size = renderer.camera().viewport();
  if (canvas.prepare({size.x, size.y}, settings.interfaceScale)) {
    renderer.uploadFonts();
    wake();
  }
  canvas.setColourBlind(settings.view.colorBlind);
}

void Ui::beginFrame(float realSeconds) {
  world = {.seconds = realSeconds};
  time_ += realSeconds;
  canvas.begin();
  kit.beginFrame(
      {&settings.bindings, reader_.device(), reader_.padStyle(), settings.view.reducedMotion, realSeconds});
}

void Ui::frame(float realSeconds) {
  const Input& input = reader_.nextFrame(settings.bindings, realSeconds, canvas.scale());
  beginFrame(realSeconds);
  awakeSeconds_ -= realSeconds;
  if (appliedView_ != settings.view) renderer.setSettings(settings.view);
  appliedView_ = settings.view;
  settings.fullScreen ^= input[Control::FullScreen].pressed;
  if (input.droppedFile && !(screens.top() != nullptr && screens.top()->takeFile(*this, *input.droppedFile)))
    openDroppedFile(*this, *input.droppedFile);
  screens.frame(*this, input);
  if (std::string notice = progress_ ? progress_->takeNotice() : ""; !notice.empty())
    notify(std::move(notice));
  listen();
  drawNotices();
  // Before and after a shift all motion is for show, and nobody is looking.
  const bool unwatched =
      world.shift && !reader_.focused() && world.shift->phase() != Phase::Building && !world.shift->pilot();
  const bool worldMoves = world.shift && (!(world.still || unwatched) || !renderer.camera().settled());
  if (worldMoves || reader_.busy() || !notices_.empty()) wake();
}

void Ui::show(const std::shared_ptr<const Shift>& shift, bool keepCamera, bool held) {
  if (shift != shown_) {
    renderer.beginScene(*shift, keepCamera);
    shown_ = shift;
    soundscape_ = std::make_shared<Soundscape>(*shift);
    wake();
  }
  world.shift = shift;
  world.still = held || shift->paused();
  world.tickFraction = shift->tickFraction();
  renderer.advance(world);
}

void Ui::showBackdrop(Insets insets) {
  if (!backdrop_) backdrop_ = std::make_shared<Backdrop>();
  if (reader_.focused()) backdrop_->advance(frameTime());
  frameFloorWithin(insets);
  show(backdrop_->shift(), false, !reader_.focused());
}

void Ui::frameFloorWithin(Insets insets) {
  const float scale = canvas.scale();
  renderer.camera().setInsets(
      {insets.left * scale, insets.top * scale, insets.right * scale, insets.bottom * scale});
}

Progress& Ui::progress() {
  if (!progress_) progress_ = std::make_shared<Progress>();
  return *progress_;
}

void Ui::notify(std::string text) {
  std::erase_if(notices_, [&](const Notice& notice) { return notice.text == text; });
  if (notices_.size() >= 3) notices_.erase(notices_.begin());
  notices_.push_back({std::move(text)});
}

void Ui::listen() {
  constexpr float closePixelsPerTile = 45;
  const Camera& camera = renderer.camera();
  const Listener listener{camera.middle().x, camera.middle().y, camera.heading(),
                          std::min(1.F, camera.pixelsPerTile() / canvas.scale() / closePixelsPerTile)};
  const bool playing = world.shift && !(backdrop_ && backdrop_->shift() == shown_);
  sound = playing ? soundscape_->listen(*shown_, listener, seconds(), world.still) : Mix{};
  if (kit.cue() != Cue::None) sound.voices.push_back({kit.cue() == Cue::Moved ? Sound::Hover : Sound::Click});
  if (!notices_.empty() && notices_.back().age == 0) sound.voices.push_back({Sound::Notice});
}

void Ui::drawNotices() {
  float y = 22;
  for (Notice& notice : notices_) {
    notice.age += seconds();
    const Vec size = measureProse(kit, notice.text, 440) + Vec{37, 20};
    const Box box{(canvas.bounds().width - size.x) / 2, y, size.x, size.y};
    const Canvas::Effect popIn(canvas, box.middle(), entrance(notice.age));
    canvas.card(box, paint::yellow.mixed(paint::cream, 0.6F), 14);
    drawProse(kit, box.inset(18, 10), notice.text, {.align = Align::Centre});
    y += size.y + 16;
  }
  // Longer texts stay longer.
  std::erase_if(notices_, [](const Notice& notice) { return notice.age > 3 + notice.text.size() / 25.F; });
}

std::chrono::nanoseconds Ui::frameTime() const {
  return std::chrono::duration_cast<std::chrono::nanoseconds>(std::chrono::duration<float>(seconds()));
}

float Ui::entrance(float age) const {
  constexpr float duration = 0.22F;
  if (settings.view.reducedMotion || age >= duration) return 1;
  const float left = std::max(age, 0.F) / duration - 1;
  return 1 + 2.7F * left * left * left + 1.7F * left * left;
}

float Ui::sway(float perSecond, float turnsAhead) const {
  return settings.view.reducedMotion
             ? 0
             : static_cast<float>(std::sin((time_ * perSecond + turnsAhead) * 2 * std::numbers::pi));
}

Vec Ui::spotOf(FloorPoint point, float height) const {
  const Pixel pixel = renderer.camera().pixelOf(point, height);
  return {pixel.x / canvas.scale(), pixel.y / canvas.scale()};
}

} // namespace rush
