#pragma once

#include "ui/input/input.h"
#include "ui/kit/symbols.h"

#include <functional>

namespace rush {

/// What the widgets of one screen keep between frames. A widget is known by its place in the order of
/// calls, so no text ever serves as an id.
struct WidgetMemory {
  int focus = -1;
  int grabbed = -1;
  int editing = -1;
  std::size_t caret = 0;
  std::size_t anchor = 0; ///< the other end of the selected text
  std::string textBeforeEditing;
  bool focusMoved = false;
  std::vector<float> glows;
  std::vector<Box> covered;
};

struct TouchRules {
  bool enabled = true;
  bool focusable = true;  ///< not on a HUD, where the same keys walk
  bool preferred = false; ///< it has the focus when the screen opens
  bool sideways = false;  ///< it uses left and right itself
};

struct Touch {
  bool focused = false;
  bool hovered = false;
  bool lit = false;  ///< focused or hovered, whichever suits the player's device
  bool down = false; ///< the pointer pressed it, and has not let go
  bool clicked = false;
  float glow = 0; ///< `lit`, eased from 0 to 1
};

struct ButtonLook {
  Paint paint = paint::white;
  Symbol symbol = Symbol::None;
  Picture picture;
  Type type = Type::Label;
  TouchRules rules;
  std::optional<Control> shortcut; ///< it presses the button too, and shows on it as a key cap
  std::string tip;                 ///< shown while it is lit
};

/// What the player just did to a widget, for a sound.
enum class Cue : std::uint8_t { None, Moved, Pressed };

/// Immediate widgets that work by pointer, keys and gamepad alike. Arrows move the focus to the nearest
/// widget that way, so a screen only has to say where things are.
class Kit {
public:
  /// How prompts are to be shown, and how things move.
  struct Manner {
    const Bindings* bindings = nullptr;
    Device device = Device::Keyboard;
    PadStyle padStyle = PadStyle::Xbox;
    bool reducedMotion = false;
    float seconds = 0; ///< since the last frame
  };

  explicit Kit(Canvas& canvas) : canvas_(canvas) {}
  void beginFrame(const Manner& manner);
  /// These two go round each screen's widgets.
  void beginScreen(WidgetMemory& memory, const Input& input);
  void endScreen();

  Canvas& canvas() { return canvas_; }
  const Manner& manner() const { return manner_; }
  /// Without its controls, while a text field has the keyboard.
  const Input& input() const { return input_; }
  bool pressed(Control control) const { return input_[control].pressed; }
  /// Whether a panel or widget of this screen lies under the pointer.
  bool pointerCovered() const { return pointerCovered_; }
  /// Whether a text field of this screen has the keyboard.
  bool typing() const { return memory_->editing >= 0; }
  Cue cue() const { return cue_; }

  /// Told of each named widget as it is drawn, so that a test can point at it.
  std::function<void(std::string_view name, Box box)> onNamed;
  /// A button does this itself, with its label or else its tip.
  void name(Box box, std::string_view text) const {
    if (onNamed) onNamed(text, box);
  }

  /// The behaviour of a widget, for those that draw themselves.
  Touch touch(Box box, const TouchRules& rules = {});
  /// Draws a chunky card that rises when lit and sinks when pressed. Returns its face.
  Box raised(Box box, const Touch& touch, Paint paint = paint::white, float radius = 12);
  /// A card that keeps clicks from the floor behind it.
  void panel(Box box, Paint paint = paint::cream, float radius = 16);
  /// Shows this by the box, on top of everything, for this frame.
  void tip(Box beside, std::string text);

  bool button(Box box, std::string_view label, const ButtonLook& look = {});

  // Rows with a label at the left. Each returns true when it changed the value.

  bool toggle(Box box, std::string_view label, bool& value);
  /// From 0 to 1, in twentieths.
  bool slider(Box box, std::string_view label, float& value);
  bool choice(Box box, std::string_view label, int& index, std::span<const std::string> options);

  /// A row of tabs, also worked by PreviousTab and NextTab.
  bool tabs(Box box, int& index, std::span<const std::string> names);
  /// One line of text, edited in place. True when the player finishes editing, other than with Escape.
  bool textField(Box box, std::string& text, std::string_view placeholder = {}, const TouchRules& rules = {});
  /// The same for text that wraps, in which Enter starts a new line. It cuts what it needs off `room`'s top.
  bool textArea(Box& room, std::string& text, std::string_view placeholder, const TouchRules& rules = {});

  /// What is drawn until endScroll() is cut to `view`. Returns the box to lay it out in.
  Box beginScroll(Box view, float contentHeight, float& offset);
  void endScroll();

private:
  struct Target {
    int id;
    Box box;
    TouchRules rules;
  };
  struct Scroll {
    Box view;
    float range;
    float* offset;
    std::size_t firstTarget;
  };

  void moveFocus();
  void drawTip();
  /// Draws a row's ground and label, and returns the part for its control.
  Box row(Box box, std::string_view label, const Touch& touch);
  /// -1, 0 or 1, by the keys for left and right.
  int nudge(const Touch& touch);
  bool textBox(Box box, std::string& text, std::string_view placeholder, const TouchRules& rules, bool wraps);

  Canvas& canvas_;
  Manner manner_;
  WidgetMemory* memory_ = nullptr;
  Input input_;
  int nextId_ = 0;
  bool pointerCovered_ = false;
  bool editorSeen_ = false;
  Cue cue_ = Cue::None;
  std::vector<Target> targets_;
  std::optional<Scroll> scroll_;
  std::optional<std::pair<Box, std::string>> tip_;
};

} // namespace rush
