#pragma once

#include "ui/floor/pointing.h"
#include "ui/tools/actor.h"

namespace rush {

/// Dashing, throwing, kicking, waving and pointing. A throw or a point is shown while its key is down, and
/// made on letting go. With only a pointer, a click on its prompt is followed by one on the floor.
class Gestures {
public:
  explicit Gestures(Actor actor) : actor_(std::move(actor)) {}

  /// The two are a gamepad's stand-ins: its buttons for sweeping and configuring, when those have nothing to
  /// do.
  struct Spare {
    bool sweep = false;
    bool configure = false;
  };
  /// True while it has the pointer's buttons.
  bool act(const Input& input, float seconds, const Pointing& pointing, Spare spare);
  /// For a prompt that was clicked.
  void command(Control control);
  void letGo() { aiming_.reset(); }
  /// False if there is nothing to show.
  bool draw(FloorView& view, const Pointing& pointing) const;
  /// The throw goes among the first prompts, and the rest at the end.
  void addPrompts(std::vector<Prompt>& prompts, Device device, Spare spare) const;

private:
  struct Aiming {
    Control gesture;
    std::optional<Control> key; ///< the one that is held, if it was not begun with a click
    float age = 0;
  };

  Action aimed(const Aiming& aiming, const Pointing& pointing) const;
  bool propInReach() const;

  Actor actor_;
  std::optional<Aiming> aiming_;
};

} // namespace rush
