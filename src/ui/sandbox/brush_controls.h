#pragma once

#include "game/sandbox.h"
#include "ui/sandbox/toolbar.h"
#include "ui/shift/aim.h"
#include "ui/shift/drag_path.h"
#include "ui/shift/prompts.h"

#include <utility>

namespace rush {

/// Works the sandbox's tools that are not machines: walls, doors, deposits, the eraser, copy and paste.
class BrushControls {
public:
  /// Before the shift advances. True when an area has just been copied or cut.
  bool act(Ui& ui, Shift& shift, const SandboxTool& brush);
  /// Gives up a drag. False if there was none.
  bool letGo() { return std::exchange(drag_, std::nullopt).has_value(); }
  /// After ui.show(): marks what the brush would do.
  void preview(Ui& ui, const Shift& shift, const SandboxTool& brush);
  std::vector<Prompt> prompts(const SandboxTool& brush) const;
  std::optional<TilePos> target() const { return aim_.tile(); }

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

  bool apply(Ui& ui, Shift& shift, const SandboxTool& brush, const DragPath& drag);
  /// The clipboard hangs from the pointer by its middle.
  TilePos pasteCorner(TilePos at) const;
  void previewPaste(Ui& ui, const Shift& shift, TilePos corner);

  Aim aim_;
  std::optional<DragPath> drag_;
  Blueprint clipboard_;
  std::optional<PasteCheck> checked_;
};

} // namespace rush
