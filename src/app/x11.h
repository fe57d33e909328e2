#pragma once

#include <functional>

struct SDL_Window;

namespace rush {

/// Starts SDL's video on the kind of display that Ogre can draw on. False if there is none.
bool startVideo();
/// What Ogre knows the window by.
unsigned long nativeHandleOf(SDL_Window* window);
/// Ogre draws in a window of its own inside this one. Makes SDL report when that is uncovered.
void hearOfUncovering(SDL_Window* window);

/// A display that fails ends the program with status 1, from inside whichever call noticed it. While this
/// lives, `lastWords` is called first, and must not use the display.
class BeforeDisplayLoss {
public:
  explicit BeforeDisplayLoss(std::function<void()> lastWords);
  ~BeforeDisplayLoss();
  BeforeDisplayLoss(const BeforeDisplayLoss&) = delete;
  BeforeDisplayLoss& operator=(const BeforeDisplayLoss&) = delete;
};

} // namespace rush
