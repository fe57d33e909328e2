// The editor's page for <events> and <rush-hour>.
#include "base/translate.h"
#include "level/xml/values.h"
#include "ui/editor/pages.h"
#include "ui/editor/value_picker.h"
#include "ui/editor/wording.h"

namespace rush {
namespace {

std::string triggerText(const Document& document, const Tag& when) {
  const auto value = [&](std::string_view name) { return document.value(when, name); };
  std::string text = trf("At {}", value("time").value_or("?"));
  if (const auto order = value("order")) text = trf("Order {}", *order);
  if (const auto item = value("delivered"))
    text = trf("{} × {} delivered", value("count").value_or("1"), *item);
  if (const auto tile = value("enters")) text = trf("On tile {}", *tile);
  if (const auto every = value("every")) text = trf("{}, every {}", text, *every);
  return text;
}

/// The tile of the first thing on the floor that the effect could be about.
std::optional<TilePos> likelyTarget(std::string_view effect, const Level& level) {
  if (effect == "stock") return level.racks.empty() ? std::nullopt : std::optional(level.racks.front().at);
  if (effect != "supply" && !level.script.gates.empty()) return level.script.gates.front().tiles.front();
  return level.floor.intakes.empty() ? std::nullopt : std::optional(level.floor.intakes.front().at);
}

NewTag newEffect(const ElementRule& rule, const Level& level) {
  NewTag tag{std::string(rule.name)};
  for (const AttributeRule& attribute : rule.attributes)
    if (attribute.required) tag.set(std::string(attribute.name), std::string(attribute.example));
  if (const auto at = likelyTarget(rule.name, level); at && tag.value("at") != nullptr)
    tag.set("at", tileText(*at));
  if (rule.name == "stock") tag.set("count", "1");
  if (rule.name == "supply") tag.set("every", "1");
  if (rule.name == "break") tag.set("machine", "slicer");
  if (rule.name == "ticket") tag.set("pay", "20");
  if (rule.name == "say") tag.text = tr("Change of plan.");
  return tag;
}

void askForEffect(const PageParts& parts, const Tag& when) {
  const Level& level = *parts.bench.picture();
  ValuePicker::Question question{.title = tr("What happens?")};
  for (const ElementRule& rule : when.rule->children) {
    const std::string name(rule.name);
    question.options.push_back(
        {name, elementLabel(name, *level.catalog), [name](FloorView& view) { return iconFor(view, name); }});
  }
  question.answer = parts.form.setting(
      when, [&bench = parts.bench](DocumentEdit& edit, const Tag& tag, const Form::Value& name) {
        if (name) edit.add(tag, newEffect(*tag.rule->child(*name), *bench.picture()));
      });
  parts.form.button(tr("Add an effect"),
                    [&desk = parts.desk, question] { desk.screens.open<ValuePicker>(question); },
                    {.symbol = Symbol::Plus});
}

/// The deed that asks for a click on the floor, for the first attribute of the tag that is a tile.
std::vector<Form::Deed> pointing(const PageParts& parts, const Tag& tag, std::size_t number) {
  for (const char* name : {"at", "door", "enters"}) {
    const auto value = parts.bench.document().value(tag, name);
    if (tag.rule->attribute(name) == nullptr || (!value && tag.name == "when")) continue;
    if (const auto tiles = parseTiles(value.value_or(""))) parts.badges.emplace_back(tiles->front(), number);
    const Form::Setter setTile =
        parts.form.setting(tag, [name](DocumentEdit& edit, const Tag& target, const Form::Value& tile) {
          edit.set(target, name, tile);
          if (target.name == "break") edit.set(target, "machine", std::nullopt);
        });
    return {{Symbol::Target, tr("Point at a tile"), [&floor = parts.floor, setTile] {
               floor.askForTile([setTile](TilePos at) { setTile(tileText(at)); });
             }}};
  }
  return {};
}

void drawEvent(const PageParts& parts, const Tag& when, std::size_t number) {
  Form& form = parts.form;
  const Catalog& catalog = *parts.bench.picture()->catalog;
  form.heading(tr("When"), pointing(parts, when, number));
  form.attributes(when);
  for (auto [index, end] = form.leaf(when.children.size()); index < end; ++index) {
    const Tag& effect = *when.children[index];
    std::vector<Form::Deed> deeds =
        effect.rule != nullptr ? pointing(parts, effect, number) : std::vector<Form::Deed>();
    deeds.push_back(form.removal(effect));
    form.heading(elementLabel(effect.name, catalog), deeds, iconFor(parts.desk.view, effect.name));
    if (effect.name == "say")
      form.prose(parts.bench.document().prose(effect), tr("What is said"),
                 form.setting(effect, [](DocumentEdit& edit, const Tag& tag, const Form::Value& text) {
                   edit.setText(tag, text.value_or(""));
                 }));
    form.attributes(effect);
  }
  askForEffect(parts, when);
}

void drawAdding(const PageParts& parts, std::size_t events) {
  const Level& level = *parts.bench.picture();
  const auto adding = [&](std::string_view label, const NewTag& when) {
    const auto add =
        parts.form.editing(parts.bench.document().root(),
                           [when](DocumentEdit& edit, const Tag&) { edit.addToSection("events", when); });
    parts.form.button(label,
                      [add, &chosen = parts.chosenEvent, events] {
                        add();
                        chosen = events;
                      },
                      {.symbol = Symbol::Plus});
  };
  const NewTag ticket = newEffect(*levelGrammar().child("events")->child("when")->child("ticket"), level);
  parts.form.heading(tr("Add an event"));
  adding(tr("At a time"), {"when", {{"time", "0:20"}}});
  if (level.orders.size() > 1) adding(tr("When an order begins"), {"when", {{"order", "2"}}});
  adding(tr("After some deliveries"), {"when", {{"delivered", "plank"}, {"count", "3"}}});
  adding(tr("When someone steps on a tile"), {"when", {{"enters", tileText(level.start)}}});
  adding(tr("Tickets that keep coming"), {"when", {{"time", "0:15"}, {"every", "0:20"}}, {ticket}});
}

} // namespace

void drawEventsPage(const PageParts& parts) {
  Form& form = parts.form;
  const Document& document = parts.bench.document();
  const Tag* section = document.root().child("events");
  const std::span<const Tag* const> events =
      section != nullptr ? std::span(section->children) : std::span<const Tag* const>();
  if (events.empty())
    form.note(tr("An event changes a supply, shuts a door, breaks a robot or brings a ticket."));
  for (auto [index, end] = form.leaf(events.size()); index < end; ++index) {
    const Tag& when = *events[index];
    const bool chosen = parts.chosenEvent == index;
    const Picture icon =
        when.children.empty() ? Picture{} : iconFor(parts.desk.view, when.children.front()->name);
    if (form.entry(fmt::format("{}. {}", index + 1, triggerText(document, when)), icon, chosen,
                   {form.removal(when)})) {
      form.applyChanges(true);
      parts.chosenEvent = chosen ? std::nullopt : std::optional(index);
      return;
    }
    if (chosen && when.rule != nullptr) drawEvent(parts, when, index + 1);
  }
  drawAdding(parts, events.size());
}

void drawRushHour(const PageParts& parts) {
  Form& form = parts.form;
  const Tag& root = parts.bench.document().root();
  if (const Tag* rush = root.child("rush-hour")) {
    form.heading(tr("Rush hour"), {form.removal(*rush)});
    form.attributes(*rush);
    const auto& verification = parts.bench.verification();
    return form.note(verification && verification->won
                         ? trf("The autopilot earns {}.", verification->result.earnings)
                         : tr("Its tickets are under Events."));
  }
  form.button(tr("Make it a rush hour"),
              form.editing(root,
                           [](DocumentEdit& edit, const Tag& level) {
                             if (const Tag* medals = level.child("medals")) edit.remove(*medals);
                             edit.add(
                                 level,
                                 {"rush-hour",
                                  {{"time", "3:00"}, {"bronze", "60"}, {"silver", "100"}, {"gold", "140"}}});
                           }),
              {.symbol = Symbol::Clock, .tip = tr("A fixed length, with medals by what its tickets pay")});
}

} // namespace rush
