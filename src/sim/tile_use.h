#pragma once

#include "sim/layout.h"

namespace rush {

/// What can be on a tile. The factory, the level reader, the editor and the sandbox all ask here what may
/// share one.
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

constexpr TileUse useOf(MachineKind kind) { return isBelt(kind) ? TileUse::Belt : TileUse::Machine; }

/// Nothing for plain floor.
constexpr std::optional<TileUse> useOf(Ground ground) {
  switch (ground) {
  case Ground::Yard:
  case Ground::Canal:
  case Ground::Road:
  case Ground::Wall: return TileUse::Wall;
  case Ground::Counter:
  case Ground::SlicerBench:
  case Ground::PressBench:
  case Ground::RefinerBench:
  case Ground::Rack:
  case Ground::Lane:
  case Ground::Prop: return TileUse::Solid;
  case Ground::Gate:
  case Ground::ShutGate:
  case Ground::Intake:
  case Ground::Outtake: return TileUse::Door;
  case Ground::Floor: break;
  }
  return std::nullopt;
}

constexpr bool canStandOn(MachineKind kind, Ground ground) {
  const std::optional<TileUse> under = useOf(ground);
  return !under || benchJob(ground) == kind || (rivalsOf(useOf(kind)) & bitOf(*under)) == 0;
}

} // namespace rush
