#include "ui/floor/camera_controls.h"

#include "ui/kit/prompts.h"

#include <utility>

namespace rush {

void CameraControls::act(FloorView& view, bool mayTurn) {
  constexpr float clickSlack = 8;
  const Input& input = view.kit.input();
  Camera& camera = view.camera;
  if (input.wheel != 0 && !view.kit.pointerCovered())
    camera.zoomBy(std::pow(1.18F, input.wheel), view.pixelOf(input.pointer));
  const float zoom = input[Control::ZoomIn].strength - input[Control::ZoomOut].strength;
  if (zoom != 0) camera.zoomBy(std::exp(1.6F * zoom * view.kit.seconds()));
  whole_ &= zoom == 0 && input.wheel == 0 && !input[Control::Overview].pressed;
  if (mayTurn && input[Control::TurnLeft].pressed) camera.turn(-1);
  if (mayTurn && input[Control::TurnRight].pressed) camera.turn(1);

  const Input::Switch& right = input[Button::Right];
  const Input::Switch& middle = input[Button::Middle];
  if (right.pressed || middle.pressed)
    dragged_ = 0;
  else if (right.held || right.released || middle.held || middle.released) {
    dragged_ += input.pointerMotion.length();
    if (dragged_ > clickSlack) camera.pan(view.pixelOf(input.pointerMotion));
  }
  const bool stillOnFloor = dragged_ <= clickSlack && !view.kit.pointerCovered();
  clicks_ = {right.released && stillOnFloor, middle.released && stillOnFloor};
}

void CameraControls::panByKeys(FloorView& view) {
  const Vec walk = view.kit.input().walk();
  if (walk != Vec{}) view.camera.pan(view.pixelOf(walk * (-750 * view.kit.seconds())));
}

void CameraControls::standBack(FloorView& view) {
  view.camera.frameWide();
  whole_ = true;
}

void CameraControls::closeIn(FloorView& view) {
  if (std::exchange(whole_, false)) view.camera.reset();
}

void drawCameraButtons(FloorView& view, Box row) {
  Camera& camera = view.camera;
  const auto next = [&](Symbol symbol, Control control) {
    return toolButton(view.kit, row.cutRight(row.height, 12), symbol, control);
  };
  if (next(Symbol::Plus, Control::ZoomIn)) camera.zoomBy(1.3F);
  if (next(Symbol::Minus, Control::ZoomOut)) camera.zoomBy(1 / 1.3F);
  if (next(Symbol::Right, Control::TurnRight)) camera.turn(1);
  if (next(Symbol::Left, Control::TurnLeft)) camera.turn(-1);
}

} // namespace rush
