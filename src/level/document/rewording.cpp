#include "level/document/rewording.h"

#include "base/text.h"

#include <span>

namespace rush {
namespace {

/// A word, or the gap between two. Comments may cut it into several parts.
struct Token {
  bool gap = false;
  std::string text; ///< as it reads: a gap is one space or one blank line
  std::vector<Tag::TextRun> parts;
};

std::vector<Token> tokensOf(std::string_view text, std::span<const Tag::TextRun> runs) {
  std::vector<Token> tokens;
  for (const Tag::TextRun& run : runs)
    for (std::size_t at = run.span.begin, end = at; at < run.span.end; at = end) {
      const bool gap = isSpace(text[at]);
      while (end < run.span.end && isSpace(text[end]) == gap) ++end;
      if (tokens.empty() || tokens.back().gap != gap) tokens.push_back({gap});
      const std::string_view raw = text.substr(at, end - at);
      tokens.back().text += run.cdata ? std::string(raw) : unescapeXml(raw);
      tokens.back().parts.push_back({{at, end}, run.cdata});
    }
  if (!tokens.empty() && tokens.back().gap) tokens.pop_back();
  if (!tokens.empty() && tokens.front().gap) tokens.erase(tokens.begin());
  for (Token& token : tokens)
    if (token.gap) token.text = reflowed("a" + token.text + "b") == "a b" ? " " : "\n\n";
  return tokens;
}

using Match = std::pair<std::size_t, std::size_t>;

/// The most tokens that both have in the same order, and then their ends.
std::vector<Match> commonTokens(const std::vector<Token>& old, const std::vector<Token>& wanted) {
  // Far past the longest text that a level may hold, all is written anew.
  constexpr std::size_t largestTable = 100'000'000;
  std::vector<Match> matches;
  if (const std::size_t stride = wanted.size() + 1; old.size() * stride < largestTable) {
    std::vector<std::uint16_t> best((old.size() + 1) * stride);
    const auto after = [&](std::size_t i, std::size_t j) -> std::uint16_t& { return best[i * stride + j]; };
    for (std::size_t i = old.size(); i-- > 0;)
      for (std::size_t j = wanted.size(); j-- > 0;)
        after(i, j) = old[i].text == wanted[j].text ? after(i + 1, j + 1) + 1
                                                    : std::max(after(i + 1, j), after(i, j + 1));
    for (std::size_t i = 0, j = 0; i < old.size() && j < wanted.size();) {
      if (old[i].text == wanted[j].text)
        matches.emplace_back(i++, j++);
      else
        ++(after(i + 1, j) >= after(i, j + 1) ? i : j);
    }
  }
  matches.emplace_back(old.size(), wanted.size());
  return matches;
}

std::string writtenTokens(std::span<const Token> tokens, const std::string& lineBreak, bool inCdata) {
  const std::string blankLine = lineBreak.substr(0, lineBreak.find('\n') + 1) + lineBreak;
  std::string xml;
  for (const Token& token : tokens) xml += token.text == "\n\n" ? blankLine : escapeXml(token.text, 0);
  // In CDATA there are no references, which a sign or a letter that the encoding lacks would need.
  const bool plain =
      std::ranges::none_of(xml, [](char c) { return c == '&' || c == ']' || (c & 0x80) != 0; });
  return inCdata && !plain ? "]]>" + xml + "<![CDATA[" : xml;
}

} // namespace

bool reword(DocumentEdit& edit, const Tag& tag, std::string_view prose) {
  const std::vector<Token> old = tokensOf(edit.document().text(), tag.textRuns);
  if (old.empty()) return false;
  const std::vector<Token> wanted = tokensOf(prose, std::array{Tag::TextRun{{0, prose.size()}}});
  const std::string lineBreak = edit.lineBreakAt(old.front().parts.front().span.begin, tag);
  Match next;
  for (const auto& [i, j] : commonTokens(old, wanted)) {
    const bool atEnd = next.first == old.size();
    const Tag::TextRun& place = atEnd ? old.back().parts.back() : old[next.first].parts.front();
    const std::size_t at = atEnd ? place.span.end : place.span.begin;
    edit.splice({at, at}, writtenTokens(std::span(wanted).subspan(next.second, j - next.second), lineBreak,
                                        place.cdata));
    for (const Token& gone : std::span(old).subspan(next.first, i - next.first))
      for (const Tag::TextRun& part : gone.parts) edit.splice(part.span, "");
    next = {i + 1, j + 1};
  }
  return true;
}

} // namespace rush
