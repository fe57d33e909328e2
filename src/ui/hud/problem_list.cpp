#include "ui/hud/problem_list.h"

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

float heightOf(Kit& kit, float width, const Problem& problem) {
  return measureProse(kit, problem.message, textWidthIn(width), Type::Caption).y + 2 * padding;
}

Paint paintOf(bool error) { return error ? paint::red : paint::yellow; }

std::span<const Problem> listed(std::span<const Problem> problems) {
  return problems.first(std::min(problems.size(), mostListed));
}

} // namespace

float ProblemList::heightOfRows(Kit& kit, float width, std::span<const Problem> problems) {
  float total = problems.size() > mostListed ? lineHeight(Type::Label) : 0;
  for (const Problem& problem : listed(problems)) total += heightOf(kit, width, problem);
  return total;
}

const Problem* ProblemList::drawRows(Kit& kit, Box window, std::span<const Problem> problems) {
  const Problem* clicked = nullptr;
  Box page = kit.beginScroll(window, heightOfRows(kit, window.width, problems), scroll_);
  for (const Problem& problem : listed(problems)) {
    Box row = page.cutTop(heightOf(kit, window.width, problem));
    kit.name(row, problem.message);
    const Touch touch = kit.touch(row, {.focusable = false});
    if (touch.clicked) clicked = &problem;
    kit.canvas.fill(row, paint::white.faded(touch.glow), 6);
    row = row.inset(padding);
    kit.canvas.text(
        row.cutLeft(lineColumn).cutTop(lineHeight(Type::Caption) * 1.08F), trf("Line {}", problem.line),
        {Type::Caption, paintOf(problem.isError()).mixed(paint::ink, problem.isError() ? 0.35F : 0.6F)});
    drawProse(kit, row.cutLeft(textWidthIn(window.width)), problem.message, {Type::Caption});
  }
  if (problems.size() > mostListed)
    kit.canvas.text(page.inset(padding, 0), trf("And {} more.", problems.size() - mostListed),
                    {Type::Caption, paint::slate});
  kit.endScroll();
  return clicked;
}

const Problem* ProblemList::drawCard(FloorView& view, Box room, std::span<const Problem> problems,
                                     std::string_view heading) {
  std::vector<TileMark>& marks = view.marks.tiles;
  const TileRect around = view.camera.visibleTiles();
  // A tile just off the floor is worth showing too.
  const TileRect visible{TileRect::around(around.first, 4).first, TileRect::around(around.last, 4).last};
  for (const Problem& problem : problems)
    for (const TilePos at : problem.tiles)
      if (visible.contains(at) && marks.size() < mostMarked)
        marks.push_back({{at, at}, TileMark::Look::Error});

  constexpr float margin = 14;
  Box card = room.cutBottom(
      std::min(room.height, heightOfRows(view.kit, room.width - 2 * margin, problems) + 54.5F));
  view.kit.panel(card, paintOf(hasErrors(problems)).mixed(paint::cream, 0.85F));
  card = card.inset(margin, 10);
  Box title = card.cutTop(24, 10);
  drawSymbol(view.canvas, Symbol::Warning, title.cutLeft(22, 8),
             hasErrors(problems) ? paint::red : paint::ink);
  view.canvas.text(title, heading);
  return drawRows(view.kit, card, problems);
}

} // namespace rush
