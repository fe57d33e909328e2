#include "ui/screen.h"

#include "ui/ui.h"

#include <utility>

namespace rush {

std::size_t ScreenStack::pageIndex() const {
  std::size_t index = screens_.size() - 1;
  while (index > 0 && screens_[index]->dialog()) --index;
  return index;
}

void ScreenStack::popPage() {
  changes_.clear();
  if (!screens_.empty()) changes_.resize(screens_.size() - pageIndex());
}

void ScreenStack::clear() {
  changes_.clear();
  changes_.resize(screens_.size());
}

void ScreenStack::run(Ui& ui, Screen& screen, const Input& input) {
  ui.kit.beginScreen(screen.memory_, input);
  screen.frame(ui);
  ui.kit.endScreen();
}

void ScreenStack::frame(Ui& ui, const Input& input) {
  applyChanges(ui);
  if (screens_.empty()) return;
  Screen& front = *top();
  if (Screen& page = *screens_[pageIndex()]; &page != &front) run(ui, page, Input{});
  front.secondsOnTop_ += ui.seconds();
  const float entered = front.dialog() ? ui.entrance(front.secondsOnTop_) : 1;
  {
    const Canvas::Effect popIn(ui.canvas, ui.canvas.bounds().middle(), 0.9F + 0.1F * entered, entered);
    run(ui, front, input);
  }
  applyChanges(ui);
}

void ScreenStack::applyChanges(Ui& ui) {
  for (std::unique_ptr<Screen>& change : std::exchange(changes_, {})) {
    if (change) {
      screens_.push_back(std::move(change));
    } else if (!screens_.empty()) {
      // Taken off first, so that one that throws does not keep those under it from saving.
      const std::unique_ptr<Screen> leaving = std::move(screens_.back());
      screens_.pop_back();
      leaving->leave(ui);
    }
    ++changesMade_;
    ui.wake();
  }
}

} // namespace rush
