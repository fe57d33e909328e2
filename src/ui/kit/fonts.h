#pragma once

#include <array>
#include <cstdint>
#include <set>
#include <string_view>

struct ImFont;

namespace rush {

enum class Type : std::uint8_t { Caption, Body, Label, Heading, Display, Logo };

/// In design units.
constexpr float lineHeight(Type type) {
  constexpr std::array heights{17.F, 21.F, 25.F, 34.F, 60.F, 112.F};
  return heights[static_cast<std::size_t>(type)];
}

/// Keeps ImGui's atlas filled with each size of type at the screen's own resolution. Letters beyond ASCII are
/// added when they first appear, which keeps starting and resizing quick.
class Fonts {
public:
  /// Call between frames. True if the atlas was rebuilt, and has to go to the graphics card again.
  /// Throws std::runtime_error if a font's file is missing.
  bool prepare(float scale);
  /// Notes the letters of this UTF-8 text for the next prepare().
  void need(std::string_view text);
  ImFont& font(Type type) const { return *fonts_[static_cast<std::size_t>(type)]; }

private:
  std::array<ImFont*, 6> fonts_{};
  std::set<std::uint16_t> extraLetters_;
  bool lettersAdded_ = false;
  float scale_ = 0;
};

} // namespace rush
