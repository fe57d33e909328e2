#include "ui/editor/tools.h"

#include "base/text.h"
#include "base/translate.h"
#include "game/building/run.h"
#include "level/xml/values.h"
#include "ui/editor/value_picker.h"

namespace rush {
namespace {

Tool toolFor(Tool::Group group, const ElementRule& rule) {
  Tool tool{group, &rule, {std::string(rule.name)}};
  for (const AttributeRule& attribute : rule.attributes)
    if ((attribute.required && attribute.type != ValueType::Tile && attribute.type != ValueType::Path) ||
        attribute.type == ValueType::Facing)
      tool.brush.set(std::string(attribute.name), std::string(attribute.example));
  if (rule.name == "assembler") tool.brush.set("makes", "motor");
  if (rule.name == "silo") tool.brush.set("makes", "rocket");
  if (rule.name == "deposit") tool.brush.set("item", "stone");
  if (rule.name == "sign") tool.brush.text = tr("Mind the belts.");
  if (rule.name == "person") tool.brush.set("look", "clerk").set("facing", "south").set("id", std::nullopt);
  if (rule.name == "rack") tool.set("machine", "belt");
  if (rule.name == "prop") tool.brush.set("model", "plant").set("facing", std::nullopt);
  return tool;
}

} // namespace

std::vector<Tool> allTools() {
  using Group = Tool::Group;
  std::vector<Tool> tools{{.brush = {"select"}}, {.brush = {"erase"}}};
  for (const char* name :
       {"wall", "intake", "outtake", "rack", "start", "deposit", "worker", "prop", "gate", "forklift"})
    tools.push_back(toolFor(Group::Building, *levelGrammar().child("floor")->child(name)));
  for (const char* name : {"bench", "counter", "start"})
    tools.push_back(toolFor(Group::Building, *levelGrammar().child("floor")->child(name)));
  tools.back().brush.name = "next-start";
  for (const char* name : {"person", "sign"})
    tools.push_back(toolFor(Group::Building, *levelGrammar().child("floor")->child(name)));
  static const std::array<ElementRule, 3> land{{{"yard"}, {"canal"}, {"road"}}};
  for (const ElementRule& rule : land) tools.push_back(toolFor(Group::Building, rule));
  for (const char* name : {"lift", "sweep", "flip", "walk", "mend"})
    tools.push_back(toolFor(Group::Step, *levelGrammar().child("solution")->child(name)));
  for (const ElementRule& rule : levelGrammar().child("machines")->children)
    tools.push_back(toolFor(Group::Machine, rule));
  return tools;
}

void Tool::set(std::string_view attribute, const std::optional<std::string>& value) {
  brush.set(std::string(attribute), value);
  if (attribute != "machine") return;
  brush.set("count", isBelt(findMachineKind(value.value_or("")).value_or(MachineKind::Belt)) ? "20" : "1");
  for (const AttributeRule& other : rule->attributes)
    if (!suits(brush, other.name)) brush.set(std::string(other.name), std::nullopt);
}

NewTag Tool::drawn(const DragPath& drag, Layer layer, const Level& level) const {
  const Catalog& catalog = *level.catalog;
  NewTag tag{brush.name, {{"at", tileText(drag.end())}}, {}, brush.text};
  if (rule->attribute("path") != nullptr) {
    const std::vector<Placement> run = runThrough({.facing = facingOf(brush)}, drag.corners());
    tag.attributes = tagFor(run, catalog).attributes;
    if (rule->attribute("facing") == nullptr) tag.set("facing", std::nullopt);
    // A click makes the shortest route.
    if (brush.name == "forklift" && !drag.moved())
      tag.attributes = {
          {"path", pathText(std::array{drag.end(),
                                       step(drag.end(), drag.end().x > 0 ? Facing::West : Facing::East)})}};
  } else if (brush.name == "tunnel") {
    // A click makes the shortest tunnel that passes under something.
    const int span =
        std::clamp(drag.moved() ? tilesApart(drag.start(), drag.end()) : 2, 1, catalog.rates().tunnelGap + 1);
    tag.set("at", tileText(drag.start()))
        .set("to", tileText(step(drag.start(), drag.moved() ? drag.heading() : Facing::East, span)));
  } else if (drag.moved() && (brush.name == "deposit" || isLand(brush))) {
    tag.set("at", tileText(drag.start())).set("to", tileText(drag.end()));
  } else if (drag.moved() && rule->attribute("facing") != nullptr) {
    tag.set("at", tileText(drag.start())).set("facing", nameOf(drag.heading()));
  }
  if (brush.name == "person") {
    const std::string* id = brush.value("id");
    tag.set("id", id != nullptr && !level.cast.find(*id) ? *id : unusedPersonId(level.cast));
  }
  for (const auto& [name, value] : brush.attributes) {
    const bool decided = tag.value(name) != nullptr || (name == "facing" && tag.value("path") != nullptr);
    if (!decided && (layer == Layer::Start || suitsSolution(brush, name))) tag.set(name, value);
  }
  return tag;
}

std::string unusedPersonId(const CastList& cast) {
  std::string id = "dot";
  for (int number = 2; cast.find(id); ++number) id = fmt::format("dot-{}", number);
  return id;
}

bool suitsSolution(const NewTag& tag, std::string_view attribute) {
  const ElementRule* step = levelGrammar().child("solution")->child(tag.name);
  return step != nullptr && step->attribute(attribute) != nullptr;
}

Picture iconFor(FloorView& view, std::string_view name) {
  if (name == "person" || name == "sign") return view.hallIcon(name == "sign" ? "signpost" : "cast-clerk");
  if (isLand({std::string(name)})) return view.hallIcon(std::string(name));
  if (const auto kind = findMachineKind(name)) return view.icon(*kind);
  if (name == "prop") return view.propIcon("plant");
  if (name == "intake" || name == "outtake") return view.hallIcon(name == "intake" ? "door" : "truck");
  if (name == "next-start") return view.hallIcon("player-bobble");
  if (name == "bench" || name == "counter")
    return view.hallIcon(name == "bench" ? "bench-slicer" : "counter");
  for (const auto& [element, model] : {std::pair{"gate", "gate"},
                                       {"forklift", "driven-forklift"},
                                       {"supply", "door"},
                                       {"open", "gate"},
                                       {"close", "barrier"},
                                       {"stock", "rack"},
                                       {"say", "player"},
                                       {"ticket", "truck"}})
    if (name == element) return view.hallIcon(model);
  if (name == "break" || name == "power-cut")
    return view.icon(name == "break" ? MachineKind::Slicer : MachineKind::Pylon);
  if (name == "start") return view.hallIcon("player");
  if (name == "wall" || name == "rack" || name == "deposit") return view.hallIcon(std::string(name));
  return {};
}

Picture iconFor(FloorView& view, const NewTag& tag, const Level& level) {
  if (tag.name == "person") {
    const std::string look = tag.value("look") != nullptr ? caseFolded(*tag.value("look")) : "";
    const bool own = look != lookNames.front() && std::ranges::count(lookNames, look) > 0;
    return own ? view.hallIcon("cast-" + look) : view.icon(MachineKind::Worker);
  }
  for (const auto& [attribute, type] : {std::pair{"model", ValueType::PropModel},
                                        {"machine", ValueType::Machine},
                                        {"item", ValueType::Items}})
    if (const std::string* value = tag.value(attribute); value != nullptr && !findMachineKind(tag.name)) {
      const bool list = type == ValueType::Items;
      if (const Option option = optionFor(type, list ? value->substr(0, value->find(' ')) : *value, level);
          option.icon)
        return option.icon(view);
    }
  return iconFor(view, tag.name);
}

bool suits(const NewTag& tag, std::string_view attribute) {
  const auto folded = [&](std::string_view name) {
    return tag.value(name) != nullptr ? caseFolded(*tag.value(name)) : "";
  };
  const std::optional<MachineKind> machine = findMachineKind(folded("machine"));
  if (tag.name == "rack" && attribute == "item") return machine == MachineKind::Node;
  if (tag.name == "rack" && attribute == "stack")
    return machine && !isBelt(*machine) && !isLineRobot(*machine) && machine != MachineKind::Combiner;
  if (tag.name == "recipe" && attribute == "count") return !machine || assembles(*machine);
  if (tag.name == "hint" && attribute == "machine")
    return folded("until") != "walk" && folded("until") != "fast-forward" && folded("until") != "deliver";
  const auto has = [&](std::string_view name) { return tag.value(name) != nullptr; };
  if (tag.name == "when") {
    if (attribute == "count" || attribute == "to") return has(attribute == "to" ? "enters" : "delivered");
    if (attribute == "after" || attribute == "until")
      return attribute == "after" ? !has("time") : has("every");
    if (attribute == "every") return has("time") || has("after");
    return attribute == "id" || !(has("time") || has("order") || has("delivered") || has("enters"));
  }
  if (tag.name == "break") return !has("at") && !has("machine");
  if (attribute == "at") return tag.value("path") == nullptr;
  return attribute != "path" || tag.value("at") == nullptr;
}

Facing facingOf(const NewTag& tag) {
  const std::string* name = tag.value("facing");
  const auto* found = std::ranges::find(facingNames, name != nullptr ? caseFolded(*name) : "");
  return found == facingNames.end() ? Facing::South : static_cast<Facing>(found - facingNames.begin());
}

} // namespace rush
