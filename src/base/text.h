#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Text here is valid UTF-8. Nothing depends on the user's locale.
namespace rush {

inline constexpr std::string_view spaceCharacters = " \t\r\n";

constexpr bool isSpace(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }
constexpr bool startsCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xc0) != 0x80; }

std::size_t countCharacters(std::string_view text);
std::string_view trimmed(std::string_view text);
/// Trimmed, with each run of spaces made one space.
std::string singleSpaced(std::string_view text);
/// Single-spaced, but a blank line stays a break between paragraphs.
std::string reflowed(std::string_view text);
std::vector<std::string_view> splitWords(std::string_view text);

std::string lowerCase(std::string_view text);
std::string capitalized(std::string text);
/// Equal for texts that differ only in letter case, or in how their accents are encoded.
std::string caseFolded(std::string_view text);

/// In double quotes, on one line, and cut short if it is long.
std::string inQuotes(std::string_view text);
/// "a, b or c"
std::string listOfChoices(std::span<const std::string_view> names);
/// The name that `typed` is a near miss of, or an empty one.
std::string_view nearMiss(std::string_view typed, std::span<const std::string_view> names);
/// Asks "did you mean" about a near miss, or else gives `otherwise`.
std::string suggestion(std::string_view typed, std::span<const std::string_view> names,
                       std::string otherwise);

} // namespace rush
