// Where items are in the picture. The floats here never reach the factory's state.
#include "sim/factory.h"
#include "sim/machines/sink.h"
#include "sim/world.h"

#include <cmath>
#include <numbers>

namespace rush {

using namespace sim;

namespace {

constexpr float quarterTurn = std::numbers::pi_v<float> / 2;
/// How far through a tile its first and last cells' items rest.
constexpr float firstRest = 1.0F / 6;
constexpr float lastRest = 5.0F / 6;
/// On a branch, items wait near the middle, since their way is chosen only as they leave.
constexpr float branchSqueeze = 0.75F;

struct Pose {
  float x;
  float y;
  float heading;
};

float angleOf(Facing facing) { return static_cast<float>(facing) * quarterTurn; }

Pose along(TilePos at, Facing facing, float distance) {
  const TilePos unit = step({}, facing);
  return {float(at.x) + float(unit.x) * distance, float(at.y) + float(unit.y) * distance, angleOf(facing)};
}

Pose between(Pose from, Pose to, float share) {
  const float turn = std::remainder(to.heading - from.heading, 4 * quarterTurn);
  return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share), from.heading + turn * share};
}

/// The way of an item across one tile.
class TilePath {
public:
  TilePath(const TileGrid& grid, TilePos at, Facing leaves)
      : at_(at), leaves_(leaves), feeders_(feederSides(grid, at)) {
    branches_ = (outputSides(grid, at) & ~sideBit(leaves)) != 0;
    curves_ = grid[at].hasBelt() && !branches_ && onlySide(feeders_);
  }
  TilePath(const TileGrid& grid, TilePos at) : TilePath(grid, at, grid[at].facing) {}

  bool branches() const { return branches_; }
  bool isFedFrom(Facing side) const { return (feeders_ & sideBit(side)) != 0; }
  Facing entrySide(Facing remembered) const {
    return isFedFrom(remembered) ? remembered : onlySide(feeders_).value_or(opposite(leaves_));
  }

  /// `through` runs from 0 at the entry side to 1 at the far edge.
  Pose pose(Facing entry, float through) const {
    const Facing enters = opposite(entry);
    if (branches_) through *= branchSqueeze;
    if (enters == leaves_ || through < 0) return along(at_, enters, through - 0.5F);
    if (!curves_ || entry == leaves_) {
      Pose pose = along(at_, through < 0.5F ? enters : leaves_, through - 0.5F);
      pose.heading =
          between(along(at_, enters, 0), along(at_, leaves_, 0), std::clamp(through * 3 - 1, 0.0F, 1.0F))
              .heading;
      return pose;
    }
    const TilePos in = step({}, enters);
    const TilePos out = step({}, leaves_);
    const float forward = (std::sin(through * quarterTurn) - 1) / 2;
    const float outward = (1 - std::cos(through * quarterTurn)) / 2;
    return {float(at_.x) + float(in.x) * forward + float(out.x) * outward,
            float(at_.y) + float(in.y) * forward + float(out.y) * outward,
            between(along(at_, enters, 0), along(at_, leaves_, 0), through).heading};
  }

private:
  TilePos at_;
  Facing leaves_;
  Sides feeders_;
  bool branches_;
  bool curves_;
};

/// Also covers the step from the feeder's last resting place onto the tile.
Pose poseOn(const TileGrid& grid, const TilePath& path, TilePos at, Facing entry, float through) {
  if (through >= firstRest || !path.isFedFrom(entry)) return path.pose(entry, through);
  const TilePath feeder(grid, step(at, entry));
  const Facing feederEntry = feeder.entrySide(entry);
  if (!feeder.branches())
    return through >= 0 ? path.pose(entry, through) : feeder.pose(feederEntry, 1 + through);
  return between(feeder.pose(feederEntry, lastRest), path.pose(entry, firstRest), (through + firstRest) * 3);
}

float throughTile(float offset) { return (offset - tileStart) / unitsPerTile; }

void sightConveyor(const World& world, TilePos at, float tickFraction, std::vector<ItemSighting>& found) {
  const Tile& tile = world.grid[at];
  const Tick time = world.context.scheduler.lastTickRun();
  std::optional<TilePath> path;
  world.links.forEachItem(at, [&](const TileItem& each, const Link& link, int index) {
    const int step = link.queue.position(index, time + 1) - link.queue.position(index, time);
    const float through = throughTile(float(each.offset) + float(step) * tickFraction);
    if (tile.kind == MachineKind::Tunnel && (tile.tunnelExit ? through < 0.4F : through > 0.6F)) return;
    if (!path) path.emplace(world.grid, at);
    const Pose pose = poseOn(world.grid, *path, at, path->entrySide(each.cameFrom), through);
    found.push_back({each.item, pose.x, pose.y, pose.heading, !link.isAtRest(index, time),
                     index == 0 && link.frontInWork});
  });
}

/// Items leave an outtake the way of its belt, or else through the outer wall that they head for or pass.
Facing wayOut(const TileGrid& grid, TilePos at, Facing heading) {
  if (grid[at].hasBelt()) return grid[at].facing;
  for (const Facing side : {heading, leftOf(heading), rightOf(heading)})
    if (!grid.isIndoors(step(at, side))) return side;
  return heading;
}

void sightArrivals(const World& world, const Sink& sink, float tickFraction,
                   std::vector<ItemSighting>& found) {
  const TilePos at = sink.at();
  const Rates& rates = world.catalog->rates();
  for (const Sink::Arrival& arrival : sink.arrivals()) {
    if (arrival.item == noItem) continue;
    const Facing entry = opposite(arrival.heading);
    const int speed = world.grid[step(at, entry)].fast ? rates.fastBeltSpeed : rates.beltSpeed;
    const float age = float(world.context.scheduler.lastTickRun() - arrival.time) + tickFraction + 0.5F;
    const float through = throughTile(age * float(speed));
    const Facing leaves = wayOut(world.grid, at, arrival.heading);
    const bool reachesWall =
        world.grid[at].ground == Ground::Outtake && !world.grid.isIndoors(step(at, leaves));
    if (through > (reachesWall ? 1.0F : world.grid[at].ground == Ground::Outtake ? 0.55F : 0.25F)) continue;
    const Pose pose = poseOn(world.grid, TilePath(world.grid, at, leaves), at, entry, through);
    found.push_back({arrival.item, pose.x, pose.y, pose.heading, true});
  }
}

} // namespace

void Factory::findItems(TileRect area, float tickFraction, std::vector<ItemSighting>& found) const {
  area.clippedTo(bounds()).forEach([&](TilePos at) {
    const Tile& tile = world_->grid[at];
    if (tile.carries())
      sightConveyor(*world_, at, tickFraction, found);
    else if ((tile.ground == Ground::Outtake && !tile.closed) || tile.has(MachineKind::Storage))
      sightArrivals(*world_, static_cast<const Sink&>(*world_->stationAt(at)), tickFraction, found);
  });
}

} // namespace rush
