#include "plan/generate/outfitting.h"

#include "plan/generate/plots.h"

namespace rush::generate {
namespace {

constexpr int crateful = 4;

/// Each step returns whether there was room.
class Outfitter {
public:
  Outfitter(const Commission& commission, HallMap hall, Dice& dice)
      : commission_(commission), catalog_(*commission.catalog), dice_(dice),
        stock_(commission.machines), draft_{.theme = commission.trade->theme,
                                            .novelty = commission.novelty,
                                            .catalog = commission.catalog,
                                            .hall = std::move(hall),
                                            .power = commission.isShortOf(Pinch::Power),
                                            .start = {-1, -1}} {}

  std::optional<LevelDraft> run() {
    for (const std::vector<ItemCount>& lines : commission_.orders) {
      // What the first order leaves of its time goes to the others.
      const Tick time = draft_.orders.empty() ? 2 * commission_.longestPar() : ticksPerSecond;
      Order& order = draft_.orders.emplace_back(Order{.time = time, .lines = lines});
      // What is on its way when an order is filled may be a reject of the next.
      if (commission_.isShortOf(Pinch::Patience))
        order.maxRejects = draft_.orders.size() == 1 ? dice_.between(0, 2) : 4;
    }
    if (addOuttakes() && addMaterials() && addPower() && addWorker() && addRacks() && addStart())
      return std::move(draft_);
    return std::nullopt;
  }

private:
  int distanceFromPosts(TilePos at) const {
    int nearest = draft_.hall.width() + draft_.hall.height();
    for (const TilePos post : posts_) nearest = std::min(nearest, stepsApart(at, post));
    return nearest;
  }

  /// Well away from the other doors, deposits and workers.
  std::optional<TilePos> claimPost(std::vector<TilePos> tiles, int few) {
    std::erase_if(tiles, [&](TilePos at) { return distanceFromPosts(at) < 3; });
    if (tiles.empty()) return std::nullopt;
    return posts_.emplace_back(
        bestOfAFew(tiles, few, dice_, [&](TilePos at) { return distanceFromPosts(at); }));
  }

  /// In a straight stretch of outer wall.
  std::optional<TilePos> claimDoor() {
    const HallMap& hall = draft_.hall;
    std::vector<TilePos> tiles;
    for (const WallSpot& spot : Plots(draft_).wallSpots()) {
      const auto isAlongWall = [&](TilePos at) {
        return hall.isFloor(at) && hall.isOutdoors(step(at, opposite(spot.inward)));
      };
      if (isAlongWall(spot.at) && isAlongWall(step(spot.at, leftOf(spot.inward))) &&
          isAlongWall(step(spot.at, rightOf(spot.inward))))
        tiles.push_back(spot.at);
    }
    // The first line is to cross the hall.
    return claimPost(std::move(tiles), posts_.size() == 1 ? 8 : 3);
  }

  /// With free floor all round it.
  std::optional<TilePos> claimClearing() {
    const Plots plots(draft_);
    std::vector<TilePos> tiles = plots.freeTiles();
    std::erase_if(tiles, [&](TilePos at) {
      bool crowded = false;
      TileRect::around(at, 1).forEach([&](TilePos near) { crowded = crowded || !plots.isFree(near); });
      return crowded;
    });
    return claimPost(std::move(tiles), 3);
  }

  bool addOuttakes() {
    std::vector<std::vector<ItemId>> doors;
    for (const Order& order : draft_.orders)
      for (const ItemCount& line : order.lines)
        if (catalog_.findRecipe(MachineKind::Silo, line.item) == nullptr) doors.push_back({line.item});
    if (doors.size() < 2 || dice_.oneIn(3)) doors = {{}};
    for (std::vector<ItemId>& accepts : doors) {
      const std::optional<TilePos> at = claimDoor();
      if (!at) return false;
      draft_.outtakes.push_back({*at, std::move(accepts)});
    }
    return true;
  }

  bool addIntake(std::vector<ItemId> items, Tick every, std::optional<std::int64_t> count = {}) {
    const std::optional<TilePos> at =
        commission_.difficulty > 2 && dice_.oneIn(7) ? claimClearing() : claimDoor();
    if (at) draft_.intakes.push_back({*at, std::move(items), every, count});
    return at.has_value();
  }

  bool addDeposit(ItemId ore, int miners) {
    const std::optional<TilePos> at = claimClearing();
    if (!at) return false;
    const TilePos corner{at->x + (dice_.oneIn(2) ? 1 : -1), at->y + (dice_.oneIn(2) ? 1 : -1)};
    draft_.deposits.push_back({TileRect::between(*at, corner), ore});
    stock_[MachineKind::Miner] += miners;
    return true;
  }

  bool addMaterial(const Material& material) {
    constexpr Tick half = ticksPerSecond / 2;
    if (commission_.isShortOf(Pinch::Time)) return addIntake({material.item}, half);
    if (commission_.isShortOf(Pinch::Supply))
      return addIntake({material.item}, half * dice_.between(3, 4),
                       material.needed + 1 + commission_.sparesFor(material.needed));
    if (catalog_.item(material.item).ore && commission_.difficulty > 1 && dice_.oneIn(2))
      return addDeposit(material.item, material.uses);
    return addIntake({material.item}, half * (material.uses > 1 ? 2 : dice_.between(3, 4)));
  }

  bool addMaterials() {
    std::vector<Material> materials = commission_.materials;
    dice_.shuffle(materials);
    if (commission_.isShortOf(Pinch::Doors)) {
      if (!addIntake({materials[0].item, materials[1].item}, ticksPerSecond)) return false;
      materials.erase(materials.begin(), materials.begin() + 2);
      stock_[MachineKind::Splitter] += 2;
      stock_[MachineKind::Storage] += 2;
    }
    return std::ranges::all_of(materials, [&](const Material& material) { return addMaterial(material); });
  }

  bool addPower() {
    if (!draft_.power) return true;
    int demand = 0;
    for (const MachineKind kind : solve::allKinds) demand += solve::drawsPower(kind) ? stock_[kind] : 0;
    const int generators = 1 + (demand - 1) / catalog_.rates().generatorPower;
    stock_[MachineKind::Generator] += generators;
    stock_[MachineKind::Arm] += generators;
    stock_[MachineKind::Pylon] += 2 + demand;
    const ItemId coal = catalog_.findItem("coal");
    return dice_.oneIn(3) ? addIntake({coal}, 3 * ticksPerSecond) : addDeposit(coal, generators);
  }

  bool addWorker() {
    if (!commission_.isShortOf(Pinch::Hands)) return true;
    std::vector<MachineKind> jobs;
    for (const MachineKind kind : solve::allKinds)
      if (isLineRobot(kind) && stock_[kind] > 0) jobs.push_back(kind);
    const std::optional<TilePos> at = claimClearing();
    if (!at) return false;
    draft_.workers.push_back(
        {.kind = MachineKind::Worker, .at = *at, .facing = dice_.pick(allFacings), .job = dice_.pick(jobs)});
    --stock_[draft_.workers.back().job];
    return true;
  }

  bool addRacks() {
    stock_[MachineKind::Belt] = static_cast<int>(draft_.hall.floorTiles().size());
    if (commission_.difficulty >= 3) stock_[MachineKind::Tunnel] = 1 + commission_.difficulty / 4;
    // The stores are side by side at first, and later all over the hall.
    const int few = commission_.difficulty < 4 ? 40 : commission_.difficulty < 8 ? 8 : 3;
    for (const MachineKind kind : solve::allKinds) {
      if (stock_[kind] == 0) continue;
      const std::vector<WallSpot> spots = Plots(draft_).wallSpots();
      if (spots.empty()) return false;
      const WallSpot spot = bestOfAFew(spots, few, dice_, [&](const WallSpot& other) {
        const int apart = draft_.racks.empty() ? 0 : stepsApart(other.at, draft_.racks.back().at);
        return std::min(distanceFromPosts(other.at), 3) * 2 - apart;
      });
      const bool robot = isLineRobot(kind) || kind == MachineKind::Combiner;
      const bool stacks = !robot && !isBelt(kind) && !assembles(kind);
      const int lanes = robot && commission_.isShortOf(Pinch::Time) ? 3 : 1;
      draft_.racks.push_back({spot.at, kind, stock_[kind] * lanes, stacks ? crateful : 1});
    }
    return true;
  }

  bool addStart() {
    const std::vector<TilePos> tiles = Plots(draft_).freeTiles();
    if (tiles.empty()) return false;
    draft_.start = bestOfAFew(
        tiles, 6, dice_, [&](TilePos at) { return -std::abs(stepsApart(at, draft_.racks.front().at) - 3); });
    return true;
  }

  const Commission& commission_;
  const Catalog& catalog_;
  Dice& dice_;
  solve::ByKind<int> stock_;
  std::vector<TilePos> posts_;
  LevelDraft draft_;
};

} // namespace

int tilesFor(const Commission& commission) {
  const int tiles = 42 + 6 * commission.effort;
  return commission.isShortOf(Pinch::Space) ? tiles * 4 / 5 : tiles;
}

std::optional<LevelDraft> outfit(const Commission& commission, HallMap hall, Dice& dice) {
  return Outfitter(commission, std::move(hall), dice).run();
}

solve::ByKind<int> machinesUsedBy(const LevelDraft& draft) {
  solve::Layout layout(draft.hall.bounds());
  solve::ByKind<int> most;
  for (const SolutionStep& step : draft.solution) {
    if (step.kind == SolutionStep::Kind::Lift) layout.remove(step.at);
    for (const Placement& machine : step.machines) layout.put(machine);
    const solve::ByKind<int> now = solve::countMovable(layout);
    for (const MachineKind kind : solve::allKinds) most[kind] = std::max(most[kind], now[kind]);
  }
  return most;
}

void trimRacks(LevelDraft& draft, const Commission& commission) {
  const solve::ByKind<int> used = machinesUsedBy(draft);

  for (Rack& rack : draft.racks) {
    const int needed = used[rack.machine];
    if (isBelt(rack.machine))
      rack.count = needed + 2 +
                   (commission.isShortOf(Pinch::Belts) ? 0 : static_cast<int>(commission.sparesFor(needed)));
    else if (rack.machine == MachineKind::Tunnel || rack.machine == MachineKind::Pylon)
      rack.count = needed + (needed > 0 ? 1 : 0);
    else if (commission.machines[rack.machine] == 0 || commission.isShortOf(Pinch::Time))
      rack.count = needed;
    rack.stack = std::min(rack.stack, rack.count);
  }
  std::erase_if(draft.racks, [](const Rack& rack) { return rack.count == 0; });
}

} // namespace rush::generate
