#include "app/x11.h"

#include "base/translate.h"

#include <SDL.h>

#include <array>
#include <cstdio>
#include <span>
#include <utility>

// Last, because X11's macros break other headers.
#include <SDL_syswm.h>

namespace rush {
namespace {

std::function<void()> beforeEnding;

/// Xlib cannot go on, and every destructor or exit handler that closes the display would wait for ever.
[[noreturn]] void endWithDisplay(const std::string& message) {
  if (beforeEnding) std::exchange(beforeEnding, {})();
  std::fprintf(stderr, "%s\n", message.c_str());
  std::_Exit(1);
}

int connectionBroke(Display* /*display*/) { endWithDisplay(tr("Rush Order has lost its display.")); }

int requestFailed(Display* display, XErrorEvent* error) {
  std::array<char, 256> cause{};
  XGetErrorText(display, error->error_code, cause.data(), cause.size());
  endWithDisplay(trf("Rush Order can no longer use its window: {}", std::string(cause.data())));
}

/// Of X11's own events, lets only an Expose through, as SDL's event for it.
int translateExposure(void* /*unused*/, SDL_Event* event) {
  if (event->type != SDL_SYSWMEVENT) return 1;
  if (event->syswm.msg->msg.x11.event.type != Expose) return 0;
  event->window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED};
  return 1;
}

auto x11PartsOf(SDL_Window* window) {
  SDL_SysWMinfo native;
  SDL_VERSION(&native.version);
  SDL_GetWindowWMInfo(window, &native);
  return native.info.x11;
}

} // namespace

bool startVideo() {
  XSetIOErrorHandler(connectionBroke);
  XSetErrorHandler(requestFailed);
  // Ogre draws through GLX, so a Wayland desktop has to lend its X server.
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11", SDL_HINT_OVERRIDE);
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return false;
  // Setting a filter empties the queue, so it cannot wait until there is a window.
  SDL_SetEventFilter(translateExposure, nullptr);
  SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
  return true;
}

unsigned long nativeHandleOf(SDL_Window* window) { return x11PartsOf(window).window; }

void hearOfUncovering(SDL_Window* window) {
  const auto [display, outer] = x11PartsOf(window);
  ::Window root = 0;
  ::Window parent = 0;
  ::Window* children = nullptr;
  unsigned count = 0;
  XQueryTree(display, outer, &root, &parent, &children, &count);
  for (const ::Window child : std::span(children, count)) XSelectInput(display, child, ExposureMask);
  XFree(children);
  // Left waiting, the request could reach the server after the child is gone, which is an error.
  XSync(display, False);
}

BeforeDisplayLoss::BeforeDisplayLoss(std::function<void()> lastWords) { beforeEnding = std::move(lastWords); }

BeforeDisplayLoss::~BeforeDisplayLoss() { beforeEnding = nullptr; }

} // namespace rush
