#include "plan/solve/hall.h"

namespace rush::solve {
namespace {

constexpr int roomToBuild = 12;
/// A floor up to this size is searched whole, since walls may lead far from everything else.
constexpr std::int64_t mostTilesUncropped = 64 * 64;
constexpr int mostOwned = 1 << 24;

} // namespace

TileRect Hall::areaOf(const Level& level, std::span<const Placement> machines) {
  const TileRect floor{{0, 0}, {level.floor.width - 1, level.floor.height - 1}};
  if (tilesIn(floor) <= mostTilesUncropped) return floor;
  TileRect area = TileRect::around(level.start, roomToBuild);
  const auto include = [&](TilePos at) {
    const TileRect near = TileRect::around(at, roomToBuild);
    area = {TileRect::between(area.first, near.first).first, TileRect::between(area.last, near.last).last};
  };
  for (const IntakePlan& intake : level.floor.intakes) include(intake.at);
  for (const OuttakePlan& outtake : level.floor.outtakes) include(outtake.at);
  for (const SolidTile& solid : level.floor.solids) include(solid.at);
  for (const Placement& machine : level.machines) machine.forEachTile(include);
  for (const Placement& machine : machines) machine.forEachTile(include);
  for (const auto& [ore, item] : level.floor.deposits)
    include({std::clamp(level.start.x, ore.first.x, ore.last.x),
             std::clamp(level.start.y, ore.first.y, ore.last.y)});
  return area.clippedTo(floor);
}

Hall::Hall(const Level& level, TileRect area, std::span<const MachineKind> without)
    : level_(level), area_(area), tiles_(area, {}), standing_(area) {
  layFloor();
  for (const Placement& machine : level.machines) standing_.put(machine);
  explore();
  takeStock(without);
}

void Hall::layFloor() {
  const FloorPlan& floor = level_.floor;
  area_.forEach([&](TilePos at) { tiles_.edit(at).ground = Ground::Floor; });
  for (const SolidTile& solid : floor.solids) tiles_.edit(solid.at).ground = solid.ground;
  for (int door = 0; const IntakePlan& intake : floor.intakes)
    tiles_.edit(intake.at) = {.ground = Ground::Intake, .door = door++};
  for (int door = 0; const OuttakePlan& outtake : floor.outtakes)
    tiles_.edit(outtake.at) = {.ground = Ground::Outtake, .door = door++};
  // A closed door is as good as a forklift's lane: to walk on, and for nothing else.
  for (const TilePos at : floor.closed) tiles_.edit(at).ground = Ground::Lane;
  for (const Deposit& deposit : floor.deposits)
    deposit.area.clippedTo(area_).forEach([&](TilePos at) { tiles_.edit(at).deposit = deposit.item; });
}

void Hall::explore() {
  tiles_.edit(level_.start).walkable = true;
  flood(level_.start, [&](TilePos at) {
    const Placement* machine = standing_.at(at);
    if (tiles_[at].walkable || isSolid(tiles_[at].ground)) return false;
    if (machine != nullptr && !isMovable(*machine) && !isBelt(machine->kind)) return false;
    return tiles_.edit(at).walkable = true;
  });
  area_.forEach([&](TilePos at) {
    tiles_.edit(at).inReach = tiles_[at].walkable || anyStand(at, [](TilePos) { return true; });
  });
}

void Hall::takeStock(std::span<const MachineKind> without) {
  const auto usable = [&](MachineKind kind, TilePos at) {
    return tiles_[at].inReach && std::ranges::count(without, kind) == 0;
  };
  for (Placement machine : level_.machines) {
    machine.fixed = machine.fixed || (isMovable(machine) && !usable(machine.kind, machine.at));
    standing_.put(machine);
  }
  owned_ = countMovable(standing_);
  for (const Rack& rack : level_.racks) {
    if (!usable(rack.machine, rack.at)) continue;
    racks_[rack.machine].push_back(rack);
    owned_[rack.machine] = std::min(owned_[rack.machine] + std::min(rack.count, mostOwned), mostOwned);
  }
}

std::int64_t Hall::storedAt(TilePos at, ItemId item) const {
  std::int64_t count = 0;
  for (const StartingStock& stock : level_.floor.stocks)
    if (stock.at == at && stock.pile.item == item) count += stock.pile.count;
  return count;
}

bool Hall::canReach(TilePos from, TilePos target) const {
  const int east = target.x - from.x;
  const int south = target.y - from.y;
  const int width = std::abs(east) + std::abs(south);
  // A line of sight may graze corners on one side, but not on both.
  std::array<bool, 2> blocked{};
  TileRect::between(from, target).forEach([&](TilePos at) {
    if (at == from || at == target || !blocksSight(tiles_[at].ground)) return;
    const int aside = 2 * ((at.x - from.x) * south - (at.y - from.y) * east);
    blocked[0] = blocked[0] || (aside > -width && aside <= width);
    blocked[1] = blocked[1] || (aside >= -width && aside < width);
  });
  return !blocked[0] || !blocked[1];
}

} // namespace rush::solve
