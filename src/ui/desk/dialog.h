#pragma once

#include "ui/desk/desk.h"

#include <functional>

namespace rush {

/// A screen that is one card over the page below it.
class Dialog : public Screen {
public:
  static constexpr float sideWidth = 440;

  bool dialog() const final { return true; }

protected:
  /// Dims the page and draws the card with its title. `inside` is the size wanted for the contents. Returns
  /// their box, which is smaller if the window is.
  static Box card(Kit& kit, Vec inside, std::string_view title, Paint banner = paint::yellow);
  /// A card at the left that leaves the floor in sight. Returns the box for its contents.
  static Box sideCard(Kit& kit, float insideHeight);
};

struct Choice {
  std::string label;
  std::function<void(Desk&)> act; ///< called after the dialog has asked to close; may be empty
  Paint paint = paint::white;
};

/// Some text, which scrolls if it is long, and a row of buttons. The first has the focus; Back picks the
/// last.
class MessageDialog : public Dialog {
public:
  MessageDialog(std::string title, std::string text, std::vector<Choice> choices,
                Paint banner = paint::yellow)
      : title_(std::move(title)), text_(std::move(text)), choices_(std::move(choices)), banner_(banner) {}
  void widgets(Desk& desk) override;
  const std::string& text() const { return text_; }

private:
  std::string title_;
  std::string text_;
  std::vector<Choice> choices_;
  Paint banner_;
  float scroll_ = 0;
};

/// Opens a red card with one button.
void showError(Desk& desk, std::string title, std::string text);

} // namespace rush
