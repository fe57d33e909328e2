#include "game/describe.h"

#include "level/read/reader.h"
#include "sim/state_archive.h"

namespace rush {
namespace {

/// A pointer can aim beside the floor.
constexpr int farthestTile = 4 * largestFloorSide;

void describeClamped(Archive& archive, int& value, int farthest) {
  int stored = std::clamp(value, -farthest, farthest);
  archive.number(stored, -farthest, farthest);
  if (archive.reading()) value = stored;
}

void describeEdit(Archive& archive, FloorEdit& edit, std::size_t items) {
  archive.number(edit.kind, FloorEdit::Kind::Erase, FloorEdit::Kind::SetPower);
  describeTile(archive, edit.area.first);
  describeTile(archive, edit.area.last);
  describeTileState(archive, edit.brush, items);
  describeBlueprint(archive, edit.blueprint, items);
  archive.flag(edit.powerMatters);
  archive.flag(edit.continuesStroke);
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

void describeTuning(Archive& archive, Tuning& tuning) {
  if (archive.format() >= 2) sim::describeTuning(archive, tuning);
}

void describeItem(Archive& archive, ItemId& item, std::size_t items) {
  archive.number(item, 0, noItem);
  archive.require(item == noItem || item < items, "it names an item that does not exist");
}

void describeRealItem(Archive& archive, ItemId& item, std::size_t items) {
  describeItem(archive, item, items);
  archive.require(item != noItem, "an item is missing");
}

void describeMachine(Archive& archive, Placement& machine, std::size_t items) {
  describeKind(archive, machine.kind);
  describeTile(archive, machine.at);
  describeFacing(archive, machine.facing);
  archive.number(machine.span, 0, 255);
  describeItem(archive, machine.item, items);
  if (hasTuning(machine.kind)) describeTuning(archive, machine.tuning);
}

void describeMachines(Archive& archive, std::vector<Placement>& machines, std::size_t items) {
  archive.list(machines, [&](Placement& machine) { describeMachine(archive, machine, items); });
}

void describeTileState(Archive& archive, TileState& tile, std::size_t items) {
  const auto describeItems = [&](std::vector<ItemId>& list) {
    archive.list(list, [&](ItemId& item) { describeRealItem(archive, item, items); });
  };
  describeTile(archive, tile.at);
  archive.number(tile.ground, Ground::Floor, lastGround);
  archive.require(!tile.isFurniture(), "it holds what only a level can");
  describeItem(archive, tile.deposit, items);
  if (tile.ground == Ground::Outtake) describeItems(tile.outtake.accepts);
  if (tile.ground == Ground::Intake) {
    describeItems(tile.intake.items);
    archive.number(tile.intake.every, 1, longestTime);
    archive.optional(tile.intake.count, [&](std::int64_t& count) { archive.count(count); });
  }
  tile = tile.movedTo(tile.at);
}

void describeBlueprint(Archive& archive, Blueprint& blueprint, std::size_t items) {
  archive.number(blueprint.width, 1, largestFloorSide);
  archive.number(blueprint.height, 1, largestFloorSide);
  describeMachines(archive, blueprint.machines, items);
  archive.list(blueprint.tiles, [&](TileState& tile) { describeTileState(archive, tile, items); });
}

void describeAction(Archive& archive, Action& action, std::size_t items) {
  archive.number(action.verb, Action::Verb::Begin, Action::lastVerb);
  if (archive.format() >= 2) archive.number(action.player, 0, mostPlayers - 1);
  describeTile(archive, action.at);
  describePoint(archive, action.direction);
  archive.number(action.number, 0, Action::fastestSpeed);
  describeKind(archive, action.kind);
  describeItem(archive, action.item, items);
  describeMachines(archive, action.machines, items);
  describeTuning(archive, action.tuning);
  if (action.verb != Action::Verb::Edit) return;
  FloorEdit edit = action.edit ? *action.edit : FloorEdit{};
  describeEdit(archive, edit, items);
  if (archive.reading()) action.edit = std::make_shared<FloorEdit>(std::move(edit));
}

void describeResult(Archive& archive, Result& result) {
  describeTick(archive, result.time);
  describeTick(archive, result.busy);
  archive.count(result.machines);
  archive.count(result.walked);
  archive.number(result.medal, Medal::None, Medal::Gold);
  archive.number(result.workerPosts, 0, largestFloorSide * largestFloorSide);
  archive.flag(result.safetyBadge);
  if (archive.format() < 2) return;
  for (std::int64_t* count : {&result.earnings, &result.ticketsFilled, &result.ticketsMissed})
    archive.count(*count);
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
