#include "ui/shift/camera_controls.h"

#include "ui/shift/prompts.h"

#include <utility>

namespace rush {

void CameraControls::act(Ui& ui, bool mayTurn) {
  constexpr float clickSlack = 8;
  const Input& input = ui.kit.input();
  Camera& camera = ui.renderer.camera();
  if (input.wheel != 0 && !ui.kit.pointerCovered())
    camera.zoomBy(std::pow(1.18F, input.wheel), ui.pixelOf(input.pointer));
  const float zoom = input[Control::ZoomIn].strength - input[Control::ZoomOut].strength;
  if (zoom != 0) camera.zoomBy(std::exp(1.6F * zoom * ui.seconds()));
  whole_ &= zoom == 0 && input.wheel == 0;
  if (mayTurn && input[Control::TurnLeft].pressed) camera.turn(-1);
  if (mayTurn && input[Control::TurnRight].pressed) camera.turn(1);

  const Input::Switch& right = input[Button::Right];
  const Input::Switch& middle = input[Button::Middle];
  if (right.pressed || middle.pressed)
    dragged_ = 0;
  else if (right.held || right.released || middle.held || middle.released) {
    dragged_ += input.pointerMotion.length();
    if (dragged_ > clickSlack) camera.pan(ui.pixelOf(input.pointerMotion));
  }
  const bool stillOnFloor = dragged_ <= clickSlack && !ui.kit.pointerCovered();
  rightClicked_ = right.released && stillOnFloor;
  middleClicked_ = middle.released && stillOnFloor;
}

void CameraControls::showWhole(Ui& ui) {
  ui.renderer.camera().frameWhole();
  whole_ = true;
}

void CameraControls::closeIn(Ui& ui) {
  if (std::exchange(whole_, false)) ui.renderer.camera().reset();
}

void drawCameraButtons(Ui& ui, Box row) {
  Camera& camera = ui.renderer.camera();
  const auto next = [&](Symbol symbol, Control control) {
    return toolButton(ui, row.cutRight(row.height, 12), symbol, control);
  };
  if (next(Symbol::Plus, Control::ZoomIn)) camera.zoomBy(1.3F);
  if (next(Symbol::Minus, Control::ZoomOut)) camera.zoomBy(1 / 1.3F);
  if (next(Symbol::Right, Control::TurnRight)) camera.turn(1);
  if (next(Symbol::Left, Control::TurnLeft)) camera.turn(-1);
}

} // namespace rush
