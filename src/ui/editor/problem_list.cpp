#include "ui/editor/problem_list.h"

#include "base/translate.h"
#include "ui/kit/prose.h"

namespace rush {
namespace {

constexpr std::size_t mostListed = 50;
constexpr std::size_t mostMarked = 2000;
constexpr float lineColumn = 74;
constexpr float scrollBar = 24;
constexpr float padding = 4;

float textWidthIn(float width) { return width - lineColumn - scrollBar - 2 * padding; }

float heightOf(Ui& ui, float width, const Problem& problem) {
  return measureProse(ui.kit, problem.message, textWidthIn(width), Type::Caption).y + 2 * padding;
}

Paint paintOf(bool error) { return error ? paint::red : paint::yellow; }

std::span<const Problem> listed(std::span<const Problem> problems) {
  return problems.first(std::min(problems.size(), mostListed));
}

} // namespace

float ProblemList::heightOfRows(Ui& ui, float width, std::span<const Problem> problems) {
  float total = problems.size() > mostListed ? lineHeight(Type::Label) : 0;
  for (const Problem& problem : listed(problems)) total += heightOf(ui, width, problem);
  return total;
}

const Problem* ProblemList::drawRows(Ui& ui, Box view, std::span<const Problem> problems) {
  const Problem* clicked = nullptr;
  Box page = ui.kit.beginScroll(view, heightOfRows(ui, view.width, problems), scroll_);
  for (const Problem& problem : listed(problems)) {
    Box row = page.cutTop(heightOf(ui, view.width, problem));
    ui.kit.name(row, problem.message);
    const Touch touch = ui.kit.touch(row, {.focusable = false});
    if (touch.clicked) clicked = &problem;
    ui.canvas.fill(row, paint::white.faded(touch.glow), 6);
    row = row.inset(padding);
    ui.canvas.text(
        row.cutLeft(lineColumn).cutTop(lineHeight(Type::Caption) * 1.08F), trf("Line {}", problem.line),
        {Type::Caption, paintOf(problem.isError()).mixed(paint::ink, problem.isError() ? 0.35F : 0.6F)});
    drawProse(ui.kit, row.cutLeft(textWidthIn(view.width)), problem.message, {Type::Caption});
  }
  if (problems.size() > mostListed)
    ui.canvas.text(page.inset(padding, 0), trf("And {} more.", problems.size() - mostListed),
                   {Type::Caption, paint::slate});
  ui.kit.endScroll();
  return clicked;
}

const Problem* ProblemList::drawCard(Ui& ui, Box room, std::span<const Problem> problems,
                                     std::string_view heading) {
  std::vector<TileMark>& marks = ui.world.marks.tiles;
  const TileRect around = ui.renderer.camera().visibleTiles();
  // A tile just off the floor is worth showing too.
  const TileRect visible{TileRect::around(around.first, 4).first, TileRect::around(around.last, 4).last};
  for (const Problem& problem : problems)
    for (const TilePos at : problem.tiles)
      if (visible.contains(at) && marks.size() < mostMarked)
        marks.push_back({{at, at}, TileMark::Look::Error});

  constexpr float margin = 14;
  Box card =
      room.cutBottom(std::min(room.height, heightOfRows(ui, room.width - 2 * margin, problems) + 54.5F));
  ui.kit.panel(card, paintOf(hasErrors(problems)).mixed(paint::cream, 0.85F));
  card = card.inset(margin, 10);
  Box title = card.cutTop(24, 10);
  drawSymbol(ui.canvas, Symbol::Warning, title.cutLeft(22, 8), hasErrors(problems) ? paint::red : paint::ink);
  ui.canvas.text(title, heading);
  return drawRows(ui, card, problems);
}

} // namespace rush
