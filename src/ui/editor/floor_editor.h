#pragma once

#include "ui/editor/tools.h"
#include "ui/shift/camera_controls.h"

#include <functional>

namespace rush {

/// The editor's hand: its tool, its layer and its selection, and what the pointer does with them.
class FloorEditor {
public:
  explicit FloorEditor(Document& document) : document_(document) {}

  /// Draws the layers and tools to choose from.
  void drawPalette(Ui& ui, Box box, const Catalog& catalog);
  /// Follows the pointer and keys over the floor, and marks what they would do.
  void act(Ui& ui, const Level& level);
  /// Gives up a drag, or else the selection, or else the tool. False if there was nothing to give up.
  bool cancel();

  Tool& tool() { return tools_[tool_]; }
  Layer layer() const { return layer_; }
  void setLayer(Layer layer);
  /// Null if there is none.
  const Tag* selection() const;
  void select(const Tag* tag);
  /// Grows when the author picks a tool or a thing, whose settings they then want to see.
  int picks() const { return picks_; }
  void chooseProp(const std::string& model);
  /// The next click on the floor goes to `use`.
  void askForTile(std::function<void(TilePos)> use) { tileWanted_ = std::move(use); }
  /// The tile under the pointer, if it is on the floor.
  std::optional<TilePos> pointed() const { return pointed_; }

private:
  void chooseTool(std::size_t index);
  void actOnKeys(Ui& ui);
  void grab(TilePos at);
  void release(const Level& level);
  void markPreview(Marks& marks, const Level& level) const;
  void markSolution(Ui& ui, const Level& level) const;

  Document& document_;
  std::vector<Tool> tools_ = allTools();
  std::size_t tool_ = 0;
  Layer layer_ = Layer::Start;
  std::optional<std::pair<std::size_t, std::size_t>> selected_; ///< its index, and how many tags there were
  int picks_ = 0;
  CameraControls camera_;
  std::optional<TilePos> pointed_;
  std::optional<DragPath> drag_;
  bool grabbedSelection_ = false;
  std::function<void(TilePos)> tileWanted_;
};

} // namespace rush
