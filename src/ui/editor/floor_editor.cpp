#include "ui/editor/floor_editor.h"

#include "game/translate.h"
#include "ui/editor/wording.h"

#include <SDL_scancode.h>

#include <utility>

namespace rush {
namespace {

constexpr std::size_t selectTool = 0;
constexpr std::size_t eraseTool = 1;

/// Neighbours in a row or column share one mark.
void markTiles(Marks& marks, std::span<const TilePos> tiles, TileMark::Look look, TilePos offset = {}) {
  const std::size_t first = marks.tiles.size();
  for (TilePos at : tiles) {
    at = {at.x + offset.x, at.y + offset.y};
    TileRect* last = marks.tiles.size() > first ? &marks.tiles.back().area : nullptr;
    if (last != nullptr && at == step(last->last, last->first.y == at.y ? Facing::East : Facing::South) &&
        (last->first.y == at.y || last->first.x == at.x))
      last->last = at;
    else
      marks.tiles.push_back({{at, at}, look});
  }
}

TilePos offsetOf(const DragPath& drag) {
  return {drag.end().x - drag.start().x, drag.end().y - drag.start().y};
}

bool fits(std::span<const TilePos> tiles, const Level& level, TilePos offset = {}) {
  const TileRect floor{{0, 0}, {level.floor.width - 1, level.floor.height - 1}};
  return !tiles.empty() && std::ranges::all_of(tiles, [&](TilePos at) {
    return floor.contains({at.x + offset.x, at.y + offset.y});
  });
}

} // namespace

const Tag* FloorEditor::selection() const {
  // An index names the same tag only for as long as none comes or goes.
  return selected_ && selected_->second == document_.tags().size() ? &document_.tags()[selected_->first]
                                                                   : nullptr;
}

void FloorEditor::select(const Tag* tag) {
  selected_.reset();
  if (tag == nullptr) return;
  if (tag->parent != nullptr) setLayer(tag->parent->name == "solution" ? Layer::Solution : Layer::Start);
  tool_ = selectTool;
  selected_ = {tag->index, document_.tags().size()};
}

void FloorEditor::setLayer(Layer layer) {
  if (layer != layer_) selected_.reset();
  layer_ = layer;
  if (!tool().worksOn(layer)) tool_ = selectTool;
}

void FloorEditor::chooseTool(std::size_t index) {
  tool_ = index;
  selected_.reset();
  ++picks_;
}

void FloorEditor::chooseProp(const std::string& model) {
  setLayer(Layer::Start);
  chooseTool(std::ranges::find_if(tools_, [](const Tool& each) { return each.brush.name == "prop"; }) -
             tools_.begin());
  tool().brush.set("model", model);
}

bool FloorEditor::cancel() {
  if (drag_ || tileWanted_) {
    drag_.reset();
    tileWanted_ = nullptr;
  } else if (selection() != nullptr) {
    selected_.reset();
  } else {
    return std::exchange(tool_, selectTool) != selectTool;
  }
  return true;
}

void FloorEditor::drawPalette(Ui& ui, Box box, const Catalog& catalog) {
  constexpr int columns = 4;
  ui.kit.panel(box);
  box = box.inset(14);
  const Box layers = box.cutTop(30, 16);
  for (const Layer layer : {Layer::Start, Layer::Solution}) {
    const bool start = layer == Layer::Start;
    if (ui.kit.button(
            layers.column(start ? 0 : 1, 2, 10), start ? tr("Floor") : tr("Solution"),
            {.paint = layer == layer_ ? paint::yellow : paint::white,
             .type = Type::Caption,
             .rules = {.focusable = false},
             .tip = start ? tr("What is there when the shift starts") : tr("What the autopilot builds")}))
      setLayer(layer);
  }
  const float side = std::min(box.column(0, columns, 10).width, (box.height - 16) / 7 - 13);
  Box row;
  int column = 0;
  std::optional<Tool::Group> group;
  for (std::size_t index = 0; index < tools_.size(); ++index) {
    const Tool& each = tools_[index];
    if (!each.worksOn(layer_)) continue;
    const bool newGroup = std::exchange(group, each.group) != each.group;
    if (newGroup && index > 0) box.cutTop(10);
    if (newGroup || column == columns) {
      row = box.cutTop(side, 13);
      column = 0;
    }
    const std::string& name = each.brush.name;
    const bool wide = each.group == Tool::Group::Pointer || each.group == Tool::Group::Step;
    if (ui.kit.button(row.column(column++, wide ? 2 : columns, 10), wide ? elementLabel(name, catalog) : "",
                      {.paint = index == tool_ ? paint::yellow : paint::white,
                       .picture = iconFor(ui, name),
                       .type = Type::Caption,
                       .rules = {.focusable = false},
                       .tip = wide ? "" : elementLabel(name, catalog)}))
      chooseTool(index);
  }
}

void FloorEditor::actOnKeys(Ui& ui) {
  constexpr float panSpeed = 700;
  const Input& input = ui.kit.input();
  if (input.ctrl) return;
  if (input.walk() != Vec{}) ui.renderer.camera().pan(ui.pixelOf(input.walk() * (-panSpeed * ui.seconds())));
  const Tag* selected = selection();
  const ElementRule* rule = selected != nullptr ? selected->rule : tool().rule;
  const bool turn = input[Control::Rotate].pressed && rule != nullptr && rule->attribute("facing") != nullptr;
  if (turn && selected == nullptr) tool().brush.set("facing", turnedFacing(tool().brush));
  if (selected == nullptr) return;
  const bool remove = input.key == SDL_SCANCODE_DELETE && !ui.kit.typing() && selected->parent != nullptr &&
                      selected->name != "floor";
  if (!turn && !remove) return;
  DocumentEdit edit(document_);
  if (remove)
    edit.remove(*selected);
  else
    edit.set(*selected, "facing", turnedFacing(copyOf(document_, *selected)));
  edit.commit();
}

void FloorEditor::grab(TilePos at) {
  if (tileWanted_) return std::exchange(tileWanted_, nullptr)(at);
  drag_.emplace(at);
  if (tool_ != selectTool) return;
  const std::vector<const Tag*> tags = tagsAt(document_, layer_, at);
  grabbedSelection_ = std::ranges::find(tags, selection()) != tags.end();
  if (!grabbedSelection_) select(tags.empty() ? nullptr : tags.front());
  if (!tags.empty()) ++picks_;
}

void FloorEditor::release(const Level& level) {
  const DragPath drag = *std::exchange(drag_, std::nullopt);
  if (tool_ == eraseTool) return erase(document_, layer_, TileRect::between(drag.start(), drag.end()));
  if (tool_ != selectTool) {
    const NewTag tag = tool().drawn(drag, layer_, *level.catalog);
    if (fits(tilesOf(tag), level)) put(document_, layer_, tag);
    return;
  }
  const Tag* selected = selection();
  if (selected == nullptr) return;
  if (drag.moved()) {
    if (fits(tilesOf(document_, *selected), level, offsetOf(drag)))
      moveBy(document_, *selected, offsetOf(drag).x, offsetOf(drag).y);
  } else if (const auto tags = tagsAt(document_, layer_, drag.start()); grabbedSelection_ && !tags.empty()) {
    select(tags[(std::ranges::find(tags, selected) - tags.begin() + 1) % tags.size()]);
  }
}

void FloorEditor::act(Ui& ui, const Level& level) {
  const Input& input = ui.kit.input();
  if (selection() == nullptr) selected_.reset();
  camera_.act(ui);
  actOnKeys(ui);

  const Pixel pixel = ui.pixelOf(input.pointer);
  const bool aimsAtThings = tool_ <= eraseTool && !drag_ && !tileWanted_ && layer_ == Layer::Start;
  const TilePos under = aimsAtThings || camera_.rightClicked() ? ui.renderer.tileUnder(*ui.world.shift, pixel)
                                                               : ui.renderer.camera().tileAt(pixel);
  pointed_ =
      fits({&under, 1}, level) && (drag_ || !ui.kit.pointerCovered()) ? std::optional(under) : std::nullopt;

  if (drag_ && input.pointerMotion != Vec{})
    drag_->moveTo(
        {std::clamp(under.x, 0, level.floor.width - 1), std::clamp(under.y, 0, level.floor.height - 1)});
  if (pointed_ && input[Button::Left].pressed) grab(*pointed_);
  if (drag_ && input[Button::Left].released) release(level);
  if (!input[Button::Left].held) drag_.reset();
  if (pointed_ && camera_.rightClicked()) erase(document_, layer_, {*pointed_, *pointed_});

  ui.world.marks.grid = true;
  if (layer_ == Layer::Solution) markSolution(ui, level);
  markPreview(ui.world.marks, level);
}

void FloorEditor::markPreview(Marks& marks, const Level& level) const {
  using Look = TileMark::Look;
  if (const Tag* selected = selection())
    markTiles(marks, tilesOf(document_, *selected), Look::Selection, drag_ ? offsetOf(*drag_) : TilePos{});
  if (!drag_ && !pointed_) return;
  const DragPath drag = drag_ ? *drag_ : DragPath(*pointed_);
  if (tileWanted_ || tool_ == selectTool)
    return marks.tiles.push_back({{drag.end(), drag.end()}, tileWanted_ ? Look::Hint : Look::Target});
  if (tool_ == eraseTool)
    return marks.tiles.push_back({TileRect::between(drag.start(), drag.end()), Look::Sweep});

  const NewTag tag = tools_[tool_].drawn(drag, layer_, *level.catalog);
  const std::vector<TilePos> tiles = tilesOf(tag);
  const bool allowed = fits(tiles, level);
  const std::vector<Placement> ghosts = ghostsOf(tag);
  for (const Placement& ghost : ghosts)
    marks.ghosts.push_back({ghost, allowed ? GhostMark::Look::Allowed : GhostMark::Look::Refused});
  if (ghosts.empty()) markTiles(marks, tiles, Look::Allowed);
}

void FloorEditor::markSolution(Ui& ui, const Level& level) const {
  const TileRect visible = ui.renderer.camera().visibleTiles();
  if (ui.renderer.camera().showsMap()) return;
  int number = 0;
  for (const SolutionStep& step : level.solution) {
    ++number;
    for (const Placement& machine : step.machines)
      if (visible.contains(machine.at)) ui.world.marks.ghosts.push_back({machine, GhostMark::Look::Sketch});
    const TilePos at = step.machines.empty() ? step.at : step.machines.front().at;
    if (step.kind == SolutionStep::Kind::Wait || !visible.contains(at)) continue;
    const Box badge = Box::around(ui.spotOf(at, step.machines.empty() ? 1.1F : 0.6F), 24, 20);
    ui.canvas.card(badge, step.machines.empty() ? paint::orange : paint::cream, 10, 1);
    ui.canvas.text(badge, std::to_string(number), {Type::Caption, paint::ink, Align::Centre});
  }
}

} // namespace rush
