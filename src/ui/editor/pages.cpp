#include "ui/editor/pages.h"

#include "base/text.h"
#include "base/translate.h"
#include "game/reports/words.h"
#include "level/limits.h"
#include "level/xml/values.h"
#include "plan/played_solution.h"
#include "ui/editor/value_picker.h"
#include "ui/editor/wording.h"
#include "ui/shift/watch_screen.h"

namespace rush {
namespace {

using Value = Form::Value;

std::vector<const Tag*> childrenNamed(const Tag* parent, std::string_view name) {
  std::vector<const Tag*> tags;
  if (parent != nullptr)
    std::ranges::copy_if(parent->children, std::back_inserter(tags),
                         [&](const Tag* tag) { return tag->name == name; });
  return tags;
}

/// Moving it up or down among its like, and removing it.
std::vector<Form::Deed> deedsInList(const Form& form, std::span<const Tag* const> list, std::size_t index) {
  std::vector<Form::Deed> deeds;
  if (index > 0)
    deeds.push_back(
        {Symbol::Up, tr("Earlier"),
         form.editing(*list[index], [other = list[index - 1]->index](DocumentEdit& edit, const Tag& tag) {
           // It comes before the tag, so it is there; but an edit since may have made it something else.
           if (const Tag& earlier = edit.document().tags()[other]; earlier.parent == tag.parent)
             edit.swap(earlier, tag);
         })});
  deeds.push_back(form.removal(*list[index]));
  return deeds;
}

void addButton(Form& form, std::string_view label, const Tag& parent, const NewTag& tag) {
  form.button(label,
              form.editing(parent, [tag](DocumentEdit& edit, const Tag& target) { edit.add(target, tag); }),
              {.symbol = Symbol::Plus});
}

void addToSectionButton(const PageParts& parts, std::string_view label, const std::string& section,
                        const NewTag& tag) {
  parts.form.button(
      label,
      parts.form.editing(parts.bench.document().root(),
                         [section, tag](DocumentEdit& edit, const Tag&) { edit.addToSection(section, tag); }),
      {.symbol = Symbol::Plus});
}

/// An item that none of these lines names yet.
std::string unlistedItem(const Workbench& bench, std::span<const Tag* const> lines) {
  const auto listed = [&](const std::string& id) {
    return std::ranges::any_of(lines,
                               [&](const Tag* line) { return bench.document().value(*line, "item") == id; });
  };
  for (const char* usual : {"plank", "log"})
    if (!listed(usual)) return usual;
  for (const Item& item : bench.picture()->catalog->items())
    if (!listed(item.id)) return item.id;
  return "plank";
}

/// The `<deliver>` or `<needs>` lines of an order or a recipe.
void drawLines(const PageParts& parts, const Tag& owner, const std::string& name, std::string_view addLabel,
               bool counted, std::size_t most) {
  const std::vector<const Tag*> lines = childrenNamed(&owner, name);
  for (const Tag* line : lines) parts.form.itemLine(*line, counted, lines.size() > 1);
  NewTag line{name, {{"item", unlistedItem(parts.bench, lines)}}};
  if (name == "deliver") line.set("count", "5");
  if (lines.size() < most) addButton(parts.form, addLabel, owner, line);
}

void drawFloorSize(const PageParts& parts, const Tag& floor) {
  Document& document = parts.bench.document();
  const FloorPlan& plan = parts.bench.picture()->floor;
  for (const std::string_view side : {"width", "height"})
    parts.form.attribute(
        floor.name, *floor.rule->attribute(side), document.value(floor, side),
        [&document, side, width = plan.width, height = plan.height](const Value& value) {
          const auto tiles = parseInteger(value.value_or(""));
          if (!tiles) return;
          const auto length =
              static_cast<int>(std::clamp<std::int64_t>(*tiles, smallestFloorSide, largestFloorSide));
          resizeFloor(
              document,
              {{0, 0}, {(side == "width" ? length : width) - 1, (side == "height" ? length : height) - 1}});
        });
}

void drawMedals(const PageParts& parts) {
  const Tag& root = parts.bench.document().root();
  const Tag* medals = root.child("medals");
  parts.form.heading(tr("Medals"), medals != nullptr ? std::vector{parts.form.removal(*medals)}
                                                     : std::vector<Form::Deed>());
  if (medals != nullptr)
    parts.form.attributes(*medals);
  else
    addButton(parts.form, tr("Add medals"), root, {"medals", {{"silver", "1:00"}, {"gold", "0:45"}}});

  const auto& verification = parts.bench.verification();
  const bool won = verification && verification->won;
  if (won)
    parts.form.note(trf("Par, the autopilot's time, is {}.", clockText(verification->result.time, true)));
  parts.form.button(
      tr("Set medals from par"),
      parts.form.editing(root, [level = parts.bench.picture(), par = won ? verification->result.time : 0](
                                   DocumentEdit& edit, const Tag&) { setMedalsFromPar(edit, *level, par); }),
      {.symbol = Symbol::Star,
       .rules = {.enabled = won},
       .tip = won ? "" : tr("The solution has to win first.")});
}

std::string unusedItemId(const Catalog& catalog) {
  std::string id = "toy";
  for (int number = 2; catalog.findItem(id) != noItem; ++number) id = fmt::format("toy-{}", number);
  return id;
}

std::string stepLabel(const Workbench& bench, const Tag& step, std::size_t number) {
  const Document& document = bench.document();
  const std::string where =
      document.value(step, "at")
          .value_or(
              document.value(step, "path")
                  .value_or(
                      document.value(step, "order").value_or(document.value(step, "event").value_or(""))));
  return fmt::format("{}. {} {}", number, elementLabel(step.name, *bench.picture()->catalog), where);
}

void drawSelection(const PageParts& parts) {
  Form& form = parts.form;
  const Level& level = *parts.bench.picture();
  Selection& selection = parts.floor.selection();
  if (const Tag* tag = selection.only()) {
    form.heading(elementLabel(tag->name, *level.catalog), {},
                 iconFor(parts.desk.view, copyOf(parts.bench.document(), *tag), level));
    form.note(elementSummary(tag->name, *level.catalog));
    form.attributes(*tag);
    drawSpokenText(parts, *tag);
  } else {
    form.heading(trf("{} things", selection.size()));
    form.note(tr("Drag any of them to move them all."));
  }
  const Tag* only = selection.only();
  if (!selection.footprint().empty() &&
      (only == nullptr || (only->name != "start" && only->name != "map" && only->name != "person")))
    form.button(tr("Copy"), [&floor = parts.floor] { floor.copySelection(); }, {.symbol = Symbol::Copy});
  form.button(tr("Remove"), [&selection] { selection.remove(); }, {.symbol = Symbol::Bin});
}

void drawItem(const PageParts& parts, const Tag& item) {
  Form& form = parts.form;
  Document& document = parts.bench.document();
  const Value id = document.value(item, "id");
  const Option shown = optionFor(ValueType::Item, id.value_or(""), *parts.bench.picture());
  form.heading(shown.label, {form.removal(item)}, shown.icon ? shown.icon(parts.desk.view) : Picture{});
  form.attribute(
      item.name, *item.rule->attribute("id"), id,
      form.setting(item, [&document, &desk = parts.desk](DocumentEdit&, const Tag& tag, const Value& typed) {
        std::string word = singleSpaced(typed.value_or(""));
        std::ranges::replace(word, ' ', '-');
        if (!word.empty() && !renameItem(document, tag, word))
          desk.kit.notify(trf("There is already an item \"{}\". Choose another id.", word));
      }));
  form.attributes(item, {"id"});
}

void drawOwnRecipe(const PageParts& parts, const Tag& recipe) {
  const auto machine =
      findMachineKind(caseFolded(parts.bench.document().value(recipe, "machine").value_or("")));
  const bool assembled = !machine || assembles(*machine);
  std::size_t most = machine == MachineKind::Combiner ? 2 : 1;
  if (assembled) most = machine == MachineKind::Silo ? limits::siloIngredients : limits::assemblerIngredients;
  parts.form.heading(tr("Recipe"), {parts.form.removal(recipe)},
                     machine ? parts.desk.view.icon(*machine) : Picture{});
  parts.form.attributes(recipe);
  parts.form.note(tr("It is made from:"));
  drawLines(parts, recipe, "needs", tr("Another ingredient"), assembled, most);
}

/// Adds the name of one of the player's keys to a hint.
void askForKey(Desk& desk, const std::string& text, const Form::Setter& setText) {
  ValuePicker::Question question{.title = tr("Which key?")};
  for (const char* key : {"walk", "take", "place", "rotate", "configure", "lift", "sweep", "fast-forward"})
    question.options.push_back({key, choiceLabel(key)});
  question.answer = [text, setText](const Value& key) {
    setText(fmt::format("{} {{{}}}", text, key.value_or("")));
  };
  desk.screens.open<ValuePicker>(std::move(question));
}

void drawHint(const PageParts& parts, const Tag& hint, std::size_t number) {
  Form& form = parts.form;
  const Document& document = parts.bench.document();
  const std::string text = document.prose(hint);
  const Form::Setter setText = form.setting(hint, [](DocumentEdit& edit, const Tag& tag, const Value& typed) {
    edit.setText(tag, trimmed(typed.value_or("")));
  });
  form.prose(text, tr("What to do"), setText);
  if (text.find('{') != std::string::npos) form.note(text);
  form.button(tr("Add the player's key"),
              form.editing(hint, [&desk = parts.desk, setText](DocumentEdit& edit, const Tag& tag) {
                askForKey(desk, edit.document().prose(tag), setText);
              }));
  form.attributes(hint);
  form.button(tr("Point at a tile"),
              [&floor = parts.floor, setTile = form.setting(hint, "at")] {
                floor.askForTile([setTile](TilePos at) { setTile(tileText(at)); });
              },
              {.symbol = Symbol::Target});
  for (const TilePos at : tilesOf(document, hint)) parts.badges.emplace_back(at, number);
}

} // namespace

void drawToolPage(const PageParts& parts) {
  if (parts.floor.selection().size() > 0) return drawSelection(parts);
  Form& form = parts.form;
  const Catalog& catalog = *parts.bench.picture()->catalog;
  Tool& tool = parts.floor.tool();
  form.heading(elementLabel(tool.brush.name, catalog), {}, iconFor(parts.desk.view, tool.brush.name));
  form.note(elementSummary(tool.brush.name, catalog));
  if (tool.rule == nullptr)
    return form.note(tr("To look around, drag with {right-click} or press {walk}. The wheel zooms. Drag the "
                        "letter on a wall to resize the floor."));
  for (const AttributeRule& rule : tool.rule->attributes) {
    const bool placing = rule.type == ValueType::Tile || rule.type == ValueType::Path;
    if (placing || !suits(tool.brush, rule.name) ||
        (parts.floor.layer() == Layer::Solution && !suitsSolution(tool.brush, rule.name)))
      continue;
    const std::string* value = tool.brush.value(rule.name);
    form.attribute(tool.brush.name, rule, value != nullptr ? Value(*value) : std::nullopt,
                   [&tool, &rule](const Value& chosen) { tool.set(rule.name, chosen); });
  }
  if (tool.rule->attribute("facing") != nullptr && tool.brush.name != "person")
    form.note(tool.rule->attribute("path") != nullptr
                  ? tr("Drag to lay a run that turns its own corners.")
                  : tr("Press {rotate} to turn it, or drag the way that it should face."));
  if (tool.brush.name == "tunnel") form.note(tr("Drag from the entrance to the exit."));
}

void drawLevelPage(const PageParts& parts) {
  Form& form = parts.form;
  const Document& document = parts.bench.document();
  const Tag& root = document.root();
  form.attributes(root, {document.value(root, "format") == "1" ? "format" : ""});
  const Tag* briefing = root.child("briefing");
  form.prose(briefing != nullptr ? document.prose(*briefing) : "", tr("Briefing"),
             form.setting(root, [](DocumentEdit& edit, const Tag& level, const Value& text) {
               const Tag* old = level.child("briefing");
               if (old != nullptr && text)
                 edit.setText(*old, *text);
               else if (old != nullptr)
                 edit.remove(*old);
               else if (text)
                 edit.add(level, {.name = "briefing", .text = *text});
             }));
  form.heading(tr("Floor"));
  const Tag* floor = root.child("floor");
  if (floor == nullptr)
    return addButton(form, tr("Add a floor"), root, {"floor", {{"width", "12"}, {"height", "8"}}});
  drawFloorSize(parts, *floor);
  form.attributes(*floor, {"width", "height"});
}

void drawOrdersPage(const PageParts& parts) {
  const Tag& root = parts.bench.document().root();
  const std::vector<const Tag*> orders = childrenNamed(&root, "order");
  if (orders.empty() && root.child("rush-hour") != nullptr) return drawRushHour(parts);
  if (orders.empty()) parts.form.note(tr("A level with no order is a sandbox."));
  for (auto [index, end] = parts.form.leaf(orders.size()); index < end; ++index) {
    parts.form.heading(trf("Order {}", index + 1), deedsInList(parts.form, orders, index));
    parts.form.attributes(*orders[index]);
    drawLines(parts, *orders[index], "deliver", tr("Another item"), true, limits::items);
  }
  addButton(parts.form, tr("Add an order"), root,
            {"order", {{"time", "1:30"}}, {{"deliver", {{"item", "plank"}, {"count", "5"}}}}});
  if (orders.empty() || root.child("rush-hour") != nullptr) drawRushHour(parts);
  drawMedals(parts);
}

void drawRecipesPage(const PageParts& parts) {
  Form& form = parts.form;
  const Document& document = parts.bench.document();
  const Tag* catalog = document.root().child("catalog");
  const std::vector<const Tag*> items = childrenNamed(catalog, "item");
  const std::vector<const Tag*> recipes = childrenNamed(catalog, "recipe");
  if (items.empty()) form.note(tr("Your own items and recipes add to the built-in ones."));
  for (auto [index, end] = form.leaf(items.size()); index < end; ++index) drawItem(parts, *items[index]);
  addToSectionButton(parts, tr("Add an item"), "catalog",
                     {"item", {{"id", unusedItemId(*parts.bench.picture()->catalog)}}});
  for (auto [index, end] = form.leaf(recipes.size()); index < end; ++index)
    drawOwnRecipe(parts, *recipes[index]);
  const std::string product = items.empty() ? "plank" : document.value(*items.back(), "id").value_or("plank");
  addToSectionButton(parts, tr("Add a recipe"), "catalog",
                     {"recipe",
                      {{"machine", "refiner"}, {"makes", product}, {"time", "1"}},
                      {{"needs", {{"item", "plank"}}}}});
}

void drawHintsPage(const PageParts& parts) {
  Form& form = parts.form;
  const Document& document = parts.bench.document();
  const std::vector<const Tag*> hints = childrenNamed(&document.root(), "hint");
  if (hints.empty()) form.note(tr("A hint teaches one thing, and goes when the player has done it."));
  for (auto [index, end] = form.leaf(hints.size()); index < end; ++index) {
    form.heading(trf("Hint {}", index + 1), deedsInList(form, hints, index));
    drawHint(parts, *hints[index], index + 1);
  }
  addButton(
      form, tr("Add a hint"), document.root(),
      {.name = "hint", .attributes = {{"until", "take"}}, .text = tr("Walk to a rack and press {take}.")});
}

void drawStepsPage(const PageParts& parts) {
  Form& form = parts.form;
  const std::shared_ptr<const Level> level = parts.bench.level();
  form.button(tr("Watch the autopilot"), [&desk = parts.desk, level] { watchSolution(desk, level); },
              {.symbol = Symbol::Play, .rules = {.enabled = level && !level->isSandbox()}});
  const Tag* solution = parts.bench.document().root().child("solution");
  const std::span<const Tag* const> steps =
      solution != nullptr ? std::span(solution->children) : std::span<const Tag* const>();
  if (steps.empty()) form.note(tr("Press Solve, win a playtest, or draw a solution with the tools."));
  for (auto [index, end] = form.leaf(steps.size()); index < end; ++index) {
    const Tag& step = *steps[index];
    const bool chosen = parts.floor.selection().only() == &step;
    if (form.entry(stepLabel(parts.bench, step, index + 1), iconFor(parts.desk.view, step.name), chosen,
                   deedsInList(form, steps, index)))
      parts.floor.select(chosen ? nullptr : &step);
    if (chosen) form.attributes(step);
  }
  const std::size_t orders = parts.bench.picture()->orders.size();
  const std::size_t next = std::min(orders, childrenNamed(solution, "wait").size() + 2);
  if (orders > 1)
    addToSectionButton(parts, tr("Wait for an order"), "solution",
                       {"wait", {{"order", std::to_string(next)}}});
  for (const When& when : parts.bench.picture()->script.events)
    if (!when.id.empty())
      return addToSectionButton(parts, tr("Wait for an event"), "solution", {"wait", {{"event", when.id}}});
}

void setMedalsFromPar(DocumentEdit& edit, const Level& level, Tick par) {
  Tick clock = 0;
  for (const Order& order : level.orders) clock += order.time;
  const Medals wished = medalsForPar(par);
  const NewTag wanted{"medals",
                      {{"silver", timeText(std::min(wished.silver, clock))},
                       {"gold", timeText(std::min(wished.gold, clock))}}};
  const Tag* old = edit.document().root().child("medals");
  if (old == nullptr) return edit.add(edit.document().root(), wanted);
  for (const auto& [name, value] : wanted.attributes) edit.set(*old, name, value);
}

Page pageOf(const Tag& tag) {
  if (tag.parent == nullptr || tag.name == "floor" || tag.name == "briefing") return Page::Level;
  if (tag.rule == nullptr) return Page::Tool;
  if (tag.name == "closing" || tag.name == "line" || tag.parent->name == "closing") return Page::Cast;
  if (tag.name == "events" || tag.name == "when" || tag.parent->name == "when") return Page::Events;
  if (tag.name == "order" || tag.name == "rush-hour" || tag.name == "deliver" || tag.name == "medals")
    return Page::Orders;
  if (tag.name == "item" || tag.name == "recipe" || tag.name == "needs") return Page::Recipes;
  return tag.name == "hint" ? Page::Hints : Page::Tool;
}

} // namespace rush
