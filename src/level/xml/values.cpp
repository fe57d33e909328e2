#include "level/xml/values.h"

#include "base/text.h"

#include <fmt/format.h>

#include <charconv>

namespace rush {
namespace {

/// Larger than any value in range, yet safe to multiply.
constexpr std::int64_t tooLarge = 1'000'000'000'000;

bool allDigits(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

std::int64_t valueOfDigits(std::string_view digits) {
  std::int64_t value = 0;
  for (const char digit : digits) value = std::min(value * 10 + (digit - '0'), tooLarge);
  return value;
}

/// Takes the coordinate from the front of `text`, and the spaces after it.
std::optional<int> takeCoordinate(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find_first_of(", \t\r\n"));
  text = trimmed(text.substr(word.size()));
  const auto value = parseInteger(word);
  if (!value) return std::nullopt;
  constexpr std::int64_t farthest = 999'999'999;
  return static_cast<int>(std::clamp(*value, -farthest, farthest));
}

} // namespace

std::optional<std::int64_t> parseInteger(std::string_view text) {
  text = trimmed(text);
  const bool negative = text.starts_with('-');
  if (negative) text.remove_prefix(1);
  if (text.empty() || !allDigits(text)) return std::nullopt;
  return negative ? -valueOfDigits(text) : valueOfDigits(text);
}

std::optional<std::int64_t> parseDecimal(std::string_view text, std::int64_t scale) {
  const std::size_t mark = text.find_first_of(".,");
  const std::string_view whole = trimmed(text.substr(0, mark));
  const std::string_view fraction = mark == std::string_view::npos ? "" : trimmed(text.substr(mark + 1));
  if ((whole.empty() && fraction.empty()) || !allDigits(whole) || !allDigits(fraction)) return std::nullopt;
  std::string billionths(fraction.substr(0, 9));
  billionths.resize(9, '0');
  constexpr std::int64_t billion = 1'000'000'000;
  return valueOfDigits(whole) * scale + (valueOfDigits(billionths) * scale + billion / 2) / billion;
}

std::optional<std::int64_t> parseTime(std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) return parseDecimal(text, ticksPerSecond);
  const std::string_view minutes = trimmed(text.substr(0, colon));
  const std::string_view seconds = trimmed(text.substr(colon + 1));
  const auto ticks = parseDecimal(seconds, ticksPerSecond);
  if (minutes.empty() || !allDigits(minutes) || !ticks) return std::nullopt;
  if (trimmed(seconds.substr(0, seconds.find_first_of(".,"))).size() != 2 || seconds[0] > '5')
    return std::nullopt;
  return valueOfDigits(minutes) * 60 * ticksPerSecond + *ticks;
}

std::optional<std::vector<TilePos>> parseTiles(std::string_view text) {
  std::vector<TilePos> tiles;
  text = trimmed(text);
  do {
    const auto x = takeCoordinate(text);
    if (!x || !text.starts_with(',')) return std::nullopt;
    text = trimmed(text.substr(1));
    const auto y = takeCoordinate(text);
    if (!y) return std::nullopt;
    tiles.push_back({*x, *y});
  } while (!text.empty());
  return tiles;
}

std::optional<std::uint32_t> parseColor(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('#')) text = trimmed(text.substr(1));
  std::string digits(text);
  if (text.size() == 3) digits = {text[0], text[0], text[1], text[1], text[2], text[2]};
  std::uint32_t color = 0;
  const char* end = digits.data() + digits.size();
  if (digits.size() != 6 || std::from_chars(digits.data(), end, color, 16).ptr != end) return std::nullopt;
  return color;
}

std::string timeText(std::int64_t ticks) {
  const std::int64_t seconds = ticks / ticksPerSecond;
  std::string text =
      seconds < 60 ? fmt::format("{}", seconds) : fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  const std::int64_t hundredths = (ticks % ticksPerSecond * 100 + ticksPerSecond / 2) / ticksPerSecond;
  if (hundredths != 0) text += fmt::format(".{:02}", hundredths);
  if (hundredths != 0 && text.ends_with('0')) text.pop_back();
  return text;
}

std::string tileText(TilePos at) { return fmt::format("{},{}", at.x, at.y); }

std::string pathText(std::span<const TilePos> corners) {
  std::string text;
  for (const TilePos corner : corners) text += (text.empty() ? "" : " ") + tileText(corner);
  return text;
}

std::vector<TilePos> tilesAlong(std::span<const TilePos> corners) {
  std::vector<TilePos> tiles;
  for (const TilePos corner : corners) {
    if (tiles.empty()) tiles.push_back(corner);
    while (tiles.back() != corner) tiles.push_back(step(tiles.back(), facingToward(tiles.back(), corner)));
  }
  return tiles;
}

std::vector<TilePos> cornersOf(std::span<const TilePos> tiles) {
  std::vector<TilePos> corners;
  for (std::size_t index = 0; index < tiles.size(); ++index) {
    const bool end = index == 0 || index + 1 == tiles.size();
    if (end || facingToward(tiles[index - 1], tiles[index]) != facingToward(tiles[index], tiles[index + 1]))
      corners.push_back(tiles[index]);
  }
  return corners;
}

} // namespace rush
