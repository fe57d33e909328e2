#pragma once

#include "app/window.h"
#include "audio/speakers.h"
#include "ui/settings/settings_file.h"
#include "ui/shell/ui.h"

namespace rush {

/// The window with the interface in it. Open a screen on ui(), then run().
class Loop {
public:
  /// Throws std::runtime_error if there is no window to be had.
  explicit Loop(const WindowOptions& options = {});

  Ui& ui() { return ui_; }
  Window& window() { return window_; }
  /// Until the last screen closes. The screens get to save also after a signal to stop, when the display goes
  /// away, and before an exception comes out.
  void run();
  /// Handles the waiting events, and moves the interface and the game on.
  void update(float seconds);
  /// Shows the last update. False if that is not needed: nothing changed, or the window is hidden.
  bool draw();

private:
  void handle(const SDL_Event& event);
  void mindScreenSaver(float seconds);
  /// Closes every screen at once, without using the display.
  void saveForSuddenEnd();
  bool atRest() const { return ui_.kit.resting() || hidden_; }

  /// SDL's gamepads.
  struct Pads {
    Pads();
    ~Pads();
    Pads(const Pads&) = delete;
    Pads& operator=(const Pads&) = delete;
  };

  Window window_;
  Pads pads_;
  Speakers speakers_;
  SettingsFile settingsFile_;
  Ui ui_;
  bool fullScreen_ = false;
  bool hidden_ = false;
  float untouchedSeconds_ = 0;
};

} // namespace rush
