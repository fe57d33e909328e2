#include "view/scene/chunks.h"

#include "view/gpu/compositor.h"
#include "view/hall/hall.h"
#include "view/scene/standing.h"

namespace rush::view {
namespace {

constexpr std::size_t mostKept = 48;
// In a tile's look, these bits stand for things that reach far beyond the tile.
constexpr std::uint64_t siloBits = 0x3;
constexpr std::uint64_t doorBits = 0xffffc;

TilePos chunkOf(TilePos at) { return {at.x / Factory::chunkSide, at.y / Factory::chunkSide}; }

/// All that may be painted for these tiles. The yard and its docks lie outside those at the edge.
Bounds reachOf(const TileRect& tiles, float margin, float height) {
  return {spotOf(tiles.first, -plinthDepth) - Vec3(margin, 0, margin),
          spotOf(tiles.last, height) + Vec3(margin, 0, margin)};
}

/// A chunk's walls, belts and fittings join up with its neighbours'.
std::uint32_t revisionAround(const Factory& factory, TilePos key) {
  std::uint32_t latest = 0;
  TileRect::around(key, 1).clippedTo({{}, chunkOf(factory.bounds().last)}).forEach([&](TilePos each) {
    latest = std::max(latest, factory.chunkRevision(each.x, each.y));
  });
  return latest;
}

int stockOf(const Shift& shift, const std::vector<TilePos>& racks) {
  unsigned stock = 0;
  for (const TilePos at : racks)
    if (const Rack* rack = shift.stock().rackAt(at)) stock = stock * 5 + shownStock(*rack);
  return static_cast<int>(stock);
}

} // namespace

void Chunks::adopt(const Level& level) {
  for (auto& [key, chunk] : chunks_) chunk.stale = true;
  landings_.clear();
  props_.clear();
  for (const Prop& prop : level.props)
    if (!prop.loose) props_[prop.at] = &prop;
  signs_.clear();
  for (const Sign& sign : level.cast.signs) signs_[sign.at] = sign.facing;
}

std::vector<PixelRect> Chunks::update(const Moment& moment, const TileRect& nearby) {
  std::erase_if(landings_, [&](const auto& landing) {
    if (moment.realTime < landing.second.since + landingSeconds) return false;
    markStale(landing.first);
    return true;
  });

  std::vector<PixelRect> changed;
  inView_.clear();
  const TileRect tiles = nearby.clippedTo(moment.factory.bounds());
  const PixelRect kept = moment.view.grown(2 * Compositor::margin);
  TileRect{chunkOf(tiles.first), chunkOf(tiles.last)}.forEach([&](TilePos key) {
    const TileRect area = TileRect{
        {key.x * Factory::chunkSide, key.y * Factory::chunkSide},
        {key.x * Factory::chunkSide + Factory::chunkSide - 1,
         key.y * Factory::chunkSide + Factory::chunkSide -
             1}}.clippedTo(moment.factory.bounds());
    const bool atEdge = moment.shaped || key.x == 0 || key.y == 0 ||
                        !moment.factory.bounds().contains({area.last.x + 1, area.last.y + 1});
    if (!moment.eye.cover(reachOf(area, atEdge ? yardReach + 2 : 2, 4)).touches(kept)) return;
    Chunk& chunk = chunks_.try_emplace(key, stage_).first->second;
    chunk.area = area;
    refresh(moment, key, chunk, changed);
    inView_.push_back(&chunk);
  });
  if (chunks_.size() > inView_.size() + mostKept)
    std::erase_if(chunks_, [&](const auto& entry) {
      return std::find(inView_.begin(), inView_.end(), &entry.second) == inView_.end();
    });
  return changed;
}

void Chunks::refresh(const Moment& moment, TilePos key, Chunk& chunk, std::vector<PixelRect>& changed) {
  if (chunk.trucksParked != moment.trucksParked && !chunk.tileLooks.empty()) {
    paintOutside(moment, chunk);
    for (const TilePos door : chunk.doors)
      if (const auto bay = truckBay(moment.factory, door))
        changed.push_back(moment.eye.cover({{-2.4F, -plinthDepth, -4.8F}, {2.4F, 1.5F, 1.7F}}, *bay));
  }
  const std::uint32_t revision = revisionAround(moment.factory, key);
  if (!chunk.stale && revision == chunk.revision && stockOf(moment.shift, chunk.racks) == chunk.stock) return;

  std::vector<std::uint64_t> looks;
  bool doorsChanged = false;
  const std::size_t changedBefore = changed.size();
  chunk.area.forEach([&](TilePos at) {
    const std::size_t index = looks.size();
    looks.push_back(lookOf(moment, at));
    const std::uint64_t difference = chunk.tileLooks.empty() ? 0 : looks[index] ^ chunk.tileLooks[index];
    if (difference == 0) return;
    doorsChanged = doorsChanged || (difference & doorBits) != 0;
    changed.push_back(moment.eye.cover((difference & doorBits) != 0   ? reachOf({at, at}, yardReach + 2, 4)
                                       : (difference & siloBits) != 0 ? reachOf({at, at}, 4, 4)
                                                                      : reachOf({at, at}, 1.8F, 2.2F)));
  });
  if (chunk.tileLooks.empty() || changed.size() > changedBefore) paint(moment, chunk);
  if (chunk.tileLooks.empty() || doorsChanged) paintOutside(moment, chunk);
  chunk.tileLooks = std::move(looks);
  chunk.revision = revision;
  chunk.stock = stockOf(moment.shift, chunk.racks);
  chunk.stale = false;
}

std::uint64_t Chunks::lookOf(const Moment& moment, TilePos at) const {
  const Factory& factory = moment.factory;
  const Ground ground = factory.groundAt(at);
  const std::optional<Placement> machine = factory.machineAt(at);
  std::uint64_t look = 0;
  const auto mix = [&look](auto value) {
    look = (look ^ static_cast<std::uint64_t>(value)) * 0x100000001b3U + 1;
  };
  mix(ground);
  mix(factory.depositAt(at));
  if (ground == Ground::Lane)
    for (const Facing side : allFacings) mix(factory.groundAt(step(at, side)));
  if (ground == Ground::Wall || factory.depositAt(at) != noItem)
    TileRect::around(at, 2).forEach([&](TilePos near) {
      mix(factory.groundAt(near) == Ground::Wall);
      mix(factory.depositAt(near));
    });
  if (const Rack* rack = ground == Ground::Rack ? moment.shift.stock().rackAt(at) : nullptr)
    for (const int value : {shownStock(*rack), static_cast<int>(rack->machine), static_cast<int>(rack->item)})
      mix(value);
  const auto prop = ground == Ground::Prop ? props_.find(at) : props_.end();
  if (prop != props_.end()) {
    mix(std::hash<std::string>()(prop->second->model));
    mix(prop->second->facing);
  }
  if (ground == Ground::Prop && signs_.contains(at)) mix(signs_.at(at));
  if (machine) {
    const ConveyorShape shape = factory.shapeAt(at);
    for (const int value : std::initializer_list<int>{
             static_cast<int>(machine->kind), static_cast<int>(machine->facing), machine->at.x, machine->at.y,
             machine->span, machine->item, static_cast<int>(machine->job), machine->fixed, shape.inputs,
             shape.outputs, shape.wrongWay, static_cast<int>(machine->tuning.way),
             landings_.contains(machine->at)})
      mix(value);
  }
  // A door keeps the wall beside it free of fittings, and the land beside its road free of trees.
  std::uint64_t doors = 0;
  if (!TileRect{{1, 1}, {factory.width() - 2, factory.height() - 2}}.contains(at))
    TileRect::around(at, 5).forEach([&](TilePos near) {
      doors = doors * 31 + (doorSide(factory, near) ? static_cast<unsigned>(factory.groundAt(near)) : 0);
    });
  const bool silo = machine && machine->kind == MachineKind::Silo;
  return look << 20 | (doors << 2 & doorBits) | (silo ? (landings_.contains(machine->at) ? 3U : 1U) : 0U);
}

void Chunks::paintOutside(const Moment& moment, Chunk& chunk) {
  chunk.yard.begin(moment.eye, moment.detailed);
  paintYard({moment, chunk.yard, chunk.area, chunk.fixtures});
  chunk.yard.end();
  chunk.trucksParked = moment.trucksParked;
}

void Chunks::paint(const Moment& moment, Chunk& chunk) const {
  chunk.fixtures.clear();
  chunk.conveyors.clear();
  chunk.machines.clear();
  chunk.doors.clear();
  chunk.racks.clear();
  chunk.drawing.begin(moment.eye, moment.detailed);
  const StillLife still{moment, chunk.drawing, chunk.area, chunk.fixtures};
  paintFloor(still);
  paintWalls(still);
  paintDoors(still);
  chunk.area.forEach([&](TilePos at) {
    const Ground ground = moment.factory.groundAt(at);
    if (ground == Ground::Intake || ground == Ground::Outtake) chunk.doors.push_back(at);
    if (const Rack* rack = ground == Ground::Rack ? moment.shift.stock().rackAt(at) : nullptr) {
      chunk.racks.push_back(at);
      paintRack(still, *rack);
    }
    if (const auto prop = props_.find(at); ground == Ground::Prop && prop != props_.end())
      paintProp(still, *prop->second);
    if (ground == Ground::Lane) paintLane(still, at);
    if (ground == Ground::Prop && signs_.contains(at)) paintSign(still, at, signs_.at(at));
    paintBenchOrCounter(still, at);

    const std::optional<Placement> machine = moment.factory.machineAt(at);
    if (!machine) return;
    const bool standing = !landings_.contains(machine->at);
    if (isBeltOrTunnel(machine->kind)) {
      chunk.conveyors.push_back({at, *machine, moment.factory.shapeAt(at)});
      if (standing) paintConveyor(still, chunk.conveyors.back());
    } else if (machine->at == at) {
      chunk.machines.push_back(*machine);
      if (standing) paintMachine(still, *machine);
    }
  });
  chunk.drawing.end();
}

void Chunks::redrawAll() {
  for (auto& [key, chunk] : chunks_) {
    chunk.tileLooks.clear();
    chunk.stale = true;
  }
}

void Chunks::clear() {
  inView_.clear();
  chunks_.clear();
}

void Chunks::markStale(TilePos at) {
  // A tunnel's exit may lie in the next chunk.
  TileRect::around(chunkOf(at), 1).forEach([&](TilePos key) {
    if (const auto chunk = chunks_.find(key); chunk != chunks_.end()) chunk->second.stale = true;
  });
}

void Chunks::land(TilePos at, const Vec3& from, double realTime) {
  landings_[at] = {from, realTime};
  markStale(at);
}

std::optional<Transform> Chunks::landingPose(TilePos at, double realTime) const {
  const auto landing = landings_.find(at);
  if (landing == landings_.end()) return std::nullopt;
  const auto age = static_cast<float>(realTime - landing->second.since);
  if (const float flown = age / flightSeconds; flown < 1) {
    const Vec3 start = landing->second.from - spotOf(at);
    const float size = start.x == 0 && start.z == 0 ? 1 : 0.7F + 0.3F * flown;
    return Transform::getTrans(start * Vec3(1 - flown, 1 - flown * flown, 1 - flown)) *
           Transform::getScale(Vec3(size)) * squashed(-0.15F);
  }
  const float rest = ramp(age, landingSeconds, flightSeconds);
  return squashed(0.34F * rest * rest * std::cos((age - flightSeconds) * 24));
}

} // namespace rush::view
