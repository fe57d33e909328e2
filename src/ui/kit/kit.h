#pragma once

#include "ui/input/input.h"
#include "ui/kit/symbols.h"

#include <chrono>
#include <functional>
#include <utility>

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
enum class Cue : std::uint8_t { None, Moved, Pressed, Noticed };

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

  Canvas canvas;
  void beginFrame(const Manner& manner);
  /// These two go round each screen's widgets.
  void beginScreen(WidgetMemory& memory, const Input& input);
  void endScreen();
  /// After the screens: draws the notices on top.
  void endFrame();

  const Manner& manner() const { return manner_; }
  /// Without its controls, while a text field has the keyboard.
  const Input& input() const { return input_; }
  bool pressed(Control control) const { return input_[control].pressed; }
  /// Whether a panel or widget of this screen lies under the pointer.
  bool pointerCovered() const { return pointerCovered_; }
  /// Whether a text field of this screen has the keyboard.
  bool typing() const { return memory_ != nullptr && memory_->editing >= 0; }
  Cue cue() const { return cue_; }

  /// Since the last frame.
  float seconds() const { return manner_.seconds; }
  std::chrono::nanoseconds frameTime() const;
  /// From 0 to 1 with a little overshoot, for something that appeared that long ago.
  float entrance(float age) const;
  /// Swings between -1 and 1, unless the player wants no motion.
  float sway(float perSecond, float turnsAhead = 0) const;
  /// Keeps frames coming for a moment, when something changed while the game is paused.
  void wake() { awakeUntil_ = time_ + 1; }
  /// Whether the picture would be the same as the last one, so that it need not be drawn.
  bool resting() const { return time_ >= awakeUntil_; }
  /// Tells the player something for a few seconds, without asking for a click.
  void notify(std::string text);

  /// While it lives, widgets hear one player alone, and prompts name that player's keys.
  class Turn {
  public:
    Turn(Kit& kit, const Input& own)
        : kit_(kit), manner_(kit.manner_), input_(std::exchange(kit.input_, own)) {
      kit.manner_.device = own.device;
      kit.manner_.padStyle = own.padStyle;
    }
    ~Turn() {
      kit_.manner_ = manner_;
      kit_.input_ = std::move(input_);
    }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;

  private:
    Kit& kit_;
    Manner manner_;
    Input input_;
  };

  /// Told of each named widget as it is drawn, so that a test can point at it.
  std::function<void(std::string_view name, Box box)> onNamed;
  /// A button does this itself, with its label or else its tip.
  void name(Box box, std::string_view text) const {
    if (onNamed) onNamed(text, box);
  }

  /// The behaviour of a widget, for those that draw themselves.
  Touch touch(Box box, const TouchRules& rules = {});
  /// -1, 0 or 1, by the keys for left and right.
  int nudge(const Touch& touch);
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

  struct Notice {
    std::string text;
    float age = 0;
  };

  void moveFocus();
  void drawTip();
  /// Draws a row's ground and label, and returns the part for its control.
  Box row(Box box, std::string_view label, const Touch& touch);
  bool textBox(Box box, std::string& text, std::string_view placeholder, const TouchRules& rules, bool wraps);

  Manner manner_;
  double time_ = 0;
  double awakeUntil_ = 1;
  std::vector<Notice> notices_;
  WidgetMemory* memory_ = nullptr; ///< only between beginScreen() and endScreen()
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
