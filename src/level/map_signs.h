#pragma once

#include "sim/layout.h"

#include <string_view>

namespace rush {

/// What a character in a `<map>` stands for.
struct MapSign {
  char sign;
  Ground ground;
  std::string_view name;
};

inline constexpr std::array<MapSign, 5> mapSigns{{{'.', Ground::Floor, "floor"},
                                                  {'#', Ground::Wall, "wall"},
                                                  {'-', Ground::Yard, "yard"},
                                                  {'~', Ground::Canal, "canal"},
                                                  {'=', Ground::Road, "road"}}};

constexpr std::optional<Ground> groundOfSign(char sign) {
  const auto* found = std::ranges::find(mapSigns, sign, &MapSign::sign);
  return found == mapSigns.end() ? std::nullopt : std::optional(found->ground);
}

} // namespace rush
