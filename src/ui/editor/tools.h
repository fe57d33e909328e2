#pragma once

#include "level/document/floor_edits.h"
#include "ui/floor/drag_path.h"
#include "ui/floor/floor_view.h"

namespace rush {

/// For the editor's widgets: the keys that would move a focus pan the floor here.
inline constexpr TouchRules byPointer{.focusable = false};

/// What the pointer does on the floor: select, erase, or draw one kind of element.
struct Tool {
  enum class Group : std::uint8_t { Pointer, Building, Machine, Step };

  Group group = Group::Pointer;
  const ElementRule* rule = nullptr; ///< null for select and erase
  NewTag brush;                      ///< the element that it draws, but for where

  bool worksOn(Layer layer) const { return group != (layer == Layer::Start ? Group::Step : Group::Building); }
  /// Changes the brush, and what has to change with it.
  void set(std::string_view attribute, const std::optional<std::string>& value);
  /// What a click or a drag with it comes to.
  NewTag drawn(const DragPath& drag, Layer layer, const Level& level) const;
};

/// Selecting comes first.
std::vector<Tool> allTools();

/// Of an element or a tool. It has no texture if there is no model to show.
Picture iconFor(FloorView& view, std::string_view name);

/// The same, of what this one holds or shows if it has such a thing: a rack's machine, a prop's model.
Picture iconFor(FloorView& view, const NewTag& tag, const Level& level);

/// Whether the attribute means anything for this element as it is set, such as `item` for a rack of belts.
bool suits(const NewTag& tag, std::string_view attribute);

/// Whether a step of the solution can have it too, as it cannot have `fixed`.
bool suitsSolution(const NewTag& tag, std::string_view attribute);
std::string unusedPersonId(const CastList& cast);

/// South if it does not say.
Facing facingOf(const NewTag& tag);
inline std::string nameOf(Facing facing) {
  return std::string(facingNames[static_cast<std::size_t>(facing)]);
}
inline TileRect boundsOf(const FloorPlan& floor) { return {{0, 0}, {floor.width - 1, floor.height - 1}}; }

} // namespace rush
