#pragma once

#include "game/sandbox.h"
#include "ui/floor/pointing.h"
#include "ui/kit/prompts.h"
#include "ui/tools/actor.h"
#include "ui/tools/toolbar.h"

#include <utility>

namespace rush {

/// Works the sandbox's tools that are not machines: walls, doors, deposits, the eraser, copy and paste.
class BrushControls {
public:
  explicit BrushControls(Actor actor) : actor_(std::move(actor)) {}

  /// True when an area has just been copied or cut.
  bool act(FloorView& view, const SandboxTool& brush);
  /// Gives up a drag. False if there was none.
  bool letGo() { return pointing_.endDrag().has_value(); }
  /// Marks what the brush would do.
  void preview(FloorView& view, const SandboxTool& brush);
  std::vector<Prompt> prompts(const SandboxTool& brush) const;
  std::optional<TilePos> target() const { return pointing_.tile(); }

  /// What the paste tool builds.
  const Blueprint& clipboard() const { return clipboard_; }
  void setClipboard(Blueprint blueprint);

private:
  /// Asking the factory about a paste is worth doing only when something has moved.
  struct PasteCheck {
    TilePos corner;
    std::uint32_t revision = 0;
    std::set<TilePos> leftOut;
  };

  bool apply(Kit& kit, const SandboxTool& brush, const DragPath& drag);
  /// The clipboard hangs from the pointer by its middle.
  TilePos pasteCorner(TilePos at) const;
  void previewPaste(FloorView& view, TilePos corner);

  Actor actor_;
  Pointing pointing_;
  Blueprint clipboard_;
  std::optional<PasteCheck> checked_;
};

} // namespace rush
