#include "app/loop.h"

#include "app/x11.h"
#include "base/data_folder.h"
#include "base/system.h"
#include "base/translate.h"

#include <SDL.h>
#include <imgui.h>

#include <cstdio>
#include <thread>
#include <utility>

namespace rush {
namespace {

using Clock = std::chrono::steady_clock;

/// After this long with no input, nobody is taken to be watching.
constexpr float longestWatch = 10 * 60;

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
  ui_.kit.wake();
}

void Loop::update(float seconds) {
  for (SDL_Event event; window_.pollEvent(event);) handle(event);
  ui_.prepare();
  window_.beginInterface();
  ui_.frame(seconds);
  ImGui::EndFrame();
  window_.setTyping(ui_.screens.typing());
  mindScreenSaver(seconds);
  const Settings& settings = ui_.settings;
  speakers_.play(ui_.sound, {settings.masterVolume, settings.musicVolume, settings.effectsVolume}, seconds);

  // Not while a slider is being dragged.
  if (!ui_.kit.input()[Button::Left].held || ui_.screens.empty()) settingsFile_.keep(ui_.settings);
  if (std::optional<std::string> notice = settingsFile_.takeNotice()) ui_.kit.notify(std::move(*notice));
  if (fullScreen_ != ui_.settings.fullScreen) window_.setFullScreen(fullScreen_ = ui_.settings.fullScreen);
}

// A desktop counts neither a gamepad nor watching the factory as being there.
void Loop::mindScreenSaver(float seconds) {
  const Input& input = ui_.kit.input();
  const bool touched = input.key != 0 || input.pad != noPadInput || input.pointerMotion != Vec{};
  untouchedSeconds_ = touched ? 0 : untouchedSeconds_ + seconds;
  const bool focused = (SDL_GetWindowFlags(window_.sdl()) & SDL_WINDOW_INPUT_FOCUS) != 0;
  window_.holdOffScreenSaver(focused && !atRest() && untouchedSeconds_ < longestWatch);
}

bool Loop::draw() {
  if (atRest() || ui_.screens.empty()) return false;
  window_.draw(ui_.scenery.world);
  window_.renderer().present();
  return true;
}

void Loop::saveForSuddenEnd() {
  try {
    ui_.screens.clear();
    ui_.screens.applyChanges(ui_.desk);
    settingsFile_.keep(ui_.settings);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
  }
  // A screen that could not save has opened a card about it, which nobody will see.
  if (!ui_.screens.empty()) std::fprintf(stderr, "%s\n", tr("The latest changes could not be saved."));
}

void Loop::run() try {
  catchStopRequests();
  const BeforeDisplayLoss saving([this] { saveForSuddenEnd(); });
  for (Clock::time_point last = Clock::now(); !ui_.screens.empty();) {
    if (atRest()) napUntilEvent();
    std::this_thread::sleep_until(last + shortestFrame(window_.sdl()));
    if (takeStopRequest()) ui_.screens.clear();
    const Clock::time_point before = std::exchange(last, Clock::now());
    update(std::min(std::chrono::duration<float>(last - before).count(), 0.25F));
    draw();
  }
} catch (...) {
  saveForSuddenEnd();
  throw;
}

} // namespace rush
