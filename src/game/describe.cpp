#include "game/describe.h"

#include "level/reader.h"

namespace rush {
namespace {

/// A pointer can aim beside the floor.
constexpr int farthestTile = 4 * largestFloorSide;

void describeClamped(Archive& archive, int& value, int farthest) {
  int stored = std::clamp(value, -farthest, farthest);
  archive.number(stored, -farthest, farthest);
  if (archive.reading()) value = stored;
}

void describeSource(Archive& archive, LevelSource& source) {
  std::string file = source.file.string();
  archive.text(file);
  source.file = file;
  archive.text(source.levelXml);
  archive.text(source.catalogXml);
}

bool hasOwnModels(const Level& level) {
  const auto ownModel = [](const auto& thing) { return thing.model.starts_with('/'); };
  const std::vector<Item>& items = level.catalog->items();
  return std::any_of(level.props.begin(), level.props.end(), ownModel) ||
         std::any_of(items.begin(), items.end(), ownModel);
}

} // namespace

void describeTick(Archive& archive, Tick& tick) { archive.number(tick, 0, lastTick + longestTime); }

void describeTile(Archive& archive, TilePos& tile) {
  describeClamped(archive, tile.x, farthestTile);
  describeClamped(archive, tile.y, farthestTile);
}

void describePoint(Archive& archive, Point& point) {
  describeClamped(archive, point.x, farthestTile * unitsPerTile);
  describeClamped(archive, point.y, farthestTile * unitsPerTile);
}

void describeFacing(Archive& archive, Facing& facing) { archive.number(facing, Facing::North, Facing::West); }

void describeKind(Archive& archive, MachineKind& kind) {
  archive.number(kind, MachineKind{}, static_cast<MachineKind>(machineKindCount - 1));
}

void describeItem(Archive& archive, ItemId& item, std::size_t items) {
  archive.number(item, 0, noItem);
  archive.require(item == noItem || item < items, "it names an item that does not exist");
}

void describeMachine(Archive& archive, Placement& machine, std::size_t items) {
  describeKind(archive, machine.kind);
  describeTile(archive, machine.at);
  describeFacing(archive, machine.facing);
  archive.number(machine.span, 0, 255);
  describeItem(archive, machine.item, items);
}

void describeMachines(Archive& archive, std::vector<Placement>& machines, std::size_t items) {
  archive.list(machines, [&](Placement& machine) { describeMachine(archive, machine, items); });
}

void describeAction(Archive& archive, Action& action, std::size_t items) {
  archive.number(action.verb, Action::Verb::Begin, Action::Verb::EraseSketch);
  describeTile(archive, action.at);
  describePoint(archive, action.direction);
  archive.number(action.quarters, 0, 3);
  describeKind(archive, action.kind);
  describeItem(archive, action.item, items);
  describeMachines(archive, action.machines, items);
}

void describeResult(Archive& archive, Result& result) {
  describeTick(archive, result.time);
  describeTick(archive, result.busy);
  archive.count(result.machines);
  archive.count(result.walked);
  archive.number(result.medal, Medal::None, Medal::Gold);
  archive.number(result.workerPosts, 0, largestFloorSide * largestFloorSide);
  archive.flag(result.safetyBadge);
}

void writeLevel(Archive& archive, const Level& level) {
  LevelSource source = level.source;
  // These files get shared, so they name the player's folders only when models lie there.
  source.file = hasOwnModels(level) ? std::filesystem::absolute(source.file) : source.file.filename();
  describeSource(archive, source);
}

std::shared_ptr<const Level> readLevel(Archive& archive) {
  LevelSource source;
  describeSource(archive, source);
  LevelReading reading = readEmbeddedLevel(std::move(source));
  if (!reading.level) throw DamagedState(reading.problems.front().text());
  return std::make_shared<const Level>(std::move(*reading.level));
}

} // namespace rush
