#include "ui/desk/screen.h"

#include "ui/desk/desk.h"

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

void ScreenStack::run(Desk& desk, Screen& screen, const Input& input) {
  desk.kit.beginScreen(screen.memory_, input);
  if (onTop(screen)) screen.act(desk);
  screen.advance(desk);
  screen.draw(desk.view);
  screen.widgets(desk);
  desk.kit.endScreen();
}

void ScreenStack::frame(Desk& desk, const Input& input) {
  applyChanges(desk);
  if (screens_.empty()) return;
  Screen& front = *top();
  if (Screen& page = *screens_[pageIndex()]; &page != &front) run(desk, page, Input{});
  front.secondsOnTop_ += desk.kit.seconds();
  const float entered = front.dialog() ? desk.kit.entrance(front.secondsOnTop_) : 1;
  {
    const Canvas::Effect popIn(desk.canvas, desk.canvas.bounds().middle(), 0.9F + 0.1F * entered, entered);
    run(desk, front, input);
  }
  applyChanges(desk);
}

void ScreenStack::applyChanges(Desk& desk) {
  for (std::unique_ptr<Screen>& change : std::exchange(changes_, {})) {
    if (change) {
      screens_.push_back(std::move(change));
    } else if (!screens_.empty()) {
      // Taken off first, so that one that throws does not keep those under it from saving.
      const std::unique_ptr<Screen> leaving = std::move(screens_.back());
      screens_.pop_back();
      leaving->leave(desk);
    }
    ++changesMade_;
    desk.kit.wake();
  }
}

} // namespace rush
