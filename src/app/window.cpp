#include "app/window.h"

#include "game/translate.h"

#include <SDL.h>
#include <backends/imgui_impl_sdl.h>
#include <imgui.h>

// Last, because X11's macros break other headers.
#include <SDL_syswm.h>

#ifdef __SANITIZE_ADDRESS__
// What a graphics driver keeps in its globals would look like a leak once the driver is unloaded.
extern "C" int dlclose(void* /*library*/) { return 0; }
#endif

namespace rush {

Window::System::System(const WindowOptions& options) {
  std::atexit(SDL_Quit);
  // Ogre draws through GLX, so a Wayland desktop has to lend its X server.
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11", SDL_HINT_OVERRIDE);
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0)
    window = SDL_CreateWindow("Rush Order", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, options.width,
                              options.height, SDL_WINDOW_RESIZABLE);
  if (window == nullptr)
    throw std::runtime_error(tr("Rush Order needs a display, and could not open a window on one."));
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;
  ImGui_ImplSDL2_InitForOpenGL(window, nullptr);
}

Window::System::~System() {
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
  SDL_DestroyWindow(window);
  SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

Window::Window(const std::filesystem::path& media, const WindowOptions& options)
    : system_(std::make_unique<System>(options)) {
  SDL_SysWMinfo native;
  SDL_VERSION(&native.version);
  SDL_GetWindowWMInfo(sdl(), &native);
  renderer_ =
      std::make_unique<Renderer>(native.info.x11.window, options.width, options.height, media, options.vsync);
}

Window::~Window() = default;

bool Window::pollEvent(SDL_Event& event) {
  if (SDL_PollEvent(&event) == 0) return false;
  ImGui_ImplSDL2_ProcessEvent(&event);
  if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED)
    renderer_->resize(event.window.data1, event.window.data2);
  return true;
}

void Window::beginInterface() {
  ImGui_ImplSDL2_NewFrame();
  const Pixel size = renderer_->camera().viewport();
  ImGui::GetIO().DisplaySize = {size.x, size.y};
  ImGui::GetIO().DisplayFramebufferScale = {1, 1};
  ImGui::NewFrame();
}

void Window::draw(const Frame& frame) {
  ImGui::Render();
  renderer_->draw(frame, ImGui::GetDrawData());
}

void Window::setFullScreen(bool fullScreen) {
  SDL_SetWindowFullscreen(sdl(), fullScreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

} // namespace rush
