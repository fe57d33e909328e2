#include "app/loop.h"

#include "level/data_folder.h"

#include <SDL.h>
#include <imgui.h>

#include <thread>
#include <utility>

namespace rush {
namespace {

using Clock = std::chrono::steady_clock;

/// Not every driver waits for the display, and a software renderer would use every core to no purpose.
Clock::duration shortestFrame(SDL_Window* window) {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode);
  return std::chrono::microseconds(950'000 / std::max(mode.refresh_rate, 60));
}

/// For a fifth of a second at most. With a gamepad open, SDL's own wait would poll every millisecond.
void napUntilEvent() {
  for (int naps = 0; naps < 8; ++naps) {
    SDL_PumpEvents();
    if (SDL_HasEvents(SDL_FIRSTEVENT, SDL_POLLSENTINEL - 1)) return;
    std::this_thread::sleep_for(std::chrono::milliseconds(25));
  }
}

} // namespace

Loop::Pads::Pads() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }

Loop::Pads::~Pads() { SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); }

Loop::Loop(const WindowOptions& options)
    : window_(dataFolder() / "media", options), speakers_(dataFolder() / "media/sounds"),
      settingsFile_(userConfigFolder() / "settings.xml"), ui_(window_.renderer(), settingsFile_.settings()) {}

void Loop::handle(const SDL_Event& event) {
  ui_.feed(event);
  if (event.type == SDL_QUIT) ui_.screens.clear();
  if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
  if (event.type != SDL_WINDOWEVENT) return;
  hidden_ = (SDL_GetWindowFlags(window_.sdl()) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) != 0;
  ui_.wake();
}

void Loop::update(float seconds) {
  for (SDL_Event event; window_.pollEvent(event);) handle(event);
  ui_.prepare();
  window_.beginInterface();
  ui_.frame(seconds);
  ImGui::EndFrame();
  const Settings& settings = ui_.settings;
  speakers_.play(ui_.sound, {settings.masterVolume, settings.musicVolume, settings.effectsVolume}, seconds);

  // Not while a slider is being dragged.
  if (!ui_.kit.input()[Button::Left].held || ui_.screens.empty()) settingsFile_.keep(ui_.settings);
  if (std::optional<std::string> notice = settingsFile_.takeNotice()) ui_.notify(std::move(*notice));
  if (fullScreen_ != ui_.settings.fullScreen) window_.setFullScreen(fullScreen_ = ui_.settings.fullScreen);
}

bool Loop::draw() {
  if (atRest() || ui_.screens.empty()) return false;
  window_.draw(ui_.world);
  window_.renderer().present();
  return true;
}

void Loop::run() {
  for (Clock::time_point last = Clock::now(); !ui_.screens.empty();) {
    if (atRest()) napUntilEvent();
    std::this_thread::sleep_until(last + shortestFrame(window_.sdl()));
    const Clock::time_point before = std::exchange(last, Clock::now());
    update(std::min(std::chrono::duration<float>(last - before).count(), 0.25F));
    draw();
  }
}

} // namespace rush
