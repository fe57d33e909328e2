#pragma once

#include "sim/layout.h"

#include <string>

namespace rush {

/// What an action would do, or did. It decides the highlight: blue if allowed, else red with the reason.
struct Verdict {
  bool allowed = true;
  bool inReach = true; ///< if not, the character walks there first
  std::string reason;  ///< why it is not allowed, in the player's language
  /// The machine as it would stand after placing, rotating or configuring, or the one to be lifted. A
  /// refused placing has one too. A tunnel that has only its entrance so far has a span of 0.
  std::optional<Placement> machine;
  std::vector<TilePos> tiles; ///< to highlight: the machine's, or those that a sweep clears

  /// Does nothing for an empty reason. The first reason to refuse is the one given.
  void refuse(const std::string& why) {
    if (!allowed || why.empty()) return;
    allowed = false;
    reason = why;
  }
};

} // namespace rush
