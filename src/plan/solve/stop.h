#pragma once

#include <atomic>
#include <chrono>
#include <optional>

namespace rush::solve {

/// True from when the caller asks, or the time is up. It is cheap enough for inner loops. Whatever was under
/// way by then is thrown away, so the clock never shapes a candidate.
class Stop {
public:
  using Clock = std::chrono::steady_clock;

  Stop(const std::atomic<bool>& asked, std::optional<Clock::duration> allowed)
      : asked_(asked), deadline_(allowed ? Clock::now() + *allowed : Clock::time_point::max()) {}

  explicit operator bool() { return stopped_ || (++calls_ % 64 == 0 && now()); }
  /// Looks at the clock for certain.
  bool now() { return stopped_ = stopped_ || asked_ || Clock::now() >= deadline_; }

private:
  const std::atomic<bool>& asked_;
  Clock::time_point deadline_;
  unsigned calls_ = 0;
  bool stopped_ = false;
};

} // namespace rush::solve
