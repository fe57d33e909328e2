#pragma once

#include "ui/kit/kit.h"

#include <memory>

namespace rush {

struct Desk;
class FloorView;

/// One page of the interface. Each frame it goes through four steps, in this order.
class Screen {
public:
  virtual ~Screen() = default;

  /// Turns keys and pointer into actions. It is left out while a dialog lies over the screen.
  virtual void act(Desk& /*desk*/) {}
  /// Lets time pass, and shows the result as the scenery.
  virtual void advance(Desk& /*desk*/) {}
  /// Draws what takes no input.
  virtual void draw(FloorView& /*view*/) {}
  /// Draws buttons and fields, and answers them. Under a dialog they get no input.
  virtual void widgets(Desk& desk) = 0;
  /// A dialog lies over the nearest screen below it that is not one.
  virtual bool dialog() const { return false; }
  /// Called once, when it is taken off the stack, also because the game quits. The time to save.
  virtual void leave(Desk& /*desk*/) {}

  /// Gets the first chance at a file that is dropped on the window. False leaves it to openFile().
  virtual bool takeFile(Desk& /*desk*/, const std::filesystem::path& /*file*/) { return false; }

protected:
  /// Sends the focus back to the preferred widget, or to the one drawn at that place in the order.
  void refocus(int widget = -1) { memory_.focus = widget; }
  /// Gives the keyboard to the first widget drawn, which has to be a text field.
  void startTyping() { memory_.editing = 0; }

private:
  friend class ScreenStack;
  WidgetMemory memory_;
  float secondsOnTop_ = 0;
};

/// The open screens. Changes take effect after the frame, so a screen may close itself.
class ScreenStack {
public:
  void push(std::unique_ptr<Screen> screen) { changes_.push_back(std::move(screen)); }
  void pop() { changes_.emplace_back(); }
  /// Closes dialogs, and the screen under them.
  void popPage();
  /// Closes all. With no screen left, the game quits.
  void clear();

  template <class Kind, class... Arguments>
  void open(Arguments&&... arguments) {
    push(std::make_unique<Kind>(std::forward<Arguments>(arguments)...));
  }

  bool empty() const { return screens_.empty() && changes_.empty(); }
  /// Null if there is none.
  Screen* top() const { return screens_.empty() ? nullptr : screens_.back().get(); }
  /// The one on top, or under the dialogs on top. Null if there is none.
  Screen* page() const { return screens_.empty() ? nullptr : screens_[pageIndex()].get(); }
  /// Grows whenever a screen opens or closes.
  std::size_t changes() const { return changesMade_; }
  bool onTop(const Screen& screen) const { return top() == &screen; }

  /// Whether a text field has the keyboard.
  bool typing() const { return top() != nullptr && top()->memory_.editing >= 0; }

  void frame(Desk& desk, const Input& input);
  void applyChanges(Desk& desk);

private:
  std::size_t pageIndex() const;
  void run(Desk& desk, Screen& screen, const Input& input);

  std::vector<std::unique_ptr<Screen>> screens_;
  std::vector<std::unique_ptr<Screen>> changes_; ///< null stands for a pop
  std::size_t changesMade_ = 0;
};

} // namespace rush
