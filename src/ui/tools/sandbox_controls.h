#pragma once

#include "ui/floor/camera_controls.h"
#include "ui/hud/crew_cards.h"
#include "ui/tools/brush_controls.h"
#include "ui/tools/floor_controls.h"

namespace rush {

/// A player's hands in a sandbox: the tool that they hold, which is a machine or a brush. See Crew.
class SandboxControls {
public:
  explicit SandboxControls(const Actor& actor)
      : actor_(actor), toolbar_(actor.shift().factory().catalog()), machines_(actor), brushes_(actor) {}

  const Actor& actor() const { return actor_; }
  bool act(FloorView& view, Clicks clicks);
  void letGo();
  /// Gives up a drag, or else the tool. False if there was neither.
  bool putBack();
  void draw(FloorView& view);
  void widgets(FloorView& view);
  std::vector<Prompt> prompts(const FloorView& view) const;
  void command(FloorView& view, Control control);
  Held held(FloorView& view) const;
  void drawToolbar(FloorView& view);

  const SandboxToolbar& toolbar() const { return toolbar_; }
  std::optional<SandboxTool> inHand() const { return toolbar_.inHand(actor_.slot()); }
  const Blueprint& clipboard() const { return brushes_.clipboard(); }
  /// Puts it in the player's hand, to paste.
  void hold(Blueprint blueprint);
  std::optional<TilePos> target() const { return brush() ? brushes_.target() : machines_.target(); }
  std::optional<ItemQuestion> takeQuestion() {
    return question_ ? std::exchange(question_, std::nullopt) : machines_.takeQuestion();
  }

private:
  /// The tool in hand, unless that is a machine.
  std::optional<SandboxTool> brush() const { return actor_.slot().empty() ? inHand() : std::nullopt; }
  void actWithCtrl(FloorView& view);
  /// For the controls that FloorControls handles when no brush is in hand.
  void commandBrush(Control control, const Input& input);
  /// The tool in hand is put back, and any other is taken.
  void swapTool(Kit& kit, const SandboxTool& tool);
  void takeTool(Kit& kit, const SandboxTool& tool);

  Actor actor_;
  SandboxToolbar toolbar_;
  FloorControls machines_;
  BrushControls brushes_;
  std::optional<ItemQuestion> question_;
};

} // namespace rush
