#include "ui/book/recipe_book.h"

#include "base/translate.h"
#include "game/reports/throughput.h"
#include "game/sandbox.h"
#include "ui/hud/recipe_branches.h"
#include "ui/hud/recipe_row.h"
#include "ui/kit/list_row.h"
#include "ui/kit/prose.h"

#include <utility>

namespace rush {
namespace {

using Subject = RecipeBook::Subject;

constexpr Lettering caption{Type::Caption, paint::slate};

std::vector<Subject> itemsInOrder(const Catalog& catalog) {
  const std::vector<ItemId> items = itemsFromRawToFinished(catalog);
  return {items.begin(), items.end()};
}

Picture pictureOf(FloorView& view, Subject subject, const Catalog& catalog) {
  const ItemId* item = std::get_if<ItemId>(&subject);
  return item ? view.icon(catalog.item(*item)) : view.icon(std::get<MachineKind>(subject));
}

std::string titleOf(Subject subject, const Catalog& catalog) {
  const ItemId* item = std::get_if<ItemId>(&subject);
  return trData(item ? catalog.item(*item).name : catalog.machine(std::get<MachineKind>(subject)).name);
}

void drawHeading(Kit& kit, Box& page, const char* text) {
  page.cutTop(6);
  kit.canvas.text(page.cutTop(20, 3), text, caption);
}

void drawRate(Kit& kit, Box box, double rate) {
  box = box.centred(box.width, 42);
  kit.canvas.text(box.cutTop(25), fmt::format("{:.3g}", rate), {Type::Label, paint::ink, Align::Centre});
  kit.canvas.text(box, tr("a minute"), {Type::Caption, paint::slate, Align::Centre});
}

/// A row for a way in or out that is not a recipe.
void drawFact(FloorView& view, Box& page, MachineKind machine, const std::string& text,
              std::optional<double> rate) {
  Box row = page.cutTop(54, 6);
  if (rate) drawRate(view.kit, row.cutRight(84), *rate);
  view.canvas.fill(row, paint::well, 12);
  row = row.inset(10, 3);
  view.canvas.picture(row.cutLeft(row.height, 10), view.icon(machine));
  view.canvas.text(row, text);
}

} // namespace

RecipeBook::RecipeBook(std::shared_ptr<const Level> level, std::optional<Subject> subject)
    : level_(std::move(level)), catalog_(level_->catalog), items_(itemsInOrder(*catalog_)),
      subject_(subject.value_or(items_.front())) {
  for (std::size_t index = 0; index < machineKindCount; ++index)
    if (const auto kind = static_cast<MachineKind>(index); kind != MachineKind::Worker)
      machines_.emplace_back(kind);
}

void RecipeBook::turnTo(Subject subject) {
  if (subject != subject_) pageScroll_ = 0;
  subject_ = subject;
}

void RecipeBook::widgets(Desk& desk) {
  Box box = card(desk.kit, {1040, 520}, tr("Recipe book"), paint::teal);
  Box left = box.cutLeft(348, 26);
  int tab = static_cast<int>(subject_.index());
  const bool turned =
      desk.kit.tabs(left.cutTop(36, 22), tab, std::array<std::string, 2>{tr("Items"), tr("Machines")});
  if (turned) turnTo((tab == 0 ? items_ : machines_).front());
  Box head = box.cutTop(64, 10);
  if (desk.kit.button(head.cutRight(130, 10).cutTop(36), tr("Close"),
                      {.type = Type::Body, .shortcut = Control::Back}) ||
      desk.kit.pressed(Control::Recipes))
    desk.screens.pop();
  if (turned) refocus();
  drawIndex(desk.view, left);

  const Box well = head.cutLeft(head.height, 14);
  desk.canvas.fill(well, paint::sand, 14);
  desk.canvas.picture(well, pictureOf(desk.view, subject_, *catalog_));
  desk.canvas.text(head, titleOf(subject_, *catalog_), {Type::Heading});
  const Box page = desk.kit.beginScroll(box, pageHeight_, pageScroll_);
  const ItemId* item = std::get_if<ItemId>(&subject_);
  pageHeight_ =
      item ? drawItem(desk.view, page, *item) : drawMachine(desk.view, page, std::get<MachineKind>(subject_));
  desk.kit.endScroll();
}

void RecipeBook::drawIndex(FloorView& view, Box box) {
  const bool ofItems = std::holds_alternative<ItemId>(subject_);
  const std::vector<Subject>& subjects = ofItems ? items_ : machines_;
  const int count = static_cast<int>(subjects.size());
  const int columns = ofItems ? 6 : 4;
  const float pitch = (box.width + 6) / static_cast<float>(columns);
  const int rows = (count + columns - 1) / columns;
  const Box grid = view.kit.beginScroll(box, pitch * static_cast<float>(rows) - 6, indexScroll_);
  for (int index = 0; index < count; ++index) {
    const Subject subject = subjects[index];
    const int row = index / columns;
    const Box cell = Box{grid.x, grid.y + pitch * static_cast<float>(row), grid.width, pitch - 6}.column(
        index % columns, columns, 6);
    const ListRow entry = listRow(view.kit, cell, subject == subject_, {.preferred = subject == subject_});
    if (entry.picked) turnTo(subject);
    if (entry.touch.lit && subject != subject_) view.kit.tip(cell, titleOf(subject, *catalog_));
    if (entry.inSight)
      view.canvas.picture(cell.centred(cell.width, cell.width), pictureOf(view, subject, *catalog_));
  }
  view.kit.endScroll();
}

bool RecipeBook::drawRecipes(FloorView& view, Box& page, const char* heading,
                             const std::function<bool(const Recipe&)>& test) {
  bool any = false;
  for (const Recipe& recipe : catalog_->recipes()) {
    if (!test(recipe)) continue;
    if (!std::exchange(any, true)) drawHeading(view.kit, page, heading);
    Box place = page.cutTop(64, 6);
    const Box rate = place.cutRight(84);
    const ListRow row = listRow(view.kit, place);
    if (!row.inSight) continue;
    const ItemId pointedAt = drawRecipe(view, place.inset(2), recipe, *catalog_);
    drawRate(view.kit, rate, perMinute(recipe, *catalog_));
    if (row.touch.lit && isLineRobot(recipe.machine))
      view.kit.tip(
          rate, trf("{:.3g} a minute on a fast belt", perMinute(recipe, *catalog_, MachineKind::FastBelt)));
    if (!row.touch.clicked) continue;
    const bool byPointer =
        row.touch.hovered && pointedAt != noItem && view.kit.manner().device == Device::Pointer;
    turnTo(byPointer                           ? pointedAt
           : subject_ == Subject{recipe.makes} ? recipe.needs.front().item
                                               : recipe.makes);
    refocus();
    break;
  }
  return any;
}

void RecipeBook::drawTree(FloorView& view, Box& page, ItemId item) {
  if (tree_.empty() || tree_.front().item != item) tree_ = recipeTreeIn(*level_, item);
  if (tree_.size() < 2) return;
  const std::string& id = catalog_->item(item).id;
  const bool pinned = view.pinned.level == level_->id && view.pinned.item == id;
  Box heading = page.cutTop(44, 2);
  if (view.kit.button(
          heading.cutRight(130).inset(6, 7), pinned ? tr("Unpin") : tr("Pin"),
          {.paint = pinned ? paint::yellow : paint::white, .symbol = Symbol::Eye, .type = Type::Body}))
    view.pinned = {level_->id, pinned ? "" : id};
  view.canvas.text(heading.cutBottom(24), tr("TO KEEP ONE MACHINE BUSY"), caption);
  constexpr float rowHeight = 34;
  const Box rows = page.cutTop(rowHeight * static_cast<float>(tree_.size()) + 12, 6);
  view.canvas.fill(rows, paint::well, 12);
  drawBranches(view, rows.inset(10, 6), rowHeight, tree_, *catalog_);
}

float RecipeBook::drawItem(FloorView& view, Box page, ItemId item) {
  const float top = page.y;
  const Catalog& catalog = *catalog_;
  const auto makes = [item](const Recipe& recipe) { return recipe.makes == item; };
  if (!drawRecipes(view, page, tr("MADE FROM"), makes)) {
    drawHeading(view.kit, page, tr("COMES FROM"));
    if (const std::vector<ItemId> ores = oresOf(catalog); std::count(ores.begin(), ores.end(), item) > 0)
      drawFact(view, page, MachineKind::Miner, tr("A miner on a deposit"),
               perMinute(MachineKind::Miner, catalog));
    drawFact(view, page, MachineKind::Node, tr("A node, or an intake"),
             perMinute(MachineKind::Node, catalog));
  }
  drawTree(view, page, item);
  const bool used = drawRecipes(view, page, tr("USED IN"), [item](const Recipe& recipe) {
    return std::any_of(recipe.needs.begin(), recipe.needs.end(),
                       [item](ItemCount need) { return need.item == item; });
  });
  if (!used) drawHeading(view.kit, page, tr("USED IN"));
  if (const double seconds = 1.0 * catalog.item(item).fuel / ticksPerSecond; seconds > 0)
    drawFact(view, page, MachineKind::Generator,
             trf("A generator, where it burns for {:.3g} seconds", seconds), 60 / seconds);
  else if (!used)
    view.canvas.text(page.cutTop(26), tr("Nothing: it is a finished product."));
  return page.y - top;
}

float RecipeBook::drawMachine(FloorView& view, Box page, MachineKind kind) {
  const float top = page.y;
  const Rates& rates = catalog_->rates();
  page.cutTop(drawProse(view.kit, page, trData(catalog_->machine(kind).summary)), 10);
  if (const std::optional<double> rate = perMinute(kind, *catalog_))
    drawFact(view, page, kind, tr("At full speed"), rate);
  const auto note = [&](const std::string& text) { drawFact(view, page, kind, text, std::nullopt); };
  if (kind == MachineKind::Tunnel) note(trf("Up to {} tiles lie between its ends", rates.tunnelGap));
  if (kind == MachineKind::Generator) note(trf("Powers {} robots or assemblers", rates.generatorPower));
  if (kind == MachineKind::Pylon) note(trf("Reaches {} tiles each way", rates.pylonRange));
  drawRecipes(view, page, tr("MAKES"), [kind](const Recipe& recipe) { return recipe.machine == kind; });
  return page.y - top;
}

void openRecipeBook(Desk& desk, const Shift& shift, std::optional<TilePos> at) {
  const Factory& factory = shift.factory();
  std::optional<Subject> subject;
  if (!factory.orders().empty()) subject = factory.orders()[shift.orderProgress().index].lines.front().item;
  if (at && factory.depositAt(*at) != noItem) subject = factory.depositAt(*at);
  if (const std::optional<Placement> machine = at ? factory.machineAt(*at) : std::nullopt) {
    const MachineKind kind = machine->kind == MachineKind::Worker ? machine->job : machine->kind;
    subject = machine->item == noItem ? Subject{kind} : Subject{machine->item};
  }
  desk.screens.open<RecipeBook>(shift.sharedLevel(), subject);
}

} // namespace rush
