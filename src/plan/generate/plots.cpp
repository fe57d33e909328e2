#include "plan/generate/plots.h"

namespace rush::generate {

Plots::Plots(const LevelDraft& draft) : hall_(draft.hall), uses_(hall_.bounds(), Use::Solid) {
  for (const TilePos at : hall_.floorTiles()) uses_.edit(at) = Use::Free;
  const auto stand = [&](TilePos at) {
    block(at);
    for (const Facing side : allFacings)
      if (!hall_.isFloor(step(at, opposite(side)))) keep(step(at, side));
  };
  for (const IntakePlan& intake : draft.intakes) keepAround(intake.at);
  for (const OuttakePlan& outtake : draft.outtakes) keepAround(outtake.at);
  for (const Deposit& deposit : draft.deposits) deposit.area.forEach([&](TilePos at) { keep(at); });
  for (const Rack& rack : draft.racks) stand(rack.at);
  for (const Prop& prop : draft.props) prop.loose ? keep(prop.at) : block(prop.at);
  for (const TilePos at : draft.lane) keep(at);
  for (const Placement& worker : draft.workers) {
    keepAround(worker.at);
    block(worker.at);
  }
  for (const SolutionStep& step : draft.solution)
    for (const Placement& machine : step.machines)
      machine.forEachTile([&](TilePos at) { isBelt(machine.kind) ? keep(at) : block(at); });
  if (draft.foreman) keep(*draft.foreman);
  keep(draft.start);
}

void Plots::keep(TilePos at) {
  if (isFree(at)) uses_.edit(at) = Use::Kept;
}

void Plots::keepAround(TilePos at) {
  keep(at);
  for (const Facing side : allFacings) keep(step(at, side));
}

bool Plots::canBlock(TilePos at) const {
  // Going round the tile, its open sides have to form one unbroken stretch.
  int stretches = 0;
  for (const Facing side : allFacings) {
    const TilePos beside = step(at, side);
    const bool goesOn = isWalkable(step(beside, rightOf(side))) && isWalkable(step(at, rightOf(side)));
    if (isWalkable(beside) && !goesOn) ++stretches;
  }
  return isFree(at) && stretches <= 1;
}

bool Plots::fits(WallSpot spot) const {
  return !hall_.isFloor(step(spot.at, opposite(spot.inward))) && canBlock(spot.at) &&
         isWalkable(step(spot.at, spot.inward)) && hall_.isFloor(step(spot.at, spot.inward, 2));
}

std::vector<TilePos> Plots::freeTiles() const {
  std::vector<TilePos> tiles = hall_.floorTiles();
  std::erase_if(tiles, [&](TilePos at) { return !isFree(at); });
  return tiles;
}

std::vector<WallSpot> Plots::wallSpots() const {
  std::vector<WallSpot> spots;
  for (const TilePos at : freeTiles())
    for (const Facing inward : allFacings)
      if (fits({at, inward})) spots.push_back({at, inward});
  return spots;
}

} // namespace rush::generate
