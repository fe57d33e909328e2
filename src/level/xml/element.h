#pragma once

#include "level/limits.h"
#include "level/xml/xml_file.h"
#include "sim/machine_kind.h"
#include "sim/units.h"

namespace rush {

/// Reads one element of a file whose grammar has been checked. Each getter gives nothing for an
/// attribute that is absent, and also for one that is wrong, which it reports.
class Element {
public:
  using Name = const char*;

  Element(XmlFile& file, pugi::xml_node node, const ElementRule& rule)
      : file_(&file), node_(node), rule_(&rule) {}

  /// Parses the file and checks its `format`, if its root has one, and its grammar.
  static Element root(XmlFile& file, std::string_view bytes, const ElementRule& grammar);

  XmlFile& file() const { return *file_; }
  std::string_view name() const { return rule_->name; }
  std::size_t offset() const { return file_->offsetOf(node_); }
  TextPlace place() const { return file_->placeOf(offset()); }
  bool has(Name attribute) const { return !node_.attribute(attribute).empty(); }

  std::optional<Element> child(Name name) const;
  /// Visits the children that the grammar knows, or just those with a name.
  template <class Visit>
  void forEachChild(Visit visit) const {
    for (const pugi::xml_node child : node_.children())
      if (const ElementRule* rule = child.type() == pugi::node_element ? rule_->child(child.name()) : nullptr)
        visit(Element(*file_, child, *rule));
  }
  template <class Visit>
  void forEachChild(Name name, Visit visit) const {
    for (const pugi::xml_node child : node_.children(name))
      visit(Element(*file_, child, *rule_->child(name)));
  }
  /// Visits each run of the text inside, with its offset.
  template <class Visit>
  void forEachText(Visit visit) const {
    for (const pugi::xml_node child : node_.children())
      if (child.type() != pugi::node_element) visit(textOf(child), file_->offsetOf(child.value()));
  }
  /// The text inside, as paragraphs.
  std::string prose() const;

  /// With the spaces inside it as they were typed.
  std::optional<std::string> verbatim(Name attribute) const;
  /// Single-spaced and not empty.
  std::optional<std::string> text(Name attribute, std::size_t longest = limits::fileBytes) const;
  std::optional<std::int64_t> number(Name attribute, std::int64_t least, std::int64_t most) const;
  std::optional<Tick> time(Name attribute) const;
  /// Tiles a second, as units a tick.
  std::optional<int> speed(Name attribute) const;
  std::optional<std::uint32_t> color(Name attribute) const;
  /// They may be off the floor.
  std::optional<std::vector<TilePos>> tiles(Name attribute) const;
  std::optional<MachineKind> machine(Name attribute) const;
  /// For a type whose choices are in the order of the enum.
  template <class Enum>
  std::optional<Enum> choice(Name attribute) const {
    const auto index = choiceIndex(attribute);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
  }
  bool flag(Name attribute) const { return choice<bool>(attribute).value_or(false); }

  void report(std::string message, std::vector<TilePos> tiles = {}) const;
  /// Reports `attribute="value" fault`.
  void reportValue(Name attribute, std::string_view fault, std::vector<TilePos> tiles = {}) const;
  /// The same as a warning, for Level::warnings.
  Problem warningAbout(Name attribute, std::string_view fault) const;

private:
  static std::string textOf(pugi::xml_node text);
  std::optional<std::size_t> choiceIndex(Name attribute) const;

  XmlFile* file_;
  pugi::xml_node node_;
  const ElementRule* rule_;
};

} // namespace rush
