#pragma once

#include "game/shift.h"

namespace rush {

/// The factory that runs behind the menus, with the character doing the rounds.
class Backdrop {
public:
  /// Throws std::runtime_error if its level is missing or broken.
  Backdrop();

  void advance(std::chrono::nanoseconds realTime);
  std::shared_ptr<const Shift> shift() const { return shift_; }

private:
  std::shared_ptr<Shift> shift_;
  std::size_t nextStop_ = 0;
  Tick leaveAt_ = 0;
};

} // namespace rush
