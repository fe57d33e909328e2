#include "ui/editor/palette.h"

#include "base/translate.h"
#include "ui/editor/wording.h"

#include <utility>

namespace rush {
namespace {

using Group = Tool::Group;

constexpr int fewestToARow = 4;
constexpr int mostToARow = 6;
constexpr float paletteMargin = 14;
constexpr float toolGap = 10;
constexpr float wideHeight = 30;
constexpr float captionHeight = 22;

bool wide(Group group) { return group == Group::Pointer || group == Group::Step; }

const char* captionOf(Group group, Layer layer) {
  if (group == Group::Building) return tr("THE HALL");
  if (group == Group::Step) return tr("STEPS");
  return layer == Layer::Start ? tr("MACHINES AT THE START") : tr("MACHINES TO BUILD");
}

Symbol symbolOf(std::string_view tool) {
  if (tool == "select") return Symbol::Target;
  if (tool == "erase") return Symbol::Eraser;
  return tool == "lift" ? Symbol::Up : tool == "sweep" ? Symbol::Bin : Symbol::None;
}

void drawLayers(Kit& kit, Box row, FloorEditor& floor) {
  for (const Layer layer : {Layer::Start, Layer::Solution}) {
    const bool start = layer == Layer::Start;
    if (kit.button(
            row.column(start ? 0 : 1, 2, toolGap), start ? tr("Floor") : tr("Solution"),
            {.paint = layer == floor.layer() ? paint::teal : paint::white,
             .type = Type::Caption,
             .rules = byPointer,
             .tip = start ? tr("What is there when the shift starts") : tr("What the autopilot builds")}))
      floor.setLayer(layer);
  }
}

struct PaletteLayout {
  std::vector<std::pair<Box, Group>> captions;
  std::vector<std::pair<Box, std::size_t>> buttons;
  Box rest;
};

PaletteLayout layOutTools(Box rest, const FloorEditor& floor, int toolsToARow) {
  const float gap = toolsToARow == fewestToARow ? toolGap : toolGap - 2;
  const float side = rest.column(0, toolsToARow, gap).width;
  std::vector<std::pair<Box, Group>> captions;
  std::vector<std::pair<Box, std::size_t>> buttons;
  Box row;
  int column = 0;
  std::optional<Group> group;
  for (std::size_t index = 0; index < floor.tools().size(); ++index) {
    const Tool& tool = floor.tools()[index];
    if (!tool.worksOn(floor.layer())) continue;
    const bool newGroup = std::exchange(group, tool.group) != tool.group;
    if (newGroup && group != Group::Pointer) captions.emplace_back(rest.cutTop(captionHeight, 3), tool.group);
    const int columns = wide(tool.group) ? 2 : toolsToARow;
    if (newGroup || column == columns) {
      row = rest.cutTop(wide(tool.group) ? wideHeight : side - 2, gap + 2);
      column = 0;
    }
    buttons.emplace_back(row.column(column++, columns, gap), index);
  }

  return {captions, buttons, rest};
}

} // namespace

void drawPalette(FloorView& view, Box room, FloorEditor& floor, const Catalog& catalog) {
  Box inside = room.inset(paletteMargin);
  const Box layers = inside.cutTop(wideHeight, toolGap + 4);
  int toolsToARow = fewestToARow;
  while (toolsToARow < mostToARow && layOutTools(inside, floor, toolsToARow).rest.height < -paletteMargin)
    ++toolsToARow;
  const auto [captions, buttons, rest] = layOutTools(inside, floor, toolsToARow);

  view.kit.panel(room.cutTop(rest.y - room.y + 5));
  drawLayers(view.kit, layers, floor);
  for (const auto& [box, captioned] : captions)
    view.canvas.text(box, captionOf(captioned, floor.layer()), {Type::Caption, paint::slate});
  for (const auto& [box, index] : buttons) {
    const Tool& tool = floor.tools()[index];
    const std::string label = elementLabel(tool.brush.name, catalog);
    if (view.kit.button(box, wide(tool.group) ? label : "",
                        {.paint = &tool == &floor.tool() ? paint::yellow : paint::white,
                         .symbol = symbolOf(tool.brush.name),
                         .picture = iconFor(view, tool.brush.name),
                         .type = Type::Caption,
                         .rules = byPointer,
                         .tip = wide(tool.group) ? "" : label}))
      floor.chooseTool(index);
  }
}

} // namespace rush
