#include "base/text.h"

#include <fmt/format.h>
#include <unicode/bytestream.h>
#include <unicode/casemap.h>
#include <unicode/normalizer2.h>

#include <algorithm>
#include <numeric>

namespace rush {
namespace {

bool isAscii(std::string_view text) {
  return std::ranges::none_of(text, [](char c) { return (c & 0x80) != 0; });
}

char asciiLower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

std::string normalized(std::string_view text, const icu::Normalizer2* (*form)(UErrorCode&)) {
  std::string result;
  icu::StringByteSink<std::string> sink(&result);
  UErrorCode status = U_ZERO_ERROR;
  form(status)->normalizeUTF8(0, text, sink, nullptr, status);
  return result;
}

/// Insertions, deletions, changes and swaps of neighbours. It gives up once that passes `most`.
std::size_t editDistance(std::string_view a, std::string_view b, std::size_t most) {
  if (std::max(a.size(), b.size()) - std::min(a.size(), b.size()) > most) return most + 1;
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> above(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(above);
    above.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const bool differ = asciiLower(a[i - 1]) != asciiLower(b[j - 1]);
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (differ ? 1 : 0)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        row[j] = std::min(row[j], older[j - 2] + 1);
    }
    if (std::ranges::min(row) > most) return most + 1;
  }
  return row.back();
}

} // namespace

std::size_t countCharacters(std::string_view text) { return std::ranges::count_if(text, startsCharacter); }

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
  while (!text.empty() && isSpace(text.back())) text.remove_suffix(1);
  return text;
}

std::string singleSpaced(std::string_view text) {
  constexpr std::string_view noBreakSpace = "\u00a0";
  std::string result;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const bool noBreak = text[index] == noBreakSpace[0] && text.substr(index).starts_with(noBreakSpace);
    if (noBreak) ++index;
    if (!noBreak && !isSpace(text[index]))
      result += text[index];
    else if (!result.empty() && result.back() != ' ')
      result += ' ';
  }
  if (result.ends_with(' ')) result.pop_back();
  return result;
}

std::string reflowed(std::string_view text) {
  std::string result;
  std::string_view separator;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    const std::string line = singleSpaced(text.substr(0, end));
    text.remove_prefix(end);
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    if (!line.empty()) result.append(separator).append(line);
    if (!result.empty()) separator = line.empty() ? "\n\n" : " ";
  }
  return result;
}

std::vector<std::string_view> splitWords(std::string_view text) {
  std::vector<std::string_view> words;
  for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size())))
    words.push_back(text.substr(0, text.find_first_of(spaceCharacters)));
  return words;
}

std::string lowerCase(std::string_view text) {
  std::string result;
  if (isAscii(text)) {
    result = text;
    std::ranges::transform(result, result.begin(), asciiLower);
    return result;
  }
  icu::StringByteSink<std::string> sink(&result);
  UErrorCode status = U_ZERO_ERROR;
  icu::CaseMap::utf8ToLower("", 0, text, sink, nullptr, status);
  return normalized(result, icu::Normalizer2::getNFCInstance);
}

std::string caseFolded(std::string_view text) {
  return isAscii(text) ? lowerCase(text) : normalized(text, icu::Normalizer2::getNFKCCasefoldInstance);
}

std::string capitalized(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

std::string inQuotes(std::string_view text) {
  std::size_t end = std::min<std::size_t>(text.size(), 80);
  while (end < text.size() && !startsCharacter(text[end])) ++end;
  return fmt::format("\"{}{}\"", singleSpaced(text.substr(0, end)), end < text.size() ? "..." : "");
}

std::string listOfChoices(std::span<const std::string_view> names) {
  if (names.size() < 2) return fmt::format("{}", fmt::join(names, ""));
  return fmt::format("{} or {}", fmt::join(names.first(names.size() - 1), ", "), names.back());
}

std::string_view nearMiss(std::string_view typed, std::span<const std::string_view> names) {
  std::size_t most = std::clamp<std::size_t>((typed.size() + 1) / 3, typed.size() > 1 ? 1 : 0, 3);
  std::string_view nearest;
  for (const std::string_view name : names) {
    const std::size_t distance = editDistance(typed, name, most);
    if (distance > most) continue;
    nearest = name;
    if (distance == 0) break;
    most = distance - 1;
  }
  return nearest;
}

std::string suggestion(std::string_view typed, std::span<const std::string_view> names,
                       std::string otherwise) {
  const std::string_view near = nearMiss(typed, names);
  return near.empty() ? std::move(otherwise) : fmt::format("did you mean {}?", inQuotes(near));
}

} // namespace rush
