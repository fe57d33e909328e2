#include "level/xml/element.h"

#include "base/text.h"
#include "level/xml/values.h"

#include <fmt/format.h>

namespace rush {
namespace {

constexpr std::int64_t newestFormat = 1;

} // namespace

Element Element::root(XmlFile& file, std::string_view bytes, const ElementRule& grammar) {
  const pugi::xml_node node = file.parse(bytes);
  const Element root(file, node, grammar);
  const bool versioned = node.name() == grammar.name && grammar.attribute("format") != nullptr;
  const auto format = versioned ? root.text("format") : std::nullopt;
  // What a newer file holds may be right in its own format, so nothing else is reported.
  if (format && parseInteger(*format) > newestFormat)
    file.abandon(file.offsetOf(node.attribute("format").name()),
                 fmt::format("format={} is newer than this game, which reads format {}; update Rush Order",
                             inQuotes(*format), newestFormat));
  if (format && parseInteger(*format) != newestFormat)
    root.reportValue("format", fmt::format("is no known format; write format=\"{}\"", newestFormat));
  file.checkGrammar(node, grammar);
  return root;
}

std::optional<Element> Element::child(Name name) const {
  const pugi::xml_node found = node_.child(name);
  if (!found) return std::nullopt;
  return Element(*file_, found, *rule_->child(name));
}

std::string Element::textOf(pugi::xml_node text) {
  return text.type() == pugi::node_cdata ? text.value() : unescapeXml(text.value());
}

std::string Element::prose() const {
  std::string whole;
  forEachText([&](const std::string& run, std::size_t) { whole += run; });
  whole = reflowed(whole);
  if (countCharacters(whole) <= limits::textCharacters) return whole;
  report(
      fmt::format("the text of <{}> is too long; keep it to {} characters", name(), limits::textCharacters));
  return "";
}

std::optional<std::string> Element::verbatim(Name attribute) const {
  const pugi::xml_attribute found = node_.attribute(attribute);
  const AttributeRule* rule = found.empty() ? nullptr : rule_->attribute(attribute);
  if (rule == nullptr) return std::nullopt;
  return std::string(trimmed(unescapeXml(found.value())));
}

std::optional<std::string> Element::text(Name attribute, std::size_t longest) const {
  const auto typed = verbatim(attribute);
  if (!typed) return std::nullopt;
  std::string value = singleSpaced(*typed);
  const AttributeRule& rule = *rule_->attribute(attribute);
  if (value.empty())
    reportValue(attribute, fmt::format("is empty; give it a value like \"{}\"{}", rule.example,
                                       rule.required ? "" : ", or leave it out"));
  else if (value.size() > longest && countCharacters(value) > longest)
    reportValue(attribute, fmt::format("is too long; keep it to {} characters", longest));
  else
    return value;
  return std::nullopt;
}

std::optional<std::int64_t> Element::number(Name attribute, std::int64_t least, std::int64_t most) const {
  const auto value = text(attribute);
  if (!value) return std::nullopt;
  const auto number = parseInteger(*value);
  if (number && *number >= least && *number <= most) return number;
  reportValue(attribute, fmt::format("is {}; write a whole number from {} to {}",
                                     number ? "out of range" : "not a whole number", least, most));
  return std::nullopt;
}

std::optional<Tick> Element::time(Name attribute) const {
  const auto value = text(attribute);
  if (!value) return std::nullopt;
  const auto ticks = parseTime(*value);
  if (!ticks)
    reportValue(attribute, "is not a time; write seconds like 90 or 1.5, or m:ss like 1:30");
  else if (*ticks < 1)
    reportValue(attribute, "is too short; a time is at least one tick, 1/60 of a second");
  else if (*ticks > longestTime)
    reportValue(attribute, "is too long; a time is at most 24 hours");
  else
    return static_cast<Tick>(*ticks);
  return std::nullopt;
}

std::optional<int> Element::speed(Name attribute) const {
  const auto value = text(attribute);
  if (!value) return std::nullopt;
  const auto units = parseDecimal(*value, unitsPerTile / ticksPerSecond);
  if (units && *units >= 1 && *units <= unitsPerTile / 6) return static_cast<int>(*units);
  reportValue(attribute, "is not a speed; write tiles a second, from 0.025 to 10");
  return std::nullopt;
}

std::optional<std::uint32_t> Element::color(Name attribute) const {
  const auto value = text(attribute);
  const auto color = value ? parseColor(*value) : std::nullopt;
  if (value && !color) reportValue(attribute, "is not a colour; write six hex digits, like #ff9a2e");
  return color;
}

std::optional<std::vector<TilePos>> Element::tiles(Name attribute) const {
  const auto value = text(attribute);
  if (!value) return std::nullopt;
  auto tiles = parseTiles(*value);
  const bool path = rule_->attribute(attribute)->type == ValueType::Path;
  if (tiles && (path || tiles->size() == 1)) return tiles;
  reportValue(attribute, path
                             ? "is not a path; write its corners as x,y with spaces between, like 0,3 5,3 5,6"
                             : "is not a tile; write x,y in whole numbers, like 3,4");
  return std::nullopt;
}

std::optional<std::size_t> Element::choiceIndex(Name attribute) const {
  const auto value = text(attribute);
  if (!value) return std::nullopt;
  const auto choices = choicesFor(rule_->attribute(attribute)->type);
  const std::string folded = caseFolded(*value);
  const auto found = std::ranges::find(choices, folded);
  if (found != choices.end()) return found - choices.begin();
  reportValue(attribute,
              "is unknown here; " + suggestion(folded, choices, "write " + listOfChoices(choices)));
  return std::nullopt;
}

std::optional<MachineKind> Element::machine(Name attribute) const {
  const auto index = choiceIndex(attribute);
  return index ? findMachineKind(choicesFor(rule_->attribute(attribute)->type)[*index]) : std::nullopt;
}

void Element::report(std::string message, std::vector<TilePos> tiles) const {
  file_->report(offset(), std::move(message), std::move(tiles));
}

void Element::reportValue(Name attribute, std::string_view fault, std::vector<TilePos> tiles) const {
  // Whatever is wrong with something that stands on a tile concerns that tile.
  if (tiles.empty()) tiles = parseTiles(verbatim("at").value_or("")).value_or(tiles);
  file_->report(file_->offsetOf(node_.attribute(attribute).name()),
                fmt::format("{}={} {}", attribute, inQuotes(verbatim(attribute).value_or("")), fault),
                std::move(tiles));
}

Problem Element::warningAbout(Name attribute, std::string_view fault) const {
  const TextPlace place = file_->placeOf(file_->offsetOf(node_.attribute(attribute).name()));
  return {file_->path(),
          place.line,
          place.column,
          fmt::format("{}={} {}", attribute, inQuotes(verbatim(attribute).value_or("")), fault),
          parseTiles(verbatim("at").value_or("")).value_or(std::vector<TilePos>{}),
          Severity::Warning};
}

} // namespace rush
