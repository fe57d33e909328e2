#pragma once

#include "view/renderer.h"

struct SDL_Window;
union SDL_Event;

namespace rush {

struct WindowOptions {
  int width = 1280;
  int height = 720;
  bool vsync = true;
  bool resizable = true; ///< if not, the picture keeps its size whatever a window manager does
};

/// The window, with SDL's video, the ImGui context and the renderer that belong to it.
///
/// A frame is: pollEvent() until it is false, renderer().advance(), beginInterface(), ImGui calls, draw(),
/// renderer().present().
class Window {
public:
  /// Throws std::runtime_error, with one sentence, if there is no display or no OpenGL 3.3.
  Window(const std::filesystem::path& media, const WindowOptions& options);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// Gives the next event, and follows a change of size.
  bool pollEvent(SDL_Event& event);
  /// Starts an ImGui frame.
  void beginInterface();
  /// Ends the ImGui frame, and draws it over the world.
  void draw(const Frame& frame);

  void setFullScreen(bool fullScreen);
  /// Only while this is on do keys make text, and does an input method get to take them.
  void setTyping(bool typing);
  void holdOffScreenSaver(bool holdOff);
  Renderer& renderer() { return *renderer_; }
  SDL_Window* sdl() { return system_->window; }

private:
  /// What has to outlive the renderer.
  struct System {
    explicit System(const WindowOptions& options);
    ~System();
    System(const System&) = delete;
    System& operator=(const System&) = delete;

    SDL_Window* window = nullptr;
  };

  std::unique_ptr<System> system_;
  std::unique_ptr<Renderer> renderer_;
  bool resizable_;
};

} // namespace rush
