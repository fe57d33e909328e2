#include "level/xml/grammar.h"

#include <algorithm>

namespace rush {
namespace {

using Occurs = ElementRule::Occurs;
using Type = ValueType;

constexpr AttributeRule needed(std::string_view name, Type type, std::string_view example) {
  return {name, type, true, example};
}
constexpr AttributeRule maybe(std::string_view name, Type type, std::string_view example) {
  return {name, type, false, example};
}
constexpr AttributeRule optional(AttributeRule rule) { return maybe(rule.name, rule.type, rule.example); }

constexpr AttributeRule format = needed("format", Type::Number, "1");
constexpr AttributeRule title = needed("name", Type::Text, "First Cut");
constexpr AttributeRule author = maybe("author", Type::Text, "Ada");
constexpr AttributeRule at = needed("at", Type::Tile, "3,4");
constexpr AttributeRule to = needed("to", Type::Tile, "6,4");
constexpr AttributeRule path = maybe("path", Type::Path, "0,3 5,3 5,6");
constexpr AttributeRule facing = needed("facing", Type::Facing, "east");
constexpr AttributeRule item = needed("item", Type::Item, "log");
constexpr AttributeRule makes = needed("makes", Type::Item, "crate");
constexpr AttributeRule count = needed("count", Type::Number, "10");
constexpr AttributeRule color = maybe("color", Type::Color, "#ff9a2e");
constexpr AttributeRule orderNumber = needed("order", Type::Number, "1");
constexpr AttributeRule filter = maybe("filter", Type::Item, "plank");
constexpr AttributeRule way = needed("way", Type::Way, "left");
constexpr AttributeRule doorOpen = maybe("open", Type::Flag, "true");

std::vector<AttributeRule> machineAttributes(MachineKind kind) {
  if (isBelt(kind)) return {optional(at), path, optional(facing)};
  if (kind == MachineKind::Tunnel) return {at, to};
  if (kind == MachineKind::Node) return {at, item};
  if (assembles(kind)) return {at, makes};
  if (kind == MachineKind::Splitter) return {at, facing, filter, maybe("priority", Type::Way, "left")};
  if (kind == MachineKind::Switch) return {at, facing, optional(way), maybe("follows", Type::Item, "plank")};
  if (kind == MachineKind::Storage) return {at, maybe("limit", Type::Number, "20")};
  if (hasFilter(kind)) return {at, facing, filter};
  if (hasFacing(kind)) return {at, facing};
  return {at};
}

ElementRule machineList(std::string_view name) {
  ElementRule list{name, {}, Occurs::AtMostOnce};
  for (const std::string_view id : choicesFor(Type::Machine))
    list.children.push_back({id, machineAttributes(*findMachineKind(id))});
  return list;
}

ElementRule machinesRule() {
  ElementRule rule = machineList("machines");
  for (ElementRule& machine : rule.children) {
    if (machine.name == machineId(MachineKind::Storage))
      machine.attributes.insert(machine.attributes.end(),
                                {maybe("holds", Type::Items, "log"), optional(count)});
    machine.attributes.push_back(maybe("fixed", Type::Flag, "true"));
  }
  return rule;
}

ElementRule solutionRule() {
  ElementRule rule = machineList("solution");
  rule.children.insert(rule.children.end(),
                       {{"lift", {at}},
                        {"sweep", {at}},
                        {"flip", {at, way}},
                        {"mend", {at}},
                        {"walk", {at}},
                        {"wait",
                         {optional(orderNumber), maybe("time", Type::Time, "0:40"),
                          maybe("event", Type::Text, "storm"), maybe("count", Type::Number, "2")}}});
  rule.children.push_back({"carry",
                           {at, to, optional(item), optional(count), maybe("via", Type::Path, "5,2"),
                            maybe("throw", Type::Flag, "true")}});
  rule.children.push_back({"pass", {needed("machine", Type::Machine, "slicer"), to, optional(item)}});
  return rule;
}

ElementRule floorRule() {
  return {
      "floor",
      {needed("width", Type::Number, "12"), needed("height", Type::Number, "8"),
       maybe("theme", Type::Theme, "sawmill"), maybe("power", Type::Flag, "true")},
      Occurs::Once,
      {{"start", {at}},
       {"intake",
        {at, needed("item", Type::Items, "log"), maybe("every", Type::Time, "2"), optional(count), doorOpen}},
       {"outtake", {at, maybe("accepts", Type::Items, "plank"), doorOpen}},
       {"gate", {optional(at), path, doorOpen}},
       {"forklift",
        {needed("path", Type::Path, "0,3 5,3 5,6"), maybe("speed", Type::Decimal, "2"),
         maybe("wait", Type::Time, "2")}},
       {"rack",
        {at, needed("machine", Type::Machine, "belt"), count, maybe("stack", Type::Number, "4"),
         optional(item)}},
       {"wall", {optional(at), path}},
       {"map", {}, Occurs::AtMostOnce, {}, true},
       {"deposit", {at, optional(to), item}},
       {"worker", {at, facing, needed("job", Type::Job, "slicer"), maybe("name", Type::Text, "Gus")}},
       {"person",
        {needed("id", Type::Text, "dot"), maybe("name", Type::Text, "Dot"),
         maybe("look", Type::Look, "clerk"), optional(at), path, optional(facing)},
        Occurs::AnyNumber,
        {{"line", {}, Occurs::AnyNumber, {}, true}}},
       {"sign", {at, optional(facing)}, Occurs::AnyNumber, {}, true},
       {"bench", {at, needed("job", Type::Job, "slicer")}},
       {"counter", {optional(at), path}},
       {"prop", {at, needed("model", Type::PropModel, "cone"), optional(facing)}}}};
}

ElementRule eventsRule() {
  ElementRule when{
      "when",
      {maybe("time", Type::Time, "0:40"), optional(orderNumber), maybe("delivered", Type::Item, "plank"),
       optional(count), maybe("enters", Type::Tile, "3,4"), optional(to), maybe("after", Type::Time, "5"),
       maybe("every", Type::Time, "0:45"), maybe("until", Type::Time, "3:00"),
       maybe("id", Type::Text, "storm")},
      Occurs::AnyNumber,
      {{"supply",
        {at, maybe("item", Type::Items, "stone"), maybe("every", Type::Time, "2"), optional(count)}},
       {"open", {at}},
       {"close", {at}},
       {"stock", {at, count}},
       {"break", {optional(at), maybe("machine", Type::Maker, "slicer")}},
       {"power-cut", {needed("time", Type::Time, "10")}},
       {"say", {maybe("who", Type::Text, "dot"), optional(at)}, Occurs::AnyNumber, {}, true},
       {"ticket",
        {needed("item", Type::Items, "plank"), needed("count", Type::Number, "3"),
         maybe("most", Type::Number, "5"), needed("time", Type::Time, "0:30"),
         maybe("pay", Type::Number, "40"), maybe("adds", Type::Time, "10"), maybe("door", Type::Tile, "3,4"),
         maybe("client", Type::Text, "gus")}}}};
  return {"events", {}, Occurs::AtMostOnce, {std::move(when)}};
}

ElementRule ratesRule() {
  return {"rates",
          {needed("belt-speed", Type::Decimal, "0.75"), needed("fast-belt-speed", Type::Decimal, "1.5"),
           needed("tunnel-gap", Type::Number, "4"), needed("arm-swing", Type::Time, "0.5"),
           needed("miner-time", Type::Time, "2"), needed("node-time", Type::Time, "2"),
           needed("worker-slowdown", Type::Number, "4"), needed("assembler-batches", Type::Number, "2"),
           needed("generator-fuel-items", Type::Number, "2"), needed("generator-power", Type::Number, "6"),
           needed("pylon-range", Type::Number, "3"), needed("walk-speed", Type::Decimal, "4"),
           needed("reach", Type::Number, "2"), needed("autopilot-pause", Type::Time, "0.25"),
           needed("fast-forward", Type::Number, "4")},
          Occurs::Once};
}

ElementRule catalogRule() {
  return {
      "catalog",
      {},
      Occurs::AtMostOnce,
      {{"item",
        {needed("id", Type::Text, "toy"), maybe("name", Type::Text, "Wooden toy"),
         maybe("model", Type::ItemModel, "crate"), color, maybe("fuel", Type::Time, "10"),
         maybe("ore", Type::Flag, "true"), maybe("uncountable", Type::Flag, "true")}},
       {"recipe",
        {needed("machine", Type::Maker, "slicer"), makes, needed("time", Type::Time, "1.5"), optional(count)},
        Occurs::AnyNumber,
        {{"needs", {item, optional(count)}, Occurs::AtLeastOnce}}}}};
}

} // namespace

std::span<const std::string_view> choicesFor(ValueType type) {
  static constexpr std::array<std::string_view, 2> flags{"false", "true"};
  static constexpr std::array<std::string_view, 6> makers{"slicer",   "press",     "refiner",
                                                          "combiner", "assembler", "silo"};
  static const std::vector<std::string_view> buildable = [] {
    std::vector<std::string_view> ids(machineIds.begin(), machineIds.end());
    std::erase(ids, machineId(MachineKind::Worker));
    return ids;
  }();
  switch (type) {
  case Type::Flag: return flags;
  case Type::Facing: return facingNames;
  case Type::Theme: return themeNames;
  case Type::Goal: return goalNames;
  case Type::Way: return wayNames;
  case Type::Look: return lookNames;
  case Type::Machine: return buildable;
  case Type::AnyMachine: return machineIds;
  case Type::Job: return std::span(makers).first(3);
  case Type::Maker: return makers;
  default: return {};
  }
}

const char* itemAttributeOf(MachineKind kind) {
  if (kind == MachineKind::Switch) return "follows";
  return hasFilter(kind) ? "filter" : assembles(kind) ? "makes" : "item";
}

const AttributeRule* ElementRule::attribute(std::string_view wanted) const {
  const auto found = std::ranges::find(attributes, wanted, &AttributeRule::name);
  return found == attributes.end() ? nullptr : &*found;
}

const ElementRule* ElementRule::child(std::string_view wanted) const {
  const auto found = std::ranges::find(children, wanted, &ElementRule::name);
  return found == children.end() ? nullptr : &*found;
}

const ElementRule& levelGrammar() {
  static const ElementRule grammar{
      "level",
      {format, title, author, maybe("id", Type::Text, "first-cut"), maybe("crew", Type::Number, "2"),
       maybe("seed", Type::Number, "1")},
      Occurs::Once,
      {{"briefing", {}, Occurs::AtMostOnce, {}, true},
       catalogRule(),
       floorRule(),
       {"order",
        {needed("time", Type::Time, "1:30"), maybe("max-rejects", Type::Number, "0"),
         maybe("client", Type::Text, "dot")},
        Occurs::AnyNumber,
        {{"deliver", {item, count}, Occurs::AtLeastOnce}}},
       {"medals",
        {needed("silver", Type::Time, "1:00"), needed("gold", Type::Time, "0:45")},
        Occurs::AtMostOnce},
       {"rush-hour",
        {needed("time", Type::Time, "3:00"), needed("bronze", Type::Number, "100"),
         needed("silver", Type::Number, "200"), needed("gold", Type::Number, "300")},
        Occurs::AtMostOnce},
       eventsRule(),
       {"hint",
        {needed("until", Type::Goal, "place"), maybe("machine", Type::Machine, "belt"), optional(at),
         optional(orderNumber)},
        Occurs::AnyNumber,
        {},
        true},
       {"closing",
        {},
        Occurs::AtMostOnce,
        {{"say", {needed("who", Type::Text, "dot")}, Occurs::AtLeastOnce, {}, true}}},
       machinesRule(),
       solutionRule()}};
  return grammar;
}

const ElementRule& builtInCatalogGrammar() {
  static const ElementRule grammar = [] {
    ElementRule rule = catalogRule();
    rule.attributes.push_back(maybe("rules", Type::Number, "2"));
    rule.children.push_back(ratesRule());
    rule.children.push_back({"machine",
                             {needed("id", Type::AnyMachine, "slicer"), needed("name", Type::Text, "Slicer"),
                              color, needed("summary", Type::Text, "Cuts what passes.")}});
    rule.children.push_back({"prop", {needed("id", Type::Text, "cone"), maybe("loose", Type::Flag, "true")}});
    return rule;
  }();
  return grammar;
}

const ElementRule& packGrammar() {
  static const ElementRule grammar{
      "pack",
      {format, title, author, maybe("id", Type::Text, "toy-town")},
      Occurs::Once,
      {{"description", {}, Occurs::AtMostOnce, {}, true},
       {"chapter",
        {title, maybe("theme", Type::Theme, "sawmill")},
        Occurs::AtLeastOnce,
        {{"level", {needed("file", Type::Text, "first-cut.xml")}, Occurs::AtLeastOnce}}}}};
  return grammar;
}

} // namespace rush
