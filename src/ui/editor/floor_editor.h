#pragma once

#include "ui/editor/selection.h"
#include "ui/editor/tools.h"
#include "ui/floor/camera_controls.h"
#include "ui/floor/pointing.h"

namespace rush {

/// The editor's hand: its tool, its layer and its selection, and what the pointer does with them.
class FloorEditor {
public:
  explicit FloorEditor(Document& document) : document_(document), selection_(document) {}

  /// Follows the pointer and keys over the floor of the shift that shows the level.
  void act(FloorView& view, const Shift& shown);
  /// Marks what they would do.
  void draw(FloorView& view, const Level& level) const;
  /// Gives up a drag or a copy, or else the selection, or else the tool. False if there was none of those.
  bool cancel();

  std::span<const Tool> tools() const { return tools_; }
  Tool& tool() { return tools_[tool_]; }
  void chooseTool(std::size_t index);
  void chooseProp(const std::string& model);
  Layer layer() const { return layer_; }
  void setLayer(Layer layer);

  Selection& selection() { return selection_; }
  /// Goes to its layer. Null selects nothing.
  void select(const Tag* tag);
  /// Each click then puts down a copy of what is selected now.
  void copySelection();
  /// Grows when the author picks a tool or a thing, whose settings they then want to see.
  int picks() const { return picks_; }

  /// The next click on the floor goes to `use`.
  void askForTile(std::function<void(TilePos)> use) { tileWanted_ = std::move(use); }
  /// What the next click does, if that is not what the tool does.
  std::string errand() const;
  /// The tile under the pointer, if it is on the floor.
  std::optional<TilePos> pointed() const { return pointing_.tile(); }

private:
  enum class Grip : std::uint8_t { Box, NewSelection, OldSelection };

  void actOnKeys(FloorView& view);
  void grab(TilePos at);
  void release(const DragPath& drag, const Level& level);
  void releaseSelection(const DragPath& drag, const Level& level);
  void stamp(TilePos at, const Level& level);
  void turnBrushToSuit(const Shift& shown, TilePos at);

  Document& document_;
  std::vector<Tool> tools_ = allTools();
  std::size_t tool_ = 0;
  Layer layer_ = Layer::Start;
  Selection selection_;
  int picks_ = 0;
  CameraControls camera_;
  Pointing pointing_{0};
  Grip grip_ = Grip::Box;
  bool grabbedOffFloor_ = false;
  std::vector<NewTag> copied_;
  Footprint copiedFootprint_;
  std::function<void(TilePos)> tileWanted_;
};

} // namespace rush
