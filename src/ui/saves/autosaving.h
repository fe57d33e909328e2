#pragma once

#include "play/playthrough.h"
#include "ui/desk/desk.h"

namespace rush {

/// Tells the player when the game on a screen is not being saved.
class SaveWatch {
public:
  /// Call every frame.
  void update(Kit& kit, const Playthrough& game);
  /// Call from Screen::leave(). If the last save fails, a card offers ways to keep the game, and holds up
  /// quitting.
  static void finish(Desk& desk, const std::shared_ptr<Playthrough>& game);

private:
  bool told_ = false;
};

} // namespace rush
