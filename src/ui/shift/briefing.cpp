#include "ui/shift/briefing.h"

#include "base/translate.h"
#include "game/reports/words.h"
#include "ui/hud/awards.h"
#include "ui/hud/recipe_row.h"
#include "ui/hud/recipes.h"
#include "ui/hud/ticket_cards.h"
#include "ui/kit/prompts.h"
#include "ui/kit/prose.h"

namespace rush {
namespace {

void drawOrder(FloorView& view, Box& page, const Order& order, const Catalog& catalog, bool first) {
  const float height = 40.F * order.lines.size() + (order.maxRejects ? 20 : 0) + 6;
  Box box = page.cutTop(height, 6);
  view.canvas.fill(box, paint::well, 12);
  box = box.inset(10, 3);
  Box time = box.cutRight(88).cutTop(40);
  drawSymbol(view.canvas, Symbol::Clock, time.cutLeft(18, 6), paint::slate);
  view.canvas.text(time, (first ? "" : "+") + clockText(order.time), {Type::Label});
  for (const ItemCount& line : order.lines) {
    Box row = box.cutTop(40);
    view.canvas.picture(row.cutLeft(40, 8), view.icon(catalog.item(line.item)));
    view.canvas.text(row, fmt::format("{} × {}", line.count, trData(catalog.item(line.item).name)),
                     {Type::Label});
  }
  if (order.maxRejects)
    view.canvas.text(box,
                     *order.maxRejects == 0 ? tr("No wrong items allowed")
                                            : trf("Wrong items allowed: {}", *order.maxRejects),
                     {Type::Caption, paint::red});
}

void drawRushTerms(FloorView& view, Box& page, const RushHour& rush, bool relaxed) {
  const std::string terms = relaxed ? trf("Fill tickets until they have paid {}.", rush.bronze)
                                    : trf("Fill as many tickets as you can in {}. Earn {} to pass.",
                                          clockText(rush.length), rush.bronze);
  page.cutTop(drawProse(view.kit, page, terms), 4);
  if (relaxed) return;
  const Box row = page.cutTop(34);
  for (const Medal medal : {Medal::Bronze, Medal::Silver, Medal::Gold}) {
    Box cell = row.column(static_cast<int>(medal) - 1, 3, 0).inset(10, 0);
    drawMedal(view.canvas, cell.cutLeft(26, 8).middle(), 13, medal);
    view.canvas.text(cell, std::to_string(earningsFor(medal, rush)), {Type::Label});
  }
}

void drawNewMachine(FloorView& view, Box& page, MachineKind kind, const Catalog& catalog) {
  const MachineInfo& info = catalog.machine(kind);
  const float textHeight = measureProse(view.kit, trData(info.summary), page.width - 76, Type::Caption).y;
  Box box = page.cutTop(std::max(56.F, textHeight + 34), 6);
  view.canvas.fill(box, paint::yellow.mixed(paint::cream, 0.7F), 12);
  box = box.inset(8, 5);
  view.canvas.picture(box.cutLeft(52, 8).centred(52, 52), view.icon(kind));
  view.canvas.text(box.cutTop(24), trf("New: {}", trData(info.name)));
  drawProse(view.kit, box, trData(info.summary), {Type::Caption, paint::slate});
}

} // namespace

Briefing::Briefing(std::shared_ptr<const Shift> shift, const std::optional<CoursePlace>& place,
                   bool atRecipes)
    : shift_(std::move(shift)), recipes_(recipeChain(shift_->level())), seekRecipes_(atRecipes) {
  if (!place) return;
  const Course& course = *place->course;
  caption_ = trf("{}, shift {}", course.chapterName(course.chapterOf(place->index)), place->index + 1);
  // Another author's pack cannot know what its player has met.
  if (course.pack().folder == campaignFolder()) newMachines_ = course.machinesNewIn(place->index);
}

float Briefing::drawPage(FloorView& view, Box page) {
  const Level& level = shift_->level();
  const float top = page.y;
  const auto heading = [&](std::string_view text) {
    page.cutTop(8);
    view.canvas.text(page.cutTop(20, 3), text, {Type::Caption, paint::slate});
  };
  if (!level.author.empty())
    view.canvas.text(page.cutTop(18, 4), trf("By {}", level.author), {Type::Caption, paint::slate});
  page.cutTop(drawProse(view.kit, page, trData(level.briefing)), newMachines_.empty() ? 0 : 8);
  for (const MachineKind kind : newMachines_) drawNewMachine(view, page, kind, *level.catalog);

  heading(level.rushHour ? tr("RUSH HOUR") : level.orders.size() > 1 ? tr("ORDERS") : tr("ORDER"));
  if (level.rushHour) drawRushTerms(view, page, *level.rushHour, shift_->rules().relaxed());
  for (const Order& order : level.orders)
    drawOrder(view, page, order, *level.catalog, &order == &level.orders.front());
  if (const std::optional<Medals> times = shift_->medalTimes(); times && !shift_->rules().relaxed()) {
    const Box row = page.cutTop(34);
    for (const Medal medal : {Medal::Gold, Medal::Silver}) {
      Box cell = row.column(medal == Medal::Gold ? 0 : 1, 2, 0).inset(10, 0);
      drawMedal(view.canvas, cell.cutLeft(26, 8).middle(), 13, medal);
      view.canvas.text(cell, trf("{} within {}", nameOf(medal),
                                 clockText(medal == Medal::Gold ? times->gold : times->silver)));
    }
  }
  recipesFrom_ = page.y - top;
  if (!recipes_.empty()) heading(tr("HOW TO MAKE IT"));
  for (const Recipe* recipe : recipes_) drawRecipe(view, page.cutTop(60, 6), *recipe, *level.catalog);
  return page.y - top;
}

void Briefing::widgets(Desk& desk) {
  const float captionHeight = caption_.empty() ? 0 : 16;
  Box box = sideCard(desk.kit, pageHeight_ + captionHeight + 120);
  desk.canvas.text(box.cutTop(captionHeight), caption_, {Type::Caption, paint::slate});
  desk.canvas.text(box.cutTop(38, 10), trData(shift_->level().name), {Type::Heading});
  const Box button = box.cutBottom(46, 26).moved(0, -2);
  pageHeight_ = drawPage(desk.view, desk.kit.beginScroll(box, pageHeight_, scroll_));
  desk.kit.endScroll();
  if (std::exchange(seekRecipes_, false)) scroll_ = recipesFrom_;

  const bool planning = shift_->phase() == Phase::Plan;
  const bool accepted = desk.kit.button(button, planning ? tr("Let's go") : tr("Back to work"),
                                        {.paint = paint::green, .shortcut = Control::Accept});
  const bool clickedAway = desk.kit.input()[Button::Left].released && !desk.kit.pointerCovered();
  if (accepted || clickedAway || desk.kit.pressed(Control::Back) || desk.kit.pressed(Control::Orders) ||
      desk.kit.pressed(Control::Use))
    desk.screens.pop();
}

} // namespace rush
