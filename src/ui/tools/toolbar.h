#pragma once

#include "game/shift.h"
#include "ui/floor/floor_view.h"
#include "ui/tools/actor.h"

namespace rush {

struct SandboxTool {
  enum class Kind : std::uint8_t { Machine, Deposit, Wall, Intake, Outtake, Eraser, Copy, Cut, Paste };

  Kind kind = Kind::Machine;
  ItemId item = noItem; ///< a deposit's or an intake's, or what a machine is set to at first
  MachineKind machine = MachineKind::Belt;

  bool operator==(const SandboxTool&) const = default;
};

struct ToolFace {
  std::string name;
  std::string summary;
  Picture picture;
  Symbol symbol = Symbol::None;
};
ToolFace faceOf(FloorView& view, const SandboxTool& tool, const Catalog& catalog);

/// The row of tools at the bottom of a sandbox. Each place has a key, and a few tools that the key goes
/// through. A machine goes into the character's slot, and any other tool is the brush.
class SandboxToolbar {
public:
  explicit SandboxToolbar(const Catalog& catalog);

  /// Returns the tool that was asked for, which may be the one in hand.
  std::optional<SandboxTool> draw(FloorView& view, const Catalog& catalog, const Slot& slot) const;
  /// By the keys that choose a tool.
  std::optional<SandboxTool> keyed(const Input& input, const Slot& slot) const;

  void take(Actor& actor, const SandboxTool& tool);
  /// False if there was nothing in hand.
  bool drop(Actor& actor);
  /// Takes whatever lies on top of the tile, with its facing and setting. Bare floor empties the hand.
  void sample(Actor& actor, TilePos at);
  std::optional<SandboxTool> inHand(const Slot& slot) const;

  /// Without the row of choices that stands on it while a tool is in hand.
  Box box(const Kit& kit) const;

private:
  struct Group {
    Control key;
    std::vector<SandboxTool> tools;
    std::size_t last = 0; ///< the one taken most recently
  };
  struct Place {
    std::size_t group;
    std::size_t tool;
  };

  std::optional<Place> placeOf(const std::optional<SandboxTool>& tool) const;
  std::optional<SandboxTool> drawChoices(FloorView& view, const Catalog& catalog, Place chosen) const;

  std::vector<Group> groups_;
  std::optional<SandboxTool> brush_;
};

} // namespace rush
