#pragma once

#include <cstdint>

namespace rush {

/// What an element puts on a tile.
enum class TileUse : std::uint8_t { Wall, Solid, Door, Belt, Machine, LooseProp, Deposit, Start };

constexpr std::uint8_t bitOf(TileUse use) { return 1U << static_cast<unsigned>(use); }

/// A bit for each use that cannot share a tile with this one.
constexpr std::uint8_t rivalsOf(TileUse use) {
  constexpr std::uint8_t blocking = bitOf(TileUse::Wall) | bitOf(TileUse::Solid) | bitOf(TileUse::Machine);
  constexpr std::uint8_t allButDeposits = 0xff ^ bitOf(TileUse::Deposit);
  switch (use) {
  case TileUse::Wall: return allButDeposits ^ bitOf(TileUse::Wall);
  case TileUse::Solid:
  case TileUse::Machine: return allButDeposits;
  case TileUse::Deposit: return bitOf(use);
  default: return blocking | bitOf(use);
  }
}

} // namespace rush
