#pragma once

#include "game/sandbox.h"
#include "store/autosave_shelves.h"
#include "ui/sandbox/sandbox_screen.h"
#include "window/open_game.h"

#include <SDL.h>

namespace rush {

class OpenSandbox : public OpenGame {
protected:
  /// The sandbox on top, which stays alive for the test.
  Shift& sandboxOnTop() {
    if (!reach<SandboxScreen>()) throw std::runtime_error("no sandbox is on top");
    frames();
    return *kept_.emplace_back(onTop<SandboxScreen>()->shift());
  }
  Shift& openNew() {
    ui().openGame(newSandbox());
    frames();
    return sandboxOnTop();
  }

  void taps(std::initializer_list<SDL_Scancode> keys) {
    for (const SDL_Scancode key : keys) tap(key);
  }
  void tapWithCtrl(SDL_Scancode key) {
    send({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_LCTRL}}});
    tap(key);
    send({.key = {.type = SDL_KEYUP, .keysym = {.scancode = SDL_SCANCODE_LCTRL}}});
    frames(2);
  }
  void type(std::string_view text) {
    SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
    text.copy(event.text.text, sizeof event.text.text - 1);
    send(event);
    frames(2);
  }
  void drag(TilePos from, TilePos to) {
    pointAt(from);
    xdotool("mousedown 1");
    if (to != from) pointAt(to);
    xdotool("mouseup 1");
  }
  void click(TilePos at) { drag(at, at); }

  static std::string stateOf(const Shift& shift) {
    Archive archive;
    shift.save(archive);
    return archive.takeBytes();
  }

private:
  std::vector<std::shared_ptr<Shift>> kept_;
};

} // namespace rush
