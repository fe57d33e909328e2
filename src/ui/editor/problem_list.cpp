#include "ui/editor/problem_list.h"

#include "game/translate.h"
#include "ui/kit/prose.h"

namespace rush {

const Problem* ProblemList::draw(Ui& ui, Box room, std::span<const Problem> problems,
                                 std::string_view heading) {
  for (const Problem& problem : problems)
    for (const TilePos at : problem.tiles) ui.world.marks.tiles.push_back({{at, at}, TileMark::Look::Error});

  constexpr std::size_t mostListed = 50;
  constexpr float lineColumn = 74;
  constexpr float padding = 4;
  problems = problems.first(std::min(problems.size(), mostListed));
  const float textWidth = room.width - lineColumn - 60;
  std::vector<float> heights;
  float total = 0;
  for (const Problem& problem : problems)
    total +=
        heights.emplace_back(measureProse(ui.kit, problem.message, textWidth, Type::Caption).y + 2 * padding);

  Box card = room.cutBottom(std::min(room.height, total + 56));
  ui.kit.panel(card, paint::red.mixed(paint::cream, 0.85F));
  card = card.inset(14, 10);
  Box title = card.cutTop(24, 10);
  drawSymbol(ui.canvas, Symbol::Warning, title.cutLeft(22, 8), paint::red);
  ui.canvas.text(title, heading);

  const Problem* clicked = nullptr;
  Box page = ui.kit.beginScroll(card, total, scroll_);
  for (std::size_t index = 0; index < problems.size(); ++index) {
    Box row = page.cutTop(heights[index]);
    const Touch touch = ui.kit.touch(row, {.focusable = false});
    if (touch.clicked) clicked = &problems[index];
    ui.canvas.fill(row, paint::white.faded(touch.glow), 6);
    row = row.inset(padding);
    ui.canvas.text(row.cutLeft(lineColumn).cutTop(lineHeight(Type::Caption)),
                   trf("Line {}", problems[index].line), {Type::Caption, paint::slate});
    drawProse(ui.kit, row.cutLeft(textWidth), problems[index].message, {Type::Caption});
  }
  ui.kit.endScroll();
  return clicked;
}

} // namespace rush
