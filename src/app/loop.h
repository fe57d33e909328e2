#pragma once

#include "app/window.h"
#include "ui/settings_file.h"
#include "ui/ui.h"

#include <chrono>

namespace rush {

/// The window with the interface in it. Open a screen on ui(), then run().
class Loop {
public:
  /// Throws std::runtime_error if there is no window to be had.
  explicit Loop(const WindowOptions& options = {});

  Ui& ui() { return ui_; }
  Window& window() { return window_; }
  /// Until the last screen closes.
  void run();
  /// Handles the waiting events and runs one frame. It sleeps first while there is nothing new to draw.
  void step();
  std::int64_t framesDrawn() const { return framesDrawn_; }

private:
  void handle(const SDL_Event& event);

  /// SDL's gamepads.
  struct Pads {
    Pads();
    ~Pads();
    Pads(const Pads&) = delete;
    Pads& operator=(const Pads&) = delete;
  };

  Window window_;
  Pads pads_;
  SettingsFile settingsFile_;
  Ui ui_;
  std::chrono::steady_clock::time_point lastFrame_ = std::chrono::steady_clock::now();
  bool fullScreen_ = false;
  bool hidden_ = false;
  std::int64_t framesDrawn_ = 0;
};

} // namespace rush
