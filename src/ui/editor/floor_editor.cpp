#include "ui/editor/floor_editor.h"

#include "base/translate.h"
#include "game/shift.h"
#include "ui/shift/aiming.h"
#include "view/measures.h"

#include <SDL_scancode.h>

#include <utility>

namespace rush {
namespace {

constexpr std::size_t selectTool = 0;
constexpr std::size_t eraseTool = 1;

TilePos offsetBetween(TilePos from, TilePos to) { return {to.x - from.x, to.y - from.y}; }

/// The game lets the pointer pick machines by their bodies. An author also picks walls, props and the player.
TilePos thingUnder(Ui& ui, Pixel pixel) {
  const Shift& shift = *ui.world.shift;
  const Camera& camera = ui.renderer.camera();
  const TilePos machine = ui.renderer.tileUnder(shift, pixel);
  for (int tenths = 12; tenths > 0; --tenths) {
    const float height = static_cast<float>(tenths) / 10;
    const FloorPoint point = camera.floorAt(pixel, height);
    const TilePos at = point.tile();
    if (!shift.factory().bounds().contains(at)) continue;
    const Ground ground = shift.factory().groundAt(at);
    const bool nearMiddle =
        std::hypot(point.x - static_cast<float>(at.x), point.y - static_cast<float>(at.y)) < 0.35F;
    if ((ground == Ground::Wall && height < view::innerWallHeight) ||
        (nearMiddle && ((ground == Ground::Prop && height < 0.9F) || at == shift.level().start)))
      return camera.pixelOf(at).y > camera.pixelOf(machine).y ? at : machine;
  }
  return machine;
}

/// A door is put in an outer wall by pointing at that wall.
TilePos doorwayUnder(const Camera& camera, Pixel pixel, TileRect bounds) {
  for (int tenths = 0; static_cast<float>(tenths) < view::wallHeight * 10; ++tenths)
    for (const float height :
         {static_cast<float>(tenths) / 10, -std::min(static_cast<float>(tenths) / 10, 1.F)})
      if (const TilePos at = camera.floorAt(pixel, height).tile(); bounds.contains(at)) return at;
  return camera.tileAt(pixel);
}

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
  if (drag_ || tileWanted_ || !copied_.empty()) {
    drag_.reset();
    tileWanted_ = nullptr;
    copied_.clear();
  } else if (selection_.size() > 0) {
    selection_.clear();
  } else {
    return std::exchange(tool_, selectTool) != selectTool;
  }
  return true;
}

void FloorEditor::actOnKeys(Ui& ui) {
  constexpr float panSpeed = 700;
  const Input& input = ui.kit.input();
  if (input.ctrl || ui.kit.typing()) return;
  if (input.walk() != Vec{}) ui.renderer.camera().pan(ui.pixelOf(input.walk() * (-panSpeed * ui.seconds())));
  if (input.key == SDL_SCANCODE_DELETE) selection_.remove();
  if (!input[Control::Rotate].pressed) return;
  selection_.turn();
  if (tool().rule != nullptr && tool().rule->attribute("facing") != nullptr)
    tool().set("facing", nameOf(rightOf(facingOf(tool().brush))));
}

void FloorEditor::grab(TilePos at, bool boxing) {
  drag_.emplace(at);
  grip_ = Grip::Box;
  if (tool_ != selectTool || boxing) return;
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
    selection_.set(drag.moved() ? tagsWithin(document_, layer_, TileRect::between(drag.start(), drag.end()))
                                : std::vector<const Tag*>());
    if (selection_.size() > 0) ++picks_;
  } else if (drag.moved()) {
    if (selection_.footprint().fits(level.floor, offset)) moveBy(document_, selection_.tags(), offset);
  } else if (const auto tags = tagsAt(document_, layer_, drag.start());
             grip_ == Grip::OldSelection && !tags.empty()) {
    const auto current = std::ranges::find(tags, selection_.only());
    select(current == tags.end() || current + 1 == tags.end() ? tags.front() : current[1]);
  }
}

void FloorEditor::release(const Level& level) {
  const DragPath drag = *std::exchange(drag_, std::nullopt);
  if (tool_ == selectTool) return releaseSelection(drag, level);
  if (tool_ == eraseTool) return erase(document_, layer_, TileRect::between(drag.start(), drag.end()));
  const NewTag tag = tool().drawn(drag, layer_, *level.catalog);
  Footprint footprint;
  footprint.add(tag);
  if (footprint.fits(level.floor)) put(document_, layer_, {tag});
}

void FloorEditor::act(Ui& ui, const Level& level) {
  const Input& input = ui.kit.input();
  selection_.refresh();
  camera_.act(ui);
  actOnKeys(ui);

  const Pixel pixel = ui.pixelOf(input.pointer);
  const bool onErrand = tileWanted_ || !copied_.empty();
  const bool aimsAtThings =
      layer_ == Layer::Start && !onErrand && (tool_ <= eraseTool || camera_.rightClicked());
  const TilePos ground = ui.renderer.camera().tileAt(pixel);
  TilePos under = aimsAtThings && !drag_ ? thingUnder(ui, pixel) : ground;
  if ((tool().brush.name == "intake" || tool().brush.name == "outtake") && !aimsAtThings)
    under = doorwayUnder(ui.renderer.camera(), pixel, boundsOf(level.floor));
  const bool free = drag_ || !ui.kit.pointerCovered();
  pointed_ = free && boundsOf(level.floor).contains(under) ? std::optional(under) : std::nullopt;
  const auto onFloor = [&](TilePos at) { return nearestTile(boundsOf(level.floor), at); };

  if (drag_ && input.pointerMotion != Vec{})
    drag_->moveTo(onFloor({ground.x + gripOffset_.x, ground.y + gripOffset_.y}));
  if (input[Button::Left].pressed && pointed_ && tileWanted_) {
    std::exchange(tileWanted_, nullptr)(*pointed_);
  } else if (input[Button::Left].pressed && pointed_ && onErrand) {
    stamp(*pointed_, level);
  } else if (input[Button::Left].pressed && !onErrand && (pointed_ || (free && tool_ <= eraseTool))) {
    gripOffset_ = offsetBetween(ground, under);
    grabbedOffFloor_ = !pointed_;
    grab(onFloor(under), input.shift || !pointed_);
  }
  // A box may start beside the floor, but a click there is not meant for its edge.
  if (drag_ && input[Button::Left].released && grabbedOffFloor_ && !drag_->moved()) {
    drag_.reset();
    selection_.clear();
  }
  if (drag_ && input[Button::Left].released) release(level);
  if (!input[Button::Left].held) drag_.reset();
  if (camera_.rightClicked() && (onErrand || drag_))
    cancel();
  else if (camera_.rightClicked() && pointed_)
    erase(document_, layer_, {*pointed_, *pointed_});

  selection_.refresh();
  preview(ui, level);
}

void FloorEditor::preview(Ui& ui, const Level& level) const {
  using Look = TileMark::Look;
  std::vector<TileMark>& marks = ui.world.marks.tiles;
  selection_.footprint().markTiles(ui, Look::Selection);
  if (!drag_ && !pointed_) return;
  const DragPath drag = drag_ ? *drag_ : DragPath(*pointed_);
  const TileRect box = TileRect::between(drag.start(), drag.end());
  if (tileWanted_) return marks.push_back({box, Look::Hint});
  if (!copied_.empty())
    return copiedFootprint_.preview(ui, level.floor, offsetBetween(copiedFootprint_.middle(), drag.end()));
  if (tool_ == eraseTool) return marks.push_back({box, Look::Sweep});
  if (tool_ == selectTool && drag.moved() && grip_ != Grip::Box)
    return selection_.footprint().preview(ui, level.floor, offsetBetween(drag.start(), drag.end()));
  if (tool_ == selectTool) return marks.push_back({box, drag.moved() ? Look::Selection : Look::Target});

  const Tool& tool = tools_[tool_];
  const NewTag tag = tool.drawn(drag, layer_, *level.catalog);
  Footprint footprint;
  footprint.add(tag);
  footprint.preview(ui, level.floor);
  if (tool.group != Tool::Group::Building) return;
  const float side = std::max(24.F, ui.renderer.camera().pixelsPerTile() / ui.canvas.scale());
  ui.canvas.picture(
      Box::around(ui.spotOf(tag.name == "worker" || tag.name == "prop" ? drag.start() : drag.end(), 0.5F),
                  side, side),
      iconFor(ui, tag, level), 0, paint::white.faded(0.85F));
}

} // namespace rush
