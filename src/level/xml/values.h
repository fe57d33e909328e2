#pragma once

#include "sim/geometry.h"
#include "sim/units.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// The spelling of attribute values. Each parser takes the whole of its text or nothing.
namespace rush {

/// A number too large to hold comes back as the largest that can be, for the caller's range check.
std::optional<std::int64_t> parseInteger(std::string_view text);
/// `1.5` or `1,5`, times `scale`, to the nearest whole number.
std::optional<std::int64_t> parseDecimal(std::string_view text, std::int64_t scale);
/// Seconds or `m:ss`, to the nearest tick.
std::optional<std::int64_t> parseTime(std::string_view text);
/// One or more of `x,y`.
std::optional<std::vector<TilePos>> parseTiles(std::string_view text);
/// Six hex digits or three, with or without `#`.
std::optional<std::uint32_t> parseColor(std::string_view text);

/// The shortest text that reads back as this time.
std::string timeText(std::int64_t ticks);
std::string tileText(TilePos at);
std::string pathText(std::span<const TilePos> corners);

/// The tiles of a path whose legs are all straight, in order.
std::vector<TilePos> tilesAlong(std::span<const TilePos> corners);
/// The ends and turns of a row of neighbouring tiles.
std::vector<TilePos> cornersOf(std::span<const TilePos> tiles);

} // namespace rush
