#pragma once

#include "sim/units.h"
#include "view/view_settings.h"

#include <filesystem>

namespace rush {

/// Which moment of a game to draw, and how.
struct ShotOptions {
  std::filesystem::path file;
  Tick ticks = 0;
  bool solution = false;
  bool autopilot = false; ///< the character builds the solution, with the clock running
  std::size_t crew = 1;
  int width = 1280;
  int height = 720;
  Quality quality = Quality::Automatic;
  float zoom = 1;
  int turns = 0;
  bool bare = false; ///< no HUD
};

struct ScreenshotOptions : ShotOptions {
  std::filesystem::path output;
  int frames = 1; ///< more are numbered
  Tick interval = 4;
};

struct ProfileOptions : ShotOptions {
  int frames = 300;
  bool json = false;
};

int runScreenshot(const ScreenshotOptions& options);
int runProfile(const ProfileOptions& options);
/// Draws every built-in model on one sheet.
int runModels(const std::filesystem::path& output);

} // namespace rush
