#include "ui/editor/floor_editor.h"

#include "base/translate.h"
#include "game/shift.h"
#include "ui/floor/aiming.h"

#include <SDL_scancode.h>

#include <utility>

namespace rush {
namespace {

constexpr std::size_t selectTool = 0;
constexpr std::size_t eraseTool = 1;

TilePos offsetBetween(TilePos from, TilePos to) { return {to.x - from.x, to.y - from.y}; }

} // namespace

void FloorEditor::select(const Tag* tag) {
  if (tag == nullptr) return selection_.clear();
  if (tag->parent != nullptr) setLayer(tag->parent->name == "solution" ? Layer::Solution : Layer::Start);
  tool_ = selectTool;
  selection_.set({&tag, 1});
}

void FloorEditor::setLayer(Layer layer) {
  if (std::exchange(layer_, layer) == layer) return;
  selection_.clear();
  copied_.clear();
  if (!tool().worksOn(layer)) tool_ = selectTool;
}

void FloorEditor::chooseTool(std::size_t index) {
  tool_ = index;
  selection_.clear();
  copied_.clear();
  tileWanted_ = nullptr;
  ++picks_;
}

void FloorEditor::chooseProp(const std::string& model) {
  setLayer(Layer::Start);
  chooseTool(std::ranges::find_if(tools_, [](const Tool& each) { return each.brush.name == "prop"; }) -
             tools_.begin());
  tool().set("model", model);
}

void FloorEditor::copySelection() {
  copied_ = selection_.copies();
  copiedFootprint_ = {};
  for (const NewTag& tag : copied_) copiedFootprint_.add(tag);
}

std::string FloorEditor::errand() const {
  if (tileWanted_) return tr("{click} Choose the tile. {right-click} Cancel.");
  return copied_.empty() ? "" : tr("{click} Put down a copy. {right-click} Stop.");
}

bool FloorEditor::cancel() {
  if (pointing_.endDrag() || tileWanted_ || !copied_.empty()) {
    tileWanted_ = nullptr;
    copied_.clear();
  } else if (selection_.size() > 0) {
    selection_.clear();
  } else {
    return std::exchange(tool_, selectTool) != selectTool;
  }
  return true;
}

void FloorEditor::actOnKeys(FloorView& view) {

  const Input& input = view.kit.input();
  if (input.ctrl || view.kit.typing()) return;
  CameraControls::panByKeys(view);
  if (input.key == SDL_SCANCODE_DELETE) selection_.remove();
  if (!input[Control::Rotate].pressed) return;
  selection_.turn();
  if (tool().rule != nullptr && tool().rule->attribute("facing") != nullptr)
    tool().set("facing", nameOf(rightOf(facingOf(tool().brush))));
}

void FloorEditor::grab(TilePos at) {

  const std::vector<const Tag*> tags = tagsAt(document_, layer_, at);
  if (tags.empty()) return;
  ++picks_;
  const bool held = std::ranges::any_of(tags, [&](const Tag* tag) { return selection_.holds(*tag); });
  grip_ = held ? Grip::OldSelection : Grip::NewSelection;
  if (!held) select(tags.front());
}

void FloorEditor::stamp(TilePos at, const Level& level) {
  const TilePos offset = offsetBetween(copiedFootprint_.middle(), at);
  if (!copiedFootprint_.fits(level.floor, offset)) return;
  std::vector<NewTag> copies;
  for (const NewTag& tag : copied_) copies.push_back(moved(tag, offset));
  put(document_, layer_, copies);
  selection_.clear();
}

void FloorEditor::releaseSelection(const DragPath& drag, const Level& level) {
  const TilePos offset = offsetBetween(drag.start(), drag.end());
  if (grip_ == Grip::Box) {
    selection_.set(drag.moved() ? tagsWithin(document_, layer_, drag.area()) : std::vector<const Tag*>());
    if (selection_.size() > 0) ++picks_;
  } else if (drag.moved()) {
    if (selection_.footprint().fits(level.floor, offset)) moveBy(document_, selection_.tags(), offset);
  } else if (const auto tags = tagsAt(document_, layer_, drag.start());
             grip_ == Grip::OldSelection && !tags.empty()) {
    const auto current = std::ranges::find(tags, selection_.only());
    select(current == tags.end() || current + 1 == tags.end() ? tags.front() : current[1]);
  }
}

void FloorEditor::release(const DragPath& drag, const Level& level) {
  if (tool_ == selectTool) return releaseSelection(drag, level);
  if (tool_ == eraseTool) return erase(document_, layer_, drag.area());
  const NewTag tag = tool().drawn(drag, layer_, level);
  Footprint footprint;
  footprint.add(tag);
  if (!footprint.fits(level.floor)) return;
  if (tag.name == "next-start") return addStart(document_, drag.end());
  put(document_, layer_, {tag});
}

void FloorEditor::turnBrushToSuit(const Shift& shown, TilePos at) {
  const std::optional<MachineKind> kind = findMachineKind(tool().brush.name);
  if (!kind) return;
  const auto planned = [&](TilePos tile) {
    const Placement* found = nullptr;
    for (const SolutionStep& step : shown.level().solution)
      for (const Placement& machine : step.machines)
        if (layer_ == Layer::Solution && machine.at == tile) found = &machine;
    return found;
  };
  const Facing now = facingOf(tool().brush);
  if (const Facing suited = suitedFacing(shown.factory(), planned, {*kind, at, now}); suited != now)
    tool().set("facing", nameOf(suited));
}

void FloorEditor::act(FloorView& view, const Shift& shown) {
  const Input& input = view.kit.input();
  selection_.refresh();
  camera_.act(view);
  actOnKeys(view);

  const bool onErrand = tileWanted_ || !copied_.empty();
  const bool aimsAtThings =
      layer_ == Layer::Start && !onErrand && (tool_ <= eraseTool || camera_.clicks().right);
  const bool door = tool().brush.name == "intake" || tool().brush.name == "outtake";
  const std::optional<TilePos> before = pointing_.tile();
  pointing_.update(view, shown, aimsAtThings ? Pick::Things : door ? Pick::Doorways : Pick::Ground);
  const std::optional<TilePos> at = pointing_.tile();
  if (at && at != before && !pointing_.drag()) turnBrushToSuit(shown, *at);

  const bool pressed = input[Button::Left].pressed && !view.kit.pointerCovered();
  if (pressed && at && tileWanted_) {
    std::exchange(tileWanted_, nullptr)(*at);
  } else if (pressed && at && onErrand) {
    stamp(*at, shown.level());
  } else if (pressed && !onErrand && (at || tool_ <= eraseTool)) {
    pointing_.beginDrag(true);
    grabbedOffFloor_ = !at;
    grip_ = Grip::Box;
    if (at && tool_ == selectTool && !input.shift) grab(*at);
  }
  if (const auto drag = input[Button::Left].held ? std::nullopt : pointing_.endDrag();
      drag && input[Button::Left].released) {
    // A box may start beside the floor, but a click there is not meant for its edge.
    if (grabbedOffFloor_ && !drag->moved())
      selection_.clear();
    else
      release(*drag, shown.level());
  }
  if (camera_.clicks().right && (onErrand || pointing_.drag()))
    cancel();
  else if (camera_.clicks().right && at)
    erase(document_, layer_, {*at, *at});
}

void FloorEditor::draw(FloorView& view, const Level& level) const {
  using Look = TileMark::Look;
  std::vector<TileMark>& marks = view.marks.tiles;
  selection_.footprint().markTiles(view, Look::Selection);
  const std::optional<DragPath> path = pointing_.path();
  if (!path) return;
  const DragPath& drag = *path;
  const TileRect box = drag.area();
  if (tileWanted_) return marks.push_back({box, Look::Hint});
  if (!copied_.empty())
    return copiedFootprint_.preview(view, level.floor, offsetBetween(copiedFootprint_.middle(), drag.end()));
  if (tool_ == eraseTool) return marks.push_back({box, Look::Sweep});
  if (tool_ == selectTool && drag.moved() && grip_ != Grip::Box)
    return selection_.footprint().preview(view, level.floor, offsetBetween(drag.start(), drag.end()));
  if (tool_ == selectTool) return marks.push_back({box, drag.moved() ? Look::Selection : Look::Target});

  const Tool& tool = tools_[tool_];
  const NewTag tag = tool.drawn(drag, layer_, level);
  Footprint footprint;
  footprint.add(tag);
  footprint.preview(view, level.floor);
  if (tool.group != Tool::Group::Building) return;
  const float side = std::max(24.F, view.tileSize());
  view.canvas.picture(
      Box::around(view.spotOf(tag.name == "worker" || tag.name == "prop" ? drag.start() : drag.end(), 0.5F),
                  side, side),
      iconFor(view, tag, level), 0, paint::white.faded(0.85F));
}

} // namespace rush
