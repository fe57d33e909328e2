#pragma once

#include "level/problem.h"
#include "level/xml/encoding.h"
#include "level/xml/grammar.h"

#include <pugixml.hpp>

namespace rush {

/// Ends the reading of a file whose last problem makes it pointless, or too slow, to go on.
struct ReadingAbandoned {};

/// A parsed file that knows where everything in it is, and collects its problems.
class XmlFile {
public:
  explicit XmlFile(std::filesystem::path path) : path_(std::move(path)) {}

  /// Returns the root element. Values stay as they were typed. Abandons a file that is not well formed.
  pugi::xml_node parse(std::string_view bytes);
  /// Reports each element and attribute that is unknown, repeated or missing. Abandons another root.
  void checkGrammar(pugi::xml_node root, const ElementRule& grammar);

  const std::filesystem::path& path() const { return path_; }
  /// Offsets count bytes of this.
  const std::string& text() const { return decoded_.text; }
  const Encoding& encoding() const { return decoded_.encoding; }
  /// Of a name or value in the tree.
  std::size_t offsetOf(const char* parsed) const { return parsed - buffer_.data(); }
  /// Of an element's `<`.
  std::size_t offsetOf(pugi::xml_node element) const { return offsetOf(element.name()) - 1; }
  /// Of the element whose `<` is there.
  std::string_view nameAt(std::size_t offset) const { return buffer_.data() + offset + 1; }
  TextPlace placeOf(std::size_t offset);

  void report(std::size_t offset, std::string message, std::vector<TilePos> tiles = {});
  [[noreturn]] void abandon(std::size_t offset, std::string message);
  std::size_t problemCount() const { return problems_.size(); }
  /// In the order of the text.
  std::vector<Problem> takeProblems();

private:
  void checkSize();
  [[noreturn]] void abandonSyntax(const pugi::xml_parse_result& result);
  void checkElement(pugi::xml_node element, const ElementRule& rule);
  void checkAttributes(pugi::xml_node element, const ElementRule& rule);
  void checkChildren(pugi::xml_node element, const ElementRule& rule);
  void checkReferences(const char* value);
  void reportStrayText(pugi::xml_node text, std::string_view where);
  void reportUnknownChild(pugi::xml_node child, const ElementRule& parent);
  TextPlace advanced(TextPlace place, std::size_t from, std::size_t to) const;

  std::filesystem::path path_;
  DecodedXml decoded_;
  std::string buffer_; ///< a copy of the text, parsed in place so that pointers give offsets
  pugi::xml_document document_;
  const ElementRule* grammar_ = nullptr;
  std::vector<TextPlace> milestones_; ///< the places of evenly spaced offsets
  std::vector<Problem> problems_;
};

} // namespace rush
