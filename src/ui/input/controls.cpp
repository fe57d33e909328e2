#include "ui/input/controls.h"

#include "base/translate.h"

#include <SDL_gamecontroller.h>
#include <SDL_scancode.h>

#include <array>

namespace rush {
namespace {

using enum Control;
using namespace heard;

constexpr PadInput stickUp = padAxis(SDL_CONTROLLER_AXIS_LEFTY, false);
constexpr PadInput stickDown = padAxis(SDL_CONTROLLER_AXIS_LEFTY, true);
constexpr PadInput stickLeft = padAxis(SDL_CONTROLLER_AXIS_LEFTX, false);
constexpr PadInput stickRight = padAxis(SDL_CONTROLLER_AXIS_LEFTX, true);

// clang-format off
constexpr std::array table = std::to_array<ControlInfo>({
    {MenuUp, "menu-up", nullptr, inMenus, {SDL_SCANCODE_UP, SDL_SCANCODE_W, SDL_CONTROLLER_BUTTON_DPAD_UP, stickUp}},
    {MenuDown, "menu-down", nullptr, inMenus, {SDL_SCANCODE_DOWN, SDL_SCANCODE_S, SDL_CONTROLLER_BUTTON_DPAD_DOWN, stickDown}},
    {MenuLeft, "menu-left", nullptr, inMenus, {SDL_SCANCODE_LEFT, SDL_SCANCODE_A, SDL_CONTROLLER_BUTTON_DPAD_LEFT, stickLeft}},
    {MenuRight, "menu-right", nullptr, inMenus, {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, stickRight}},
    {Accept, "accept", nullptr, inMenus, {SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE, SDL_CONTROLLER_BUTTON_A}},
    {Back, "back", nullptr, inMenus, {SDL_SCANCODE_ESCAPE, 0, SDL_CONTROLLER_BUTTON_B}},
    {PreviousTab, "previous-tab", nullptr, inMenus, {SDL_SCANCODE_PAGEUP, 0, SDL_CONTROLLER_BUTTON_LEFTSHOULDER}},
    {NextTab, "next-tab", nullptr, inMenus, {SDL_SCANCODE_PAGEDOWN, 0, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}},
    {WalkUp, "walk-up", trNoop("Walk up"), onFloor, {SDL_SCANCODE_W, SDL_SCANCODE_UP, stickUp}},
    {WalkLeft, "walk-left", trNoop("Walk left"), onFloor, {SDL_SCANCODE_A, SDL_SCANCODE_LEFT, stickLeft}},
    {WalkDown, "walk-down", trNoop("Walk down"), onFloor, {SDL_SCANCODE_S, SDL_SCANCODE_DOWN, stickDown}},
    {WalkRight, "walk-right", trNoop("Walk right"), onFloor, {SDL_SCANCODE_D, SDL_SCANCODE_RIGHT, stickRight}},
    {Use, "place", trNoop("Take and place"), onFloor, {SDL_SCANCODE_E, SDL_SCANCODE_SPACE, SDL_CONTROLLER_BUTTON_A}},
    {Rotate, "rotate", trNoop("Rotate"), onFloor, {SDL_SCANCODE_R, 0, SDL_CONTROLLER_BUTTON_X}},
    {Configure, "configure", trNoop("Configure"), onFloor, {SDL_SCANCODE_C, 0, SDL_CONTROLLER_BUTTON_Y}},
    {Lift, "lift", trNoop("Lift"), onFloor, {SDL_SCANCODE_Q, 0, SDL_CONTROLLER_BUTTON_B}},
    {Sweep, "sweep", trNoop("Sweep"), onFloor, {SDL_SCANCODE_X, 0, padAxis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, true)}},
    {Undo, "undo", trNoop("Undo"), onFloor, {SDL_SCANCODE_Z, 0, SDL_CONTROLLER_BUTTON_LEFTSHOULDER}},
    {Redo, "redo", trNoop("Redo"), onFloor, {SDL_SCANCODE_Y, 0, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}},
    {FastForward, "fast-forward", trNoop("Fast-forward"), onFloor, {SDL_SCANCODE_F, 0, padAxis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, true)}},
    {Pause, "pause", trNoop("Pause"), onFloor, {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_P, SDL_CONTROLLER_BUTTON_START}},
    {Sketch, "sketch", trNoop("Sketch"), inShift, {SDL_SCANCODE_G, 0, SDL_CONTROLLER_BUTTON_DPAD_DOWN}},
    {Orders, "orders", trNoop("Orders and recipes"), inShift, {SDL_SCANCODE_TAB, 0, SDL_CONTROLLER_BUTTON_BACK}},
    {Hint, "hint", trNoop("Hint"), inShift, {SDL_SCANCODE_H, 0, SDL_CONTROLLER_BUTTON_DPAD_UP}},
    {ZoomIn, "zoom-in", trNoop("Zoom in"), onFloor, {SDL_SCANCODE_EQUALS, SDL_SCANCODE_KP_PLUS, padAxis(SDL_CONTROLLER_AXIS_RIGHTY, false)}},
    {ZoomOut, "zoom-out", trNoop("Zoom out"), onFloor, {SDL_SCANCODE_MINUS, SDL_SCANCODE_KP_MINUS, padAxis(SDL_CONTROLLER_AXIS_RIGHTY, true)}},
    {TurnLeft, "turn-left", trNoop("Turn the view left"), onFloor, {SDL_SCANCODE_COMMA, 0, SDL_CONTROLLER_BUTTON_DPAD_LEFT}},
    {TurnRight, "turn-right", trNoop("Turn the view right"), onFloor, {SDL_SCANCODE_PERIOD, 0, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}},
    {FullScreen, "full-screen", trNoop("Full screen"), everywhere, {SDL_SCANCODE_F11}},
    {Recipes, "recipes", trNoop("Recipe book"), onFloor, {SDL_SCANCODE_I, 0, SDL_CONTROLLER_BUTTON_RIGHTSTICK}},
    {Belts, "belts", trNoop("Belts"), inSandbox, {SDL_SCANCODE_1}},
    {Junctions, "junctions", trNoop("Splitter and tunnel"), inSandbox, {SDL_SCANCODE_2}},
    {Robots, "robots", trNoop("Slicer, press and refiner"), inSandbox, {SDL_SCANCODE_3}},
    {Builders, "builders", trNoop("Combiner, assembler and silo"), inSandbox, {SDL_SCANCODE_4}},
    {Handling, "handling", trNoop("Arm and storage"), inSandbox, {SDL_SCANCODE_5}},
    {Sources, "sources", trNoop("Miner and node"), inSandbox, {SDL_SCANCODE_6}},
    {Power, "power", trNoop("Generator and pylon"), inSandbox, {SDL_SCANCODE_7}},
    {Deposits, "deposits", trNoop("Deposits"), inSandbox, {SDL_SCANCODE_8}},
    {Building, "building", trNoop("Walls and doors"), inSandbox, {SDL_SCANCODE_9}},
    {Eraser, "eraser", trNoop("Eraser"), inSandbox, {SDL_SCANCODE_0, SDL_SCANCODE_DELETE}},
    {Clipboard, "clipboard", trNoop("Copy, cut and paste"), inSandbox, {SDL_SCANCODE_G}},
    {PreviousTool, "previous-tool", trNoop("Previous tool"), inSandbox, {SDL_SCANCODE_LEFTBRACKET, 0, SDL_CONTROLLER_BUTTON_DPAD_UP}},
    {NextTool, "next-tool", trNoop("Next tool"), inSandbox, {SDL_SCANCODE_RIGHTBRACKET, 0, SDL_CONTROLLER_BUTTON_DPAD_DOWN}},
    {Pipette, "pipette", trNoop("Pipette"), standingInSandbox, {SDL_SCANCODE_T, 0, SDL_CONTROLLER_BUTTON_LEFTSTICK}},
    {Mirror, "mirror", trNoop("Mirror"), inSandbox, {SDL_SCANCODE_M}},
    {Blueprints, "blueprints", trNoop("Blueprints"), inSandbox, {SDL_SCANCODE_B}},
    {Production, "production", trNoop("Production"), inSandbox, {SDL_SCANCODE_TAB, 0, SDL_CONTROLLER_BUTTON_BACK}},
    {Stalls, "stalls", trNoop("Show starved and blocked machines"), inSandbox, {SDL_SCANCODE_O}},
    {FloorSettings, "floor", trNoop("Floor size and power"), inSandbox, {SDL_SCANCODE_L}},
    {Halt, "halt", trNoop("Halt the factory"), inSandbox, {SDL_SCANCODE_H}},

  {Dash, "dash", trNoop("Dash"), inShift | walkingInSandbox, {SDL_SCANCODE_LSHIFT, 0, SDL_CONTROLLER_BUTTON_LEFTSTICK}},
  {Throw, "throw", trNoop("Throw or kick"), onFloor, {SDL_SCANCODE_V}},
  {Call, "call", trNoop("Wave or point"), onFloor, {SDL_SCANCODE_N}},
  {Overview, "overview", trNoop("Close, wide or whole view"), inShift, {SDL_SCANCODE_M}},

  {SecondUp, "second-up", trNoop("Walk up"), onRightKeys, {SDL_SCANCODE_UP}, WalkUp},
  {SecondLeft, "second-left", trNoop("Walk left"), onRightKeys, {SDL_SCANCODE_LEFT}, WalkLeft},
  {SecondDown, "second-down", trNoop("Walk down"), onRightKeys, {SDL_SCANCODE_DOWN}, WalkDown},
  {SecondRight, "second-right", trNoop("Walk right"), onRightKeys, {SDL_SCANCODE_RIGHT}, WalkRight},
  {SecondUse, "second-use", trNoop("Take and place"), onRightKeys, {SDL_SCANCODE_RETURN}, Use},
  {SecondRotate, "second-rotate", trNoop("Rotate"), onRightKeys, {SDL_SCANCODE_SLASH}, Rotate},
  {SecondConfigure, "second-configure", trNoop("Configure"), onRightKeys, {SDL_SCANCODE_APOSTROPHE}, Configure},
  {SecondLift, "second-lift", trNoop("Lift"), onRightKeys, {SDL_SCANCODE_BACKSPACE}, Lift},
  {SecondSweep, "second-sweep", trNoop("Sweep"), onRightKeys, {SDL_SCANCODE_SEMICOLON}, Sweep},
  {SecondUndo, "second-undo", trNoop("Undo"), onRightKeys, {SDL_SCANCODE_U}, Undo},
  {SecondDash, "second-dash", trNoop("Dash"), onRightKeys, {SDL_SCANCODE_RSHIFT}, Dash},
  {SecondThrow, "second-throw", trNoop("Throw or kick"), onRightKeys, {SDL_SCANCODE_K}, Throw},
  {SecondCall, "second-call", trNoop("Wave or point"), onRightKeys, {SDL_SCANCODE_J}, Call},
  {SecondPreviousTool, "second-previous-tool", trNoop("Previous tool"), onRightKeys, {SDL_SCANCODE_LEFTBRACKET}, PreviousTool},
  {SecondNextTool, "second-next-tool", trNoop("Next tool"), onRightKeys, {SDL_SCANCODE_RIGHTBRACKET}, NextTool},
});
// clang-format on

constexpr bool inOrder() {
  for (std::size_t index = 0; index < table.size(); ++index)
    if (static_cast<std::size_t>(table[index].control) != index) return false;
  return true;
}
static_assert(inOrder());

} // namespace

std::span<const ControlInfo> allControls() { return table; }

} // namespace rush
