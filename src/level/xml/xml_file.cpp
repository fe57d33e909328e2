#include "level/xml/xml_file.h"

#include "base/text.h"
#include "level/limits.h"

#include <fmt/format.h>

#include <bitset>

namespace rush {
namespace {

using Occurs = ElementRule::Occurs;
/// A bit for each attribute or child of one rule.
using Seen = std::bitset<32>;

constexpr unsigned parseOptions = pugi::parse_cdata | pugi::parse_ws_pcdata | pugi::parse_fragment;

template <class Rule>
std::vector<std::string_view> namesOf(const std::vector<Rule>& rules) {
  std::vector<std::string_view> names;
  names.reserve(rules.size());
  for (const Rule& rule : rules) names.push_back(rule.name);
  return names;
}

bool refersToSchema(std::string_view attribute) {
  return attribute == "xmlns" || attribute.starts_with("xmlns:") || attribute.ends_with(":schemaLocation") ||
         attribute.ends_with(":noNamespaceSchemaLocation");
}

/// The first rule that has such a child.
const ElementRule* homeOf(std::string_view name, const ElementRule& rule) {
  if (rule.child(name) != nullptr) return &rule;
  for (const ElementRule& child : rule.children)
    if (const ElementRule* home = homeOf(name, child)) return home;
  return nullptr;
}

std::string_view syntaxAdvice(pugi::xml_parse_status status) {
  switch (status) {
  case pugi::status_bad_attribute:
    return R"(this attribute is malformed; write name="value", in straight quotes)";
  case pugi::status_bad_start_element:
    return R"(this tag is malformed or not finished; write it like <start at="3,4"/>)";
  case pugi::status_bad_end_element: return "this closing tag is malformed; write it like </floor>";
  case pugi::status_bad_comment: return "a comment is malformed or never ends; write <!-- text -->";
  case pugi::status_bad_cdata: return "a CDATA section is malformed or never ends; write <![CDATA[text]]>";
  case pugi::status_bad_pi: return R"(the declaration is malformed; write <?xml version="1.0"?>)";
  case pugi::status_bad_doctype: return "the DOCTYPE is malformed; remove it";
  case pugi::status_out_of_memory: return "there is not enough memory to read this file; make it smaller";
  default: return "this < starts no tag; write &lt; for the sign itself";
  }
}

} // namespace

pugi::xml_node XmlFile::parse(std::string_view bytes) {
  if (bytes.size() > limits::fileBytes)
    abandon(0,
            fmt::format("the file is too large; the limit is {} MiB", limits::fileBytes / limits::mebibyte));
  decoded_ = decodeXml(bytes);
  if (!decoded_.fault.empty()) abandon(text().size(), decoded_.fault);
  checkSize();
  buffer_ = text();
  const pugi::xml_parse_result result =
      document_.load_buffer_inplace(buffer_.data(), buffer_.size() + 1, parseOptions, pugi::encoding_utf8);
  if (!result) abandonSyntax(result);

  const pugi::xml_node root = document_.document_element();
  if (!root) abandon(0, "the file holds no XML element; `rushorder new FILE` writes a level to start from");
  for (const pugi::xml_node node : document_.children()) {
    if (node.type() != pugi::node_element)
      reportStrayText(node, "outside the root element");
    else if (node != root)
      report(offsetOf(node), fmt::format("element {} is outside the root element; a file has one root, with "
                                         "everything inside it",
                                         inQuotes(node.name())));
  }
  return root;
}

/// The tree takes far more memory than dense text does, so this counts before it is built.
void XmlFile::checkSize() {
  std::size_t tags = 0;
  std::size_t attributes = 0;
  char previous = 0;
  for (const char c : text()) {
    tags += c == '<' ? 1 : 0;
    attributes += previous == '=' && (c == '"' || c == '\'') ? 1 : 0;
    if (!isSpace(c)) previous = c;
  }
  if (tags > limits::tags || attributes > limits::attributes)
    abandon(0, fmt::format("the file holds too much; the limit is {} tags and {} attributes", limits::tags,
                           limits::attributes));
}

void XmlFile::abandonSyntax(const pugi::xml_parse_result& result) {
  const auto offset = std::min(static_cast<std::size_t>(result.offset), text().size());
  if (result.status != pugi::status_end_element_mismatch)
    abandon(offset, std::string(syntaxAdvice(result.status)));

  // The parser does not say which element is open. A probe put in place of the closing tag lands in it.
  const bool atClosingTag = offset >= 2 && text().compare(offset - 2, 2, "</") == 0;
  const std::size_t end = atClosingTag ? offset - 2 : text().size();
  buffer_ = text().substr(0, end) + "<probe/>";
  document_.load_buffer_inplace(buffer_.data(), buffer_.size() + 1, parseOptions, pugi::encoding_utf8);
  pugi::xml_node probe = document_;
  while (!probe.last_child().empty()) probe = probe.last_child();
  const pugi::xml_node open = probe.parent();
  if (open.type() != pugi::node_element) abandon(end, "this closing tag has no opening tag; remove it");
  abandon(end, fmt::format("{} while the element {} of line {} is still open; give that a matching closing "
                           "tag, or end it with />",
                           atClosingTag ? "this tag closes another element" : "the file ends",
                           inQuotes(open.name()), placeOf(offsetOf(open)).line));
}

void XmlFile::checkGrammar(pugi::xml_node root, const ElementRule& grammar) {
  grammar_ = &grammar;
  if (root.name() != grammar.name)
    abandon(offsetOf(root), fmt::format("the root element is {}; {}", inQuotes(root.name()),
                                        suggestion(root.name(), {&grammar.name, 1},
                                                   fmt::format("it has to be <{}>", grammar.name))));
  checkElement(root, grammar);
}

void XmlFile::checkElement(pugi::xml_node element, const ElementRule& rule) {
  checkAttributes(element, rule);
  checkChildren(element, rule);
}

void XmlFile::checkAttributes(pugi::xml_node element, const ElementRule& rule) {
  Seen seen;
  Seen misspelt;
  for (const pugi::xml_attribute attribute : element.attributes()) {
    const std::string_view name = attribute.name();
    const std::size_t offset = offsetOf(attribute.name());
    if (const AttributeRule* known = rule.attribute(name)) {
      const std::size_t index = known - rule.attributes.data();
      if (seen[index]) report(offset, fmt::format("attribute \"{}\" is repeated; give it once", name));
      seen[index] = true;
      checkReferences(attribute.value());
    } else if (&rule != grammar_ || !refersToSchema(name)) {
      const auto names = namesOf(rule.attributes);
      const std::string choices = names.empty() ? "it takes none" : "it takes " + listOfChoices(names);
      report(offset, fmt::format("unknown attribute {} on <{}>; {}", inQuotes(name), rule.name,
                                 suggestion(name, names, choices)));
      if (const AttributeRule* meant = rule.attribute(nearMiss(name, names)))
        misspelt[meant - rule.attributes.data()] = true;
    }
  }
  for (std::size_t index = 0; index < rule.attributes.size(); ++index) {
    const AttributeRule& wanted = rule.attributes[index];
    if (wanted.required && !seen[index] && !misspelt[index])
      report(offsetOf(element), fmt::format(R"(<{0}> is missing the attribute "{1}"; add one like {1}="{2}")",
                                            rule.name, wanted.name, wanted.example));
  }
}

void XmlFile::checkChildren(pugi::xml_node element, const ElementRule& rule) {
  Seen seen;
  Seen misspelt;
  for (const pugi::xml_node child : element.children()) {
    if (child.type() != pugi::node_element) {
      if (!rule.holdsText)
        reportStrayText(child, "where only elements belong");
      else if (child.type() == pugi::node_pcdata)
        checkReferences(child.value());
    } else if (const ElementRule* known = rule.child(child.name())) {
      const std::size_t index = known - rule.children.data();
      if (seen[index] && (known->occurs == Occurs::Once || known->occurs == Occurs::AtMostOnce))
        report(offsetOf(child),
               fmt::format("<{}> is repeated; a <{}> holds only one", known->name, rule.name));
      seen[index] = true;
      checkElement(child, *known);
    } else {
      reportUnknownChild(child, rule);
      if (const ElementRule* meant = rule.child(nearMiss(child.name(), namesOf(rule.children))))
        misspelt[meant - rule.children.data()] = true;
    }
  }
  for (std::size_t index = 0; index < rule.children.size(); ++index) {
    const ElementRule& wanted = rule.children[index];
    const bool required = wanted.occurs == Occurs::Once || wanted.occurs == Occurs::AtLeastOnce;
    if (!required || seen[index] || misspelt[index]) continue;
    std::string example;
    for (const AttributeRule& attribute : wanted.attributes)
      if (attribute.required) example += fmt::format(" {}=\"{}\"", attribute.name, attribute.example);
    report(offsetOf(element),
           fmt::format("<{0}> is missing a <{1}>; add one like <{1}{2}/>", rule.name, wanted.name, example));
  }
}

void XmlFile::checkReferences(const char* value) {
  const std::string_view raw = value;
  if (const std::size_t bracket = raw.find('<'); bracket != std::string_view::npos)
    report(offsetOf(value) + bracket, "a value cannot hold <; write &lt;, or add a missing quote before it");
  if (raw.find('&') == std::string_view::npos) return;
  std::optional<std::size_t> bad;
  unescapeXml(raw, &bad);
  if (bad)
    report(offsetOf(value) + *bad, "this & starts no known reference; write &amp; for the sign itself");
}

void XmlFile::reportStrayText(pugi::xml_node text, std::string_view where) {
  const std::string_view stray = trimmed(text.value());
  if (stray.empty()) return;
  report(offsetOf(stray.data()),
         fmt::format("stray text {} {}; remove it, or make it a <!-- comment -->", inQuotes(stray), where));
}

void XmlFile::reportUnknownChild(pugi::xml_node child, const ElementRule& parent) {
  const std::string_view name = child.name();
  const auto names = namesOf(parent.children);
  std::string advice = "it holds " + listOfChoices(names);
  if (names.empty())
    advice = parent.holdsText ? "it holds only text" : "it holds nothing, so end its tag with />";
  const ElementRule* home = homeOf(name, *grammar_);
  report(offsetOf(child), home != nullptr ? fmt::format("<{}> cannot be in <{}>; it belongs in <{}>", name,
                                                        parent.name, home->name)
                                          : fmt::format("unknown element {} in <{}>; {}", inQuotes(name),
                                                        parent.name, suggestion(name, names, advice)));
}

TextPlace XmlFile::advanced(TextPlace place, std::size_t from, std::size_t to) const {
  for (std::size_t index = from; index < to; ++index) {
    const char c = text()[index];
    if (c == '\n' || (c == '\r' && text()[index + 1] != '\n'))
      place = {place.line + 1, 1};
    else if (startsCharacter(c))
      ++place.column;
  }
  return place;
}

TextPlace XmlFile::placeOf(std::size_t offset) {
  constexpr std::size_t spacing = 128;
  offset = std::min(offset, text().size());
  const std::size_t milestone = offset / spacing;
  if (milestones_.empty()) milestones_.emplace_back();
  for (std::size_t next = milestones_.size(); next <= milestone; ++next)
    milestones_.push_back(advanced(milestones_.back(), (next - 1) * spacing, next * spacing));
  return advanced(milestones_[milestone], milestone * spacing, offset);
}

void XmlFile::report(std::size_t offset, std::string message, std::vector<TilePos> tiles) {
  if (problems_.size() == limits::problems)
    abandon(text().size(), fmt::format("there are more than {} errors; fix these first", limits::problems));
  const TextPlace place = placeOf(offset);
  problems_.push_back({path_, place.line, place.column, std::move(message), std::move(tiles)});
}

void XmlFile::abandon(std::size_t offset, std::string message) {
  const TextPlace place = placeOf(offset);
  problems_.push_back({path_, place.line, place.column, std::move(message)});
  throw ReadingAbandoned();
}

std::vector<Problem> XmlFile::takeProblems() {
  sortProblems(problems_);
  return std::move(problems_);
}

} // namespace rush
