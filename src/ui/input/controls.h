#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace rush {

/// What the player can ask for with a key or a button. Each has a line in the table of controls.cpp.
enum class Control : std::uint8_t {
  MenuUp,
  MenuDown,
  MenuLeft,
  MenuRight,
  Accept,
  Back,
  PreviousTab,
  NextTab,
  WalkUp,
  WalkLeft,
  WalkDown,
  WalkRight,
  Use,
  Rotate,
  Configure,
  Lift,
  Sweep,
  Undo,
  Redo,
  FastForward,
  Pause,
  Sketch,
  Orders,
  Hint,
  ZoomIn,
  ZoomOut,
  TurnLeft,
  TurnRight,
  FullScreen,
  Recipes,
  Belts,
  Junctions,
  Robots,
  Builders,
  Handling,
  Sources,
  Power,
  Deposits,
  Building,
  Eraser,
  Clipboard,
  PreviousTool,
  NextTool,
  Pipette,
  Mirror,
  Blueprints,
  Production,
  Stalls,
  FloorSettings,
  Halt,

  Dash,
  Throw,
  Call,
  Overview,

  // The right half of the keyboard, while a player has that to themselves.
  SecondUp,
  SecondLeft,
  SecondDown,
  SecondRight,
  SecondUse,
  SecondRotate,
  SecondConfigure,
  SecondLift,
  SecondSweep,
  SecondUndo,
  SecondDash,
  SecondThrow,
  SecondCall,
  SecondPreviousTool,
  SecondNextTool,
};

/// Where a control is listened to, as a set of bits. Two controls clash if they share a key and a place.
namespace heard {
inline constexpr unsigned inMenus = 1;
inline constexpr unsigned inShift = 2;
inline constexpr unsigned walkingInSandbox = 4;
inline constexpr unsigned standingInSandbox = 8;
inline constexpr unsigned inSandbox = walkingInSandbox | standingInSandbox;
inline constexpr unsigned onRightKeys = 16;
inline constexpr unsigned onFloor = inShift | inSandbox;
inline constexpr unsigned everywhere = inMenus | onFloor;
} // namespace heard

/// A gamepad's buttons, as SDL numbers them, and then each half of each axis.
using PadInput = int;
inline constexpr PadInput noPadInput = -1;
inline constexpr PadInput firstPadAxis = 32;
inline constexpr PadInput padInputCount = firstPadAxis + 12;
constexpr PadInput padAxis(int axis, bool positive) { return firstPadAxis + axis * 2 + (positive ? 1 : 0); }

/// Keys are SDL scancodes, which name a position and not a letter. 0 is no key.
struct Binding {
  int key = 0;
  int otherKey = 0;
  PadInput pad = noPadInput;
  PadInput otherPad = noPadInput;

  bool operator==(const Binding&) const = default;
};

struct ControlInfo {
  Control control;
  std::string_view id; ///< in the settings file, and between braces in text
  const char* name;    ///< untranslated; null if it cannot be rebound
  unsigned heard;
  Binding usual;
  Control standsFor = control; ///< another, for the keys of the right half
};

/// In the order of Control.
std::span<const ControlInfo> allControls();
inline const ControlInfo& infoOf(Control control) { return allControls()[static_cast<std::size_t>(control)]; }

} // namespace rush
