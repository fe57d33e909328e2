#pragma once

#include <cstdint>
#include <string_view>

namespace rush {

/// FNV-1a, which is the same on every system.
constexpr std::uint64_t hashBytes(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x100000001b3;
  return hash;
}

} // namespace rush
