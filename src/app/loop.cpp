#include "app/loop.h"

#include "level/data_folder.h"

#include <SDL.h>
#include <imgui.h>

#include <thread>

namespace rush {
namespace {

using Clock = std::chrono::steady_clock;

/// Not every driver waits for the display, and a software renderer would use every core to no purpose.
Clock::duration shortestFrame(SDL_Window* window) {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode);
  return std::chrono::microseconds(950'000 / std::max(mode.refresh_rate, 60));
}

} // namespace

Loop::Pads::Pads() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }

Loop::Pads::~Pads() { SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); }

Loop::Loop(const WindowOptions& options)
    : window_(dataFolder() / "media", options), settingsFile_(userConfigFolder() / "settings.xml"),
      ui_(window_.renderer(), settingsFile_.settings()) {}

void Loop::handle(const SDL_Event& event) {
  ui_.feed(event);
  if (event.type == SDL_QUIT) ui_.screens.clear();
  if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
  if (event.type != SDL_WINDOWEVENT) return;
  hidden_ = (SDL_GetWindowFlags(window_.sdl()) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) != 0;
  ui_.wake();
}

void Loop::step() {
  SDL_Event event;
  // With a gamepad open SDL would wait by polling every millisecond.
  constexpr auto nap = std::chrono::milliseconds(25);
  constexpr int napsAtRest = 8;
  const bool atRest = ui_.resting() || hidden_;
  for (int naps = 0; atRest && naps < napsAtRest && SDL_PollEvent(nullptr) == 0; ++naps)
    std::this_thread::sleep_for(nap);
  std::this_thread::sleep_until(lastFrame_ + shortestFrame(window_.sdl()));
  while (window_.pollEvent(event)) handle(event);

  const Clock::time_point now = Clock::now();
  const float seconds = std::min(std::chrono::duration<float>(now - lastFrame_).count(), 0.25F);
  lastFrame_ = now;
  ui_.prepare();
  window_.beginInterface();
  ui_.frame(seconds);
  if (ui_.resting() || hidden_ || ui_.screens.empty()) {
    ImGui::EndFrame();
  } else {
    window_.draw(ui_.world);
    window_.renderer().present();
    ++framesDrawn_;
  }
  // Not while a slider is being dragged.
  if (!ui_.kit.input()[Button::Left].held || ui_.screens.empty()) settingsFile_.keep(ui_.settings);
  if (std::optional<std::string> notice = settingsFile_.takeNotice()) ui_.notify(std::move(*notice));
  if (fullScreen_ != ui_.settings.fullScreen) window_.setFullScreen(fullScreen_ = ui_.settings.fullScreen);
}

void Loop::run() {
  while (!ui_.screens.empty()) step();
}

} // namespace rush
