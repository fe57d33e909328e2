#include "ui/editor/footprint.h"

#include "game/building/run.h"
#include "level/xml/values.h"
#include "ui/editor/tools.h"

namespace rush {
namespace {

TilePos shifted(TilePos at, TilePos offset) { return {at.x + offset.x, at.y + offset.y}; }

void markIfSeen(FloorView& view, TileRect area, TilePos offset, TileRect visible, TileMark::Look look) {
  area = {shifted(area.first, offset), shifted(area.last, offset)};
  const TileRect seen = area.clippedTo(visible);
  if (seen.first.x <= seen.last.x && seen.first.y <= seen.last.y) view.marks.tiles.push_back({area, look});
}

} // namespace

void Footprint::add(const NewTag& tag) { add(tag, tilesOf(tag)); }

void Footprint::add(const Document& document, const Tag& tag) {
  add(copyOf(document, tag), tilesOf(document, tag));
}

void Footprint::add(const NewTag& tag, std::span<const TilePos> tiles) {
  if (tiles.empty()) return;
  const std::optional<MachineKind> kind = findMachineKind(tag.name);
  const std::size_t first = strips_.size();
  for (const TilePos at : tiles) {
    const TileRect bounds = bounds_.value_or(TileRect{at, at});
    bounds_ = {TileRect::between(bounds.first, at).first, TileRect::between(bounds.last, at).last};
    TileRect* last = strips_.size() > first ? &strips_.back().area : nullptr;
    if (last != nullptr && ((last->first.y == at.y && at == step(last->last, Facing::East)) ||
                            (last->first.x == at.x && at == step(last->last, Facing::South))))
      last->last = at;
    else
      strips_.push_back({{at, at}, kind.has_value()});
  }
  if (!kind) return;
  const Placement machine{.kind = *kind, .at = tiles[tiles.size() / 2], .facing = facingOf(tag)};
  if (!isBelt(*kind) && kind != MachineKind::Tunnel) return ghosts_.push_back(machine);
  const std::vector<Placement> run = runThrough(machine, cornersOf(tiles));
  ghosts_.insert(ghosts_.end(), run.begin(), run.end());
}

TilePos Footprint::middle() const {
  const TileRect bounds = bounds_.value_or(TileRect{});
  return {(bounds.first.x + bounds.last.x) / 2, (bounds.first.y + bounds.last.y) / 2};
}

bool Footprint::fits(const FloorPlan& floor, TilePos offset) const {
  const TileRect room = boundsOf(floor);
  return bounds_ && room.contains(shifted(bounds_->first, offset)) &&
         room.contains(shifted(bounds_->last, offset));
}

void Footprint::markTiles(FloorView& view, TileMark::Look look, TilePos offset) const {
  const TileRect visible = view.camera.visibleTiles();
  for (const Strip& strip : strips_) markIfSeen(view, strip.area, offset, visible, look);
}

void Footprint::preview(FloorView& view, const FloorPlan& floor, TilePos offset) const {
  const bool allowed = fits(floor, offset);
  const TileRect visible = view.camera.visibleTiles();
  const bool ghosted = !view.camera.showsMap();
  for (const Strip& strip : strips_)
    if (!strip.machine || !ghosted)
      markIfSeen(view, strip.area, offset, visible,
                 allowed ? TileMark::Look::Allowed : TileMark::Look::Refused);
  for (Placement ghost : ghosts_) {
    ghost.at = shifted(ghost.at, offset);
    if (ghosted && visible.contains(ghost.at))
      view.marks.ghosts.push_back({ghost, allowed ? GhostMark::Look::Allowed : GhostMark::Look::Refused});
  }
}

} // namespace rush
