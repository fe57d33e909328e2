#include "game/play.h"

#include "sim/archive.h"

namespace rush {

std::shared_ptr<const Level> sharedLevel(std::string xml) {
  return std::make_shared<const Level>(goodLevel(std::move(xml)));
}

std::shared_ptr<const Level> testLevel(std::string_view floor, std::string_view rest) {
  const bool hasOrder = rest.find("<order") != std::string_view::npos;
  const std::string order =
      hasOrder ? "" : R"(<order time="10:00"><deliver item="rocket" count="1"/></order>)";
  return sharedLevel(levelWith(floor, order + std::string(rest)));
}

std::shared_ptr<const Level> sawLevel(std::string_view orders) {
  return testLevel(
      R"(<start at="4,6"/><intake at="0,3" item="log"/><outtake at="11,3"/><prop at="4,5" model="cone"/>
                      <rack at="2,7" machine="belt" count="16"/><rack at="6,7" machine="slicer" count="1"/>)",
      std::string(orders) +
          R"(<solution><slicer at="5,2" facing="south"/><belt path="0,3 11,3"/></solution>)");
}

void runTicks(Shift& shift, Tick ticks) {
  for (Tick tick = 0; tick < ticks; ++tick) shift.tick();
}

void runToEnd(Shift& shift) {
  for (Tick tick = 0; tick < 600 * ticksPerSecond && !shift.over(); ++tick) shift.tick();
}

std::string attempt(Shift& shift, const Action& action) {
  EventReader reader;
  reader.read(shift.events());
  const Verdict verdict = shift.perform(action);
  for (Tick tick = 0; tick < 600 * ticksPerSecond && shift.player(action.player).errand; ++tick) shift.tick();
  for (const Event& event : reader.read(shift.events()))
    if (event.kind == Event::Kind::Refused) return event.text;
  return shift.player(action.player).errand ? "the errand never ends" : verdict.reason;
}

void act(Shift& shift, const Action& action) { EXPECT_EQ(attempt(shift, action), ""); }

Action dragOver(const Shift& shift, const std::vector<TilePos>& corners) {
  return Action::build(shift.previewRun(corners));
}

void buildSawLine(Shift& shift) {
  act(shift, Action::take({6, 7}));
  act(shift, Action::turnHeld(quartersBetween(shift.player().slot.facing, Facing::South)));
  act(shift, Action::place({5, 2}));
  act(shift, Action::take({2, 7}));
  act(shift, dragOver(shift, {{0, 3}, {11, 3}}));
}

std::vector<std::string> layoutOf(const Shift& shift) {
  std::vector<std::string> lines;
  for (const Placement& machine : shift.factory().machinesIn(shift.factory().bounds())) {
    std::string line = fmt::format("{} {}", machineId(machine.kind), tileText(machine.at));
    if (hasFacing(machine.kind)) line += fmt::format(" {}", "NESW"[static_cast<int>(machine.facing)]);
    if (machine.span > 0) line += fmt::format("{}", machine.span);
    if (machine.item != noItem) line += " " + shift.factory().catalog().item(machine.item).id;
    lines.push_back(line);
  }
  return lines;
}

std::vector<Event> eventsOf(const Shift& shift, Event::Kind kind) {
  std::vector<Event> events;
  for (const Event& event : EventReader().read(shift.events()))
    if (event.kind == kind) events.push_back(event);
  return events;
}

std::string bytesOf(const Shift& shift) {
  Archive archive;
  shift.save(archive);
  return archive.takeBytes();
}

ItemId itemOf(const Shift& shift, std::string_view id) { return shift.factory().catalog().findItem(id); }

std::shared_ptr<const Level> busyLevel() {
  return testLevel(
      R"(<start at="5,4"/><intake at="0,3" item="log" every="0.5"/><outtake at="11,3"/><wall path="8,1 8,4"/>
    <deposit at="2,1" to="4,2" item="coal"/><worker at="6,2" facing="south" job="slicer"/>
    <person id="dot" path="2,5 4,5"><line>One.</line><line>Two.</line></person>
    <rack at="0,7" machine="belt" count="20"/><rack at="1,7" machine="belt" count="5"/>
    <rack at="2,7" machine="fast-belt" count="8"/><rack at="3,7" machine="slicer" count="2"/>
    <rack at="4,7" machine="arm" count="5" stack="2"/><rack at="5,7" machine="tunnel" count="3" stack="2"/>
    <rack at="6,7" machine="node" count="2" item="log"/><rack at="7,7" machine="silo" count="1"/>
    <rack at="8,7" machine="assembler" count="2"/><rack at="9,7" machine="miner" count="2"/>)",
      R"(<machines><belt path="0,3 3,3"/><switch at="4,3" facing="east"/><belt path="5,3 7,3"/>
      <storage at="4,4" limit="9" holds="log" count="4"/></machines>)");
}

Action randomAction(const Shift& shift, std::mt19937& random) {
  const auto below = [&](int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); };
  const TilePos at{below(shift.factory().width() + 1), below(shift.factory().height())};
  const auto item = static_cast<ItemId>(below(static_cast<int>(shift.factory().catalog().items().size())));
  const std::optional<TilePos> entrance = shift.player().slot.tunnelEntrance;
  switch (below(20)) {
  case 0: return Action::steer(static_cast<float>(below(3) - 1), static_cast<float>(at.x % 3 - 1));
  case 1:
  case 2: return Action::steer(0, 0);
  case 3: return Action::walkTo(at);
  case 4:
  case 5:
    return !shift.rules().ends ? Action::choose(static_cast<MachineKind>(below(16)))
                               : Action::take({below(10), 7});
  case 6: return below(2) == 0 ? Action::turnHeld() : Action::configureHeld(item);
  case 7:
  case 8:
  case 9: return Action::place(entrance ? step(*entrance, allFacings[below(4)], 2) : at);
  case 10: return dragOver(shift, {at, {below(12), at.y / 2}});
  case 11: return below(2) == 0 ? Action::startLaying(shift.player().tileAhead()) : Action::stopLaying();
  case 12: return Action::rotate(at);
  case 13:
    if (below(2) == 0) return Action::configure(at, item);
    return std::array{Action::tune(at, {Way::Left, 3}), Action::tuneHeld({Way::Right, 2}),
                      Action::flip({4, 3}), Action::talk({3, 5})}[below(4)];
  case 14: return Action::lift(at);
  case 15:
    if (!shift.rules().rebuildable || below(3) == 0) return Action::sweep(at);
    return Action::rebuild(below(2) == 0 ? FloorEdit::erase(TileRect::around(at, 2))
                                         : FloorEdit::deposit(TileRect::around(at, 1), item));
  case 16:
  case 17: return Action::undo();
  case 18: return Action::redo();
  default:
    return Action::sketch({{.kind = static_cast<MachineKind>(below(16)), .at = at, .facing = Facing::West}});
  }
}

} // namespace rush
