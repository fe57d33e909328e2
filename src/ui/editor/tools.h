#pragma once

#include "level/document/floor_edits.h"
#include "ui/shift/drag_path.h"
#include "ui/ui.h"

namespace rush {

/// What the pointer does on the floor: select, erase, or draw one kind of element.
struct Tool {
  enum class Group : std::uint8_t { Pointer, Building, Machine, Step };

  Group group = Group::Pointer;
  const ElementRule* rule = nullptr; ///< null for select and erase
  NewTag brush;                      ///< the element that it draws, but for where

  bool worksOn(Layer layer) const { return group != (layer == Layer::Start ? Group::Step : Group::Building); }
  /// What a click or a drag with it comes to.
  NewTag drawn(const DragPath& drag, Layer layer, const Catalog& catalog) const;
};

/// Selecting comes first.
std::vector<Tool> allTools();

/// Of an element or a tool. It has no texture if there is no model to show.
Picture iconFor(Ui& ui, std::string_view name);

/// The machines that an element stands for, for a preview. None for any other element.
std::vector<Placement> ghostsOf(const NewTag& tag);

/// The element's `facing`, a quarter turn clockwise.
std::string turnedFacing(const NewTag& tag);

} // namespace rush
