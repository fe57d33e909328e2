#pragma once

#include "game/autosave.h"
#include "ui/ui.h"

namespace rush {

/// Keeps the game on a screen saved, and tells the player when that fails.
class Autosaving {
public:
  explicit Autosaving(const std::filesystem::path& openedFrom = {}) : autosaver_(openedFrom) {}

  /// Call every frame.
  void update(Ui& ui, const Shift& shift);
  /// Call from Screen::leave(). If the save fails, a card offers ways to keep the game, and holds up
  /// quitting.
  void finish(Ui& ui, std::shared_ptr<const Shift> shift);
  /// Why the last save failed. Empty if it did not.
  const std::string& failure() const { return autosaver_.failure(); }

private:
  Autosaver autosaver_;
  bool told_ = false;
};

} // namespace rush
