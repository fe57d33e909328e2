#pragma once

#include "sim/machine_kind.h"

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

/// Which elements and attributes there are. The reader enforces this, and the editor offers it.
namespace rush {

// The names of values, in the order of their enums.
inline constexpr std::array<std::string_view, 4> facingNames{"north", "east", "south", "west"};
inline constexpr std::array<std::string_view, 5> themeNames{"sawmill", "quarry", "foundry", "cleanroom",
                                                            "launch"};
inline constexpr std::array<std::string_view, 9> goalNames{
    "walk", "take", "place", "rotate", "configure", "lift", "sweep", "fast-forward", "deliver"};
/// Of Way, from Ahead on.
inline constexpr std::array<std::string_view, 3> wayNames{"ahead", "left", "right"};
inline constexpr std::array<std::string_view, 7> lookNames{"worker",    "clerk", "foreman", "boss",
                                                           "scientist", "chef",  "captain"};

enum class ValueType : std::uint8_t {
  Text,
  Number,
  Decimal,
  Time,
  Color,
  Tile,
  Path,
  Item,
  Items,
  ItemModel,
  PropModel,
  // Each of the rest is one of choicesFor().
  Flag,
  Facing,
  Theme,
  Goal,
  Way,
  Look,
  Machine,
  AnyMachine,
  Job,
  Maker,
};

/// Empty for a type that is not a fixed choice.
std::span<const std::string_view> choicesFor(ValueType type);

struct AttributeRule {
  std::string_view name;
  ValueType type = ValueType::Text;
  bool required = false;
  std::string_view example;
};

struct ElementRule {
  enum class Occurs : std::uint8_t { AnyNumber, AtMostOnce, Once, AtLeastOnce };

  std::string_view name;
  std::vector<AttributeRule> attributes;
  Occurs occurs = Occurs::AnyNumber;
  std::vector<ElementRule> children;
  bool holdsText = false;

  /// Null if there is none.
  const AttributeRule* attribute(std::string_view wanted) const;
  const ElementRule* child(std::string_view wanted) const;
};

/// The attribute that holds the item to which that kind of machine is set.
const char* itemAttributeOf(MachineKind kind);

const ElementRule& levelGrammar();
/// A level's `<catalog>`, which here also gives the rates, machines and props.
const ElementRule& builtInCatalogGrammar();
const ElementRule& packGrammar();

} // namespace rush
