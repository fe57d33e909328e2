#include "app/window.h"

#include "app/x11.h"
#include "base/translate.h"

#include <SDL.h>
#include <imgui.h>
#include <stb/stb_image.h>

#ifdef __SANITIZE_ADDRESS__
// What a graphics driver keeps in its globals would look like a leak once the driver is unloaded.
extern "C" int dlclose(void* /*library*/) { return 0; }
#endif

namespace rush {
namespace {

void setIcon(SDL_Window* window, const std::filesystem::path& file) {
  int width = 0;
  int height = 0;
  stbi_uc* pixels = stbi_load(file.c_str(), &width, &height, nullptr, 4);
  if (pixels == nullptr) return;
  SDL_Surface* icon =
      SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 32, 4 * width, SDL_PIXELFORMAT_RGBA32);
  SDL_SetWindowIcon(window, icon);
  SDL_FreeSurface(icon);
  stbi_image_free(pixels);
}

} // namespace

Window::System::System(const WindowOptions& options) {
  // SDL would turn signals into events, which a command that is busy does not read.
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  if (startVideo())
    window = SDL_CreateWindow("Rush Order", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, options.width,
                              options.height, options.resizable ? SDL_WINDOW_RESIZABLE : 0);
  if (window == nullptr)
    throw std::runtime_error(tr("Rush Order needs a display, and could not open a window on one."));
  // ImGui only draws, so it is told of no input.
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
}

Window::System::~System() {
  ImGui::DestroyContext();
  SDL_DestroyWindow(window);
  SDL_Quit();
}

Window::Window(const std::filesystem::path& media, const WindowOptions& options)
    : system_(std::make_unique<System>(options)), resizable_(options.resizable) {
  setIcon(sdl(), media / "icon.png");
  setTyping(false);
  renderer_ =
      std::make_unique<Renderer>(nativeHandleOf(sdl()), options.width, options.height, media, options.vsync);
  hearOfUncovering(sdl());
}

Window::~Window() = default;

bool Window::pollEvent(SDL_Event& event) {
  if (SDL_PollEvent(&event) == 0) return false;
  if (resizable_ && event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED)
    renderer_->resize(event.window.data1, event.window.data2);
  return true;
}

void Window::beginInterface() {
  const Pixel size = renderer_->camera().viewport();
  ImGui::GetIO().DisplaySize = {size.x, size.y};
  ImGui::NewFrame();
}

void Window::draw(const Frame& frame) {
  ImGui::Render();
  renderer_->draw(frame, ImGui::GetDrawData());
}

void Window::setFullScreen(bool fullScreen) {
  SDL_SetWindowFullscreen(sdl(), fullScreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::setTyping(bool typing) {
  if (typing == (SDL_IsTextInputActive() == SDL_TRUE)) return;
  typing ? SDL_StartTextInput() : SDL_StopTextInput();
}

void Window::holdOffScreenSaver(bool holdOff) {
  holdOff ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
}

} // namespace rush
