#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace rush {

/// Saves hold these numbers: add new kinds at the end.
enum class MachineKind : std::uint8_t {
  Belt,
  FastBelt,
  Splitter,
  Tunnel,
  Slicer,
  Press,
  Refiner,
  Combiner,
  Storage,
  Arm,
  Miner,
  Node,
  Assembler,
  Silo,
  Generator,
  Pylon,
  Worker,
  Switch,
};

/// The names in level files, in the order of MachineKind.
inline constexpr std::array<std::string_view, 18> machineIds{
    "belt", "fast-belt", "splitter", "tunnel",    "slicer", "press",     "refiner", "combiner", "storage",
    "arm",  "miner",     "node",     "assembler", "silo",   "generator", "pylon",   "worker",   "switch"};
inline constexpr std::size_t machineKindCount = machineIds.size();

constexpr std::string_view machineId(MachineKind kind) { return machineIds[static_cast<std::size_t>(kind)]; }

constexpr std::optional<MachineKind> findMachineKind(std::string_view id) {
  for (std::size_t index = 0; index < machineKindCount; ++index)
    if (machineIds[index] == id) return static_cast<MachineKind>(index);
  return std::nullopt;
}

constexpr bool isBelt(MachineKind kind) { return kind == MachineKind::Belt || kind == MachineKind::FastBelt; }

/// It can give ahead, to the left and to the right.
constexpr bool isJunction(MachineKind kind) {
  return kind == MachineKind::Splitter || kind == MachineKind::Switch;
}

/// Items ride through it.
constexpr bool isConveyor(MachineKind kind) {
  return isBelt(kind) || isJunction(kind) || kind == MachineKind::Tunnel;
}

/// It works on the belt tile that it faces, a job that a worker can also do.
constexpr bool isLineRobot(MachineKind kind) {
  return kind == MachineKind::Slicer || kind == MachineKind::Press || kind == MachineKind::Refiner;
}

constexpr bool assembles(MachineKind kind) {
  return kind == MachineKind::Assembler || kind == MachineKind::Silo;
}

/// An event can break it, and a power cut stops it.
constexpr bool canBreak(MachineKind kind) {
  return isLineRobot(kind) || kind == MachineKind::Combiner || assembles(kind);
}

constexpr bool hasFilter(MachineKind kind) {
  return kind == MachineKind::Arm || kind == MachineKind::Splitter;
}

/// How many tiles it covers on each side of its own.
constexpr int footprintRadius(MachineKind kind) { return kind == MachineKind::Silo ? 1 : 0; }

/// It is set to a filter, a product, an item to give, or one to look for in the orders.
constexpr bool hasItemSetting(MachineKind kind) {
  return hasFilter(kind) || assembles(kind) || kind == MachineKind::Node || kind == MachineKind::Switch;
}

constexpr bool hasFacing(MachineKind kind) {
  return !assembles(kind) && kind != MachineKind::Storage && kind != MachineKind::Node &&
         kind != MachineKind::Generator && kind != MachineKind::Pylon;
}

} // namespace rush
