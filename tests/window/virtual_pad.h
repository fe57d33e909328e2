#pragma once

#include <SDL.h>

namespace rush {

/// A gamepad that SDL takes for a real one, plugged in for as long as this lives.
class VirtualPad {
public:
  VirtualPad()
      : stick_(SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                          SDL_CONTROLLER_AXIS_MAX,
                                                          SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0))) {
    for (const int trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT})
      tilt(trigger, -1);
  }
  ~VirtualPad() {
    for (int index = 0; index < SDL_NumJoysticks(); ++index)
      if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(stick_))
        SDL_JoystickDetachVirtual(index);
  }
  VirtualPad(const VirtualPad&) = delete;
  VirtualPad& operator=(const VirtualPad&) = delete;

  void set(int button, bool down) { SDL_JoystickSetVirtualButton(stick_, button, down ? 1 : 0); }
  /// From -1, where a trigger rests, to 1.
  void tilt(int axis, float by) { SDL_JoystickSetVirtualAxis(stick_, axis, static_cast<Sint16>(by * 32000)); }

private:
  SDL_Joystick* stick_;
};

} // namespace rush
