#pragma once

#include <cstddef>

namespace rush::sim {

/// A large factory waits for memory, not for sums. So what an event touches lies in the first two cache
/// lines of a link or machine, and the scheduler asks for those some events ahead.
inline constexpr std::size_t cacheLine = 64;

inline void prefetchLine(const void* address) {
  __builtin_prefetch(address);
  // GCC drops a call to a function that does nothing but prefetch.
  asm volatile("");
}

inline void prefetchObject(const void* object) {
  if (!object) return;
  prefetchLine(object);
  prefetchLine(static_cast<const char*>(object) + cacheLine);
}

} // namespace rush::sim
