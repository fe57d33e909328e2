#include "ui/editor/pages.h"

#include "game/help.h"
#include "game/played_solution.h"
#include "game/translate.h"
#include "level/values.h"
#include "ui/editor/wording.h"
#include "ui/screens/watch_screen.h"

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
           edit.swap(edit.document().tags().at(other), tag);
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
               bool counted) {
  const std::vector<const Tag*> lines = childrenNamed(&owner, name);
  for (const Tag* line : lines) {
    if (counted || line->attribute("count") != nullptr)
      parts.form.attributes(*line);
    else
      parts.form.attributes(*line, {"count"});
    if (lines.size() > 1) parts.form.entry(tr("Remove this item"), {}, false, {parts.form.removal(*line)});
  }
  NewTag line{name, {{"item", unlistedItem(parts.bench, lines)}}};
  if (name == "deliver") line.set("count", "5");
  addButton(parts.form, addLabel, owner, line);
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
          resizeFloor(document, side == "width" ? length : width, side == "height" ? length : height);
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
    addButton(parts.form, tr("Add medals"), root, {"medals", {{"silver", "1:00"}, {"gold", "45"}}});

  const auto& verification = parts.bench.verification();
  const bool won = verification && verification->won;
  const Medals times = medalsForPar(won ? verification->result.time : 0);
  parts.form.button(tr("Set medals from par"),
                    parts.form.editing(root,
                                       [times](DocumentEdit& edit, const Tag& level) {
                                         const NewTag wanted{"medals",
                                                             {{"silver", timeText(times.silver)},
                                                              {"gold", timeText(times.gold)}}};
                                         const Tag* old = level.child("medals");
                                         if (old == nullptr) return edit.add(level, wanted);
                                         for (const auto& [name, value] : wanted.attributes)
                                           edit.set(*old, name, value);
                                       }),
                    {.symbol = Symbol::Star,
                     .rules = {.enabled = won},
                     .tip = won ? tr("Par is the autopilot's time.") : tr("The solution has to win first.")});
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
          .value_or(document.value(step, "path").value_or(document.value(step, "order").value_or("")));
  return fmt::format("{}. {} {}", number, elementLabel(step.name, *bench.picture()->catalog), where);
}

} // namespace

void drawToolPage(const PageParts& parts) {
  Form& form = parts.form;
  const Catalog& catalog = *parts.bench.picture()->catalog;
  if (const Tag* selected = parts.floor.selection()) {
    const bool removable = selected->parent != nullptr && selected->name != "floor";
    form.heading(elementLabel(selected->name, catalog),
                 removable ? std::vector{form.removal(*selected)} : std::vector<Form::Deed>());
    form.note(elementSummary(selected->name, catalog));
    return form.attributes(*selected);
  }
  Tool& tool = parts.floor.tool();
  form.heading(elementLabel(tool.brush.name, catalog));
  form.note(elementSummary(tool.brush.name, catalog));
  if (tool.rule == nullptr) return;
  for (const AttributeRule& rule : tool.rule->attributes) {
    const bool placing = rule.type == ValueType::Tile || rule.type == ValueType::Path;
    if (placing || (rule.name == "fixed" && parts.floor.layer() == Layer::Solution)) continue;
    const std::string* value = tool.brush.value(rule.name);
    form.attribute(tool.brush.name, rule, value != nullptr ? Value(*value) : std::nullopt,
                   [&tool, &rule](const Value& chosen) { tool.brush.set(std::string(rule.name), chosen); });
  }
  if (tool.rule->attribute("facing") != nullptr)
    form.note(tr("Press {rotate} to turn it, or drag the way that it should face."));
  if (tool.brush.name == "tunnel") form.note(tr("Drag from the entrance to the exit."));
}

void drawLevelPage(const PageParts& parts) {
  Form& form = parts.form;
  const Document& document = parts.bench.document();
  const Tag& root = document.root();
  form.attributes(root, {"format"});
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
  if (orders.empty()) parts.form.note(tr("A level with no order is a sandbox."));
  for (std::size_t index = 0; index < orders.size(); ++index) {
    parts.form.heading(trf("Order {}", index + 1), deedsInList(parts.form, orders, index));
    parts.form.attributes(*orders[index]);
    drawLines(parts, *orders[index], "deliver", tr("Another item"), true);
  }
  addButton(parts.form, tr("Add an order"), root,
            {"order", {{"time", "1:30"}}, {{"deliver", {{"item", "plank"}, {"count", "5"}}}}});
  drawMedals(parts);
}

void drawRecipesPage(const PageParts& parts) {
  Form& form = parts.form;
  const Document& document = parts.bench.document();
  const Tag* catalog = document.root().child("catalog");
  const std::vector<const Tag*> items = childrenNamed(catalog, "item");
  form.note(tr("Your own items and recipes add to the built-in ones."));
  addToSectionButton(parts, tr("Add an item"), "catalog",
                     {"item", {{"id", unusedItemId(*parts.bench.picture()->catalog)}}});
  const std::string product = items.empty() ? "plank" : document.value(*items.back(), "id").value_or("plank");
  addToSectionButton(parts, tr("Add a recipe"), "catalog",
                     {"recipe",
                      {{"machine", "refiner"}, {"makes", product}, {"time", "1"}},
                      {{"needs", {{"item", "plank"}}}}});
  for (const Tag* item : items) {
    form.heading(tr("Item"), {form.removal(*item)});
    form.attributes(*item);
  }
  for (const Tag* recipe : childrenNamed(catalog, "recipe")) {
    const auto machine = findMachineKind(document.value(*recipe, "machine").value_or(""));
    const bool counted = !machine || assembles(*machine) || recipe->attribute("count") != nullptr;
    form.heading(tr("Recipe"), {form.removal(*recipe)});
    if (counted)
      form.attributes(*recipe);
    else
      form.attributes(*recipe, {"count"});
    form.note(tr("It is made from:"));
    drawLines(parts, *recipe, "needs", tr("Another ingredient"), counted);
  }
}

void drawHintsPage(const PageParts& parts) {
  Form& form = parts.form;
  const Document& document = parts.bench.document();
  const std::vector<const Tag*> hints = childrenNamed(&document.root(), "hint");
  if (hints.empty()) form.note(tr("A hint teaches one thing, and goes when the player has done it."));
  for (std::size_t index = 0; index < hints.size(); ++index) {
    const Tag& hint = *hints[index];
    form.heading(trf("Hint {}", index + 1), deedsInList(form, hints, index));
    form.prose(document.prose(hint), tr("What to do"),
               form.setting(hint, [](DocumentEdit& edit, const Tag& tag, const Value& text) {
                 edit.setText(tag, text.value_or(""));
               }));
    form.attributes(hint);
    const Form::Setter setTile = form.setting(
        hint, [](DocumentEdit& edit, const Tag& tag, const Value& at) { edit.set(tag, "at", at); });
    form.button(tr("Point at a tile"), [&floor = parts.floor, setTile] {
      floor.askForTile([setTile](TilePos at) { setTile(tileText(at)); });
    });
    for (const TilePos at : tilesOf(document, hint))
      parts.ui.world.marks.tiles.push_back({{at, at}, TileMark::Look::Hint});
  }
  addButton(
      form, tr("Add a hint"), document.root(),
      {.name = "hint", .attributes = {{"until", "take"}}, .text = tr("Walk to a rack and press {take}.")});
}

void drawStepsPage(const PageParts& parts) {
  constexpr std::size_t mostListed = 500;
  Form& form = parts.form;
  const std::shared_ptr<const Level> level = parts.bench.level();
  form.button(tr("Watch the autopilot"),
              [&ui = parts.ui, level] {
                ui.screens.open<WatchScreen>(tr("The autopilot"), [level] { return watchAutopilot(level); });
              },
              {.symbol = Symbol::Play, .rules = {.enabled = level && !level->orders.empty()}});
  const Tag* solution = parts.bench.document().root().child("solution");
  const std::span<const Tag* const> steps =
      solution != nullptr ? std::span(solution->children) : std::span<const Tag* const>();
  if (steps.empty()) form.note(tr("Win a playtest to record a solution, or draw one with the tools."));
  for (std::size_t index = 0; index < std::min(steps.size(), mostListed); ++index) {
    const Tag& step = *steps[index];
    const bool chosen = parts.floor.selection() == &step;
    if (form.entry(stepLabel(parts.bench, step, index + 1), iconFor(parts.ui, step.name), chosen,
                   deedsInList(form, steps, index)))
      parts.floor.select(chosen ? nullptr : &step);
    if (chosen) form.attributes(step);
  }
  const std::size_t orders = parts.bench.picture()->orders.size();
  const std::size_t next = std::min(orders, childrenNamed(solution, "wait").size() + 2);
  if (orders > 1)
    addToSectionButton(parts, tr("Wait for an order"), "solution",
                       {"wait", {{"order", std::to_string(next)}}});
}

Page pageOf(const Tag& tag) {
  if (tag.parent == nullptr || tag.name == "floor" || tag.name == "briefing") return Page::Level;
  if (tag.rule == nullptr) return Page::Tool;
  if (tag.name == "order" || tag.name == "deliver" || tag.name == "medals") return Page::Orders;
  if (tag.name == "item" || tag.name == "recipe" || tag.name == "needs") return Page::Recipes;
  return tag.name == "hint" ? Page::Hints : Page::Tool;
}

} // namespace rush
