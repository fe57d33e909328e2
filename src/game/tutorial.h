#pragma once

#include "level/level.h"

namespace rush {

class Archive;
class Shift;
struct Event;
struct Player;

/// Keeps track of which of a level's hints have been followed, in whatever order. Shift::hint() is the
/// one to show.
class Tutorial {
public:
  explicit Tutorial(const Level& level) : level_(level), done_(level.hints.size()) {}

  /// `order` is the index of the one under way.
  void note(const Event& event, std::size_t order);
  void note(Hint::Goal goal, std::optional<MachineKind> machine, std::size_t order,
            std::optional<TilePos> at = {});
  const Hint* current(const Shift& shift, const Player& player) const;

  void describe(Archive& archive);

private:
  bool counts(const Hint& hint, std::optional<TilePos> at) const;
  bool open(const Shift& shift, const Player& player, std::size_t index) const;
  bool overtaken(std::size_t index) const;

  const Level& level_;
  std::vector<std::uint8_t> done_;
};

} // namespace rush
