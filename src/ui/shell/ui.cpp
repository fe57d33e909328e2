#include "ui/shell/ui.h"

#include "store/progress.h"

namespace rush {

void Ui::prepare() {
  const Pixel size = view.camera.viewport();
  if (kit.canvas.prepare({size.x, size.y}, settings.interfaceScale)) {
    renderer_.uploadFonts();
    kit.wake();
  }
  kit.canvas.setColourBlind(settings.view.colorBlind);
}

void Ui::beginFrame(float realSeconds) {
  kit.canvas.begin();
  kit.beginFrame(
      {&settings.bindings, reader_.device(), reader_.padStyle(), settings.view.reducedMotion, realSeconds});
  scenery.beginFrame(reader_.focused());
}

void Ui::frame(float realSeconds) {
  reader_.keysAlongGrid = settings.gridWalking;
  const Input& input = reader_.nextFrame(settings.bindings, realSeconds, kit.canvas.scale());
  beginFrame(realSeconds);
  if (std::exchange(appliedView_, settings.view) != settings.view) renderer_.setSettings(settings.view);
  settings.fullScreen ^= input[Control::FullScreen].pressed;
  if (input.droppedFile && !(screens.top() != nullptr && screens.top()->takeFile(desk, *input.droppedFile)))
    openDropped(*input.droppedFile);

  screens.frame(desk, input);
  if (std::string notice = progress_ ? progress_->takeNotice() : ""; !notice.empty())
    kit.notify(std::move(notice));
  kit.endFrame();
  sound = scenery.endFrame();
  if (const Cue cue = kit.cue(); cue != Cue::None)
    sound.voices.push_back({cue == Cue::Moved     ? Sound::Hover
                            : cue == Cue::Pressed ? Sound::Click
                                                  : Sound::Notice});
  if (reader_.busy()) kit.wake();
}

Progress& Ui::progress() {
  if (!progress_) progress_ = std::make_shared<Progress>();
  return *progress_;
}

} // namespace rush
