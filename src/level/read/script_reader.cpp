// <events> and <rush-hour>, and what stands on the floor for their sake: gates and forklifts.
#include "base/text.h"
#include "level/read/level_parts.h"
#include "level/xml/values.h"

#include <fmt/format.h>

#include <map>
#include <set>

namespace rush {
namespace {

/// As Element::time, but the shift's first moment is allowed too.
std::optional<Tick> readMoment(const Element& element, Element::Name attribute) {
  return parseTime(singleSpaced(element.verbatim(attribute).value_or(""))) == 0 ? 0 : element.time(attribute);
}

class EventsReader {
public:
  explicit EventsReader(const LevelParts& parts) : parts_(parts), level_(parts.level) {
    for (const IntakePlan& intake : level_.floor.intakes) grounds_[intake.at] = Ground::Intake;
    for (const OuttakePlan& outtake : level_.floor.outtakes) grounds_[outtake.at] = Ground::Outtake;
    for (const Rack& rack : level_.racks) grounds_[rack.at] = Ground::Rack;
    for (const Gate& gate : level_.script.gates)
      for (const TilePos at : gate.tiles) grounds_[at] = Ground::Gate;
  }

  void read(const Element& element) {
    if (level_.script.events.size() == limits::events)
      element.file().abandon(element.offset(),
                             fmt::format("there are too many events; the limit is {}", limits::events));
    When when{.id = element.text("id", limits::idCharacters).value_or(""), .place = element.place()};
    if (!when.id.empty() && !ids_.insert(when.id).second)
      element.reportValue("id", "is already another event's; choose another");
    readTrigger(element, when);
    readRepeats(element, when);
    element.forEachChild([&](const Element& child) {
      if (++effects_ > limits::effects)
        child.file().abandon(child.offset(),
                             fmt::format("the events do too many things; the limit is {}", limits::effects));
      when.effects.push_back(readEffect(child));
      when.effects.back().place = child.place();
    });
    if (when.effects.empty() && when.id.empty())
      element.report("this <when> does nothing; put an effect inside it, such as <say> or <ticket>");
    level_.script.events.push_back(std::move(when));
  }

private:
  void readTrigger(const Element& element, When& when) {
    const auto triggers = std::ranges::count_if(std::array{"time", "order", "delivered", "enters"},
                                                [&](Element::Name name) { return element.has(name); });
    if (triggers != 1)
      element.report(
          fmt::format("this <when> has {} trigger; give it one of time, order, delivered and enters",
                      triggers == 0 ? "no" : "more than one"));
    for (const auto& [part, whole] : {std::pair{"count", "delivered"}, {"to", "enters"}, {"until", "every"}})
      if (element.has(part) && !element.has(whole))
        element.reportValue(part, fmt::format("goes with {}; add that, or leave this out", whole));
    if (element.has("time") && element.has("after"))
      element.reportValue("after", "is for the other triggers; add it to the time");
    when.delay = readMoment(element, element.has("time") ? "time" : "after").value_or(0);
    if (element.has("order")) {
      when.trigger = When::Trigger::Order;
      when.order = readOrderNumber(element, level_).value_or(0);
    } else if (element.has("delivered")) {
      when.trigger = When::Trigger::Delivered;
      when.delivered = {parts_.names.item(element, "delivered").value_or(0),
                        element.number("count", 1, limits::count).value_or(1)};
    } else if (element.has("enters")) {
      when.trigger = When::Trigger::Enters;
      readArea(element, when);
    }
  }

  void readArea(const Element& element, When& when) const {
    const auto at = parts_.site.tile(element, "enters");
    const auto to = element.has("to") ? parts_.site.tile(element, "to") : at;
    if (!at || !to) return;
    if ((std::abs(at->x - to->x) + 1) * (std::abs(at->y - to->y) + 1) > limits::triggerTiles)
      return element.reportValue(
          "to", fmt::format("makes the area too large; the limit is {} tiles", limits::triggerTiles));
    when.area = TileRect::between(*at, *to);
  }

  static void readRepeats(const Element& element, When& when) {
    when.every = element.time("every");
    when.until = element.time("until").value_or(when.until);
    if (when.every && when.trigger != When::Trigger::Time && !element.has("after"))
      element.reportValue("every", R"(repeats only a timed event; give a time, or a delay like after="5")");
    if (when.until < when.delay) element.reportValue("until", "is before its first time; give a later one");
  }

  /// The tile, which is reported unless it has one of these grounds.
  std::optional<TilePos> target(const Element& element, Element::Name attribute,
                                std::initializer_list<Ground> grounds, std::string_view wanted) const {
    const auto at = parts_.site.tile(element, attribute);
    if (!at) return at;
    const auto found = grounds_.find(*at);
    if (found == grounds_.end() || std::ranges::find(grounds, found->second) == grounds.end())
      element.reportValue(attribute, fmt::format("names no {}; give the tile of one", wanted), {*at});
    return at;
  }

  Effect readEffect(const Element& element) const {
    using enum Effect::Kind;
    const std::string_view name = element.name();
    if (name == "supply") return readSupply(element);
    if (name == "break") return readBreak(element);
    if (name == "say") return readSpeech(element);
    if (name == "ticket") return readTicket(element);
    if (name == "power-cut") return {.kind = PowerCut, .time = element.time("time")};
    if (name == "stock")
      return {.kind = Stock,
              .at = target(element, "at", {Ground::Rack}, "rack"),
              .count = element.number("count", 1, limits::count).value_or(1)};
    return {.kind = name == "open" ? Open : Close,
            .at = target(element, "at", {Ground::Intake, Ground::Outtake, Ground::Gate},
                         "intake, outtake or gate")};
  }

  Effect readSupply(const Element& element) const {
    if (!element.has("item") && !element.has("every") && !element.has("count"))
      element.report("this <supply> changes nothing; give it an item, an every or a count");
    return {.kind = Effect::Kind::Supply,
            .at = target(element, "at", {Ground::Intake}, "intake"),
            .items = parts_.names.items(element, "item").value_or(std::vector<ItemId>()),
            .count = element.number("count", 1, limits::count),
            .time = element.time("every")};
  }

  Effect readBreak(const Element& element) const {
    if (element.has("at") == element.has("machine"))
      element.report(R"(<break> names its robot one way; give either at="3,4" or machine="slicer")");
    return {.kind = Effect::Kind::Break,
            .at = parts_.site.tile(element, "at"),
            .machine = element.machine("machine")};
  }

  Effect readSpeech(const Element& element) const {
    Effect effect{.kind = Effect::Kind::Say,
                  .at = parts_.site.tile(element, "at"),
                  .who = element.text("who", limits::idCharacters).value_or(""),
                  .text = element.prose()};
    if (effect.text.empty()) element.report("this <say> has no text; write what is said inside it");
    return effect;
  }

  Effect readTicket(const Element& element) const {
    const std::int64_t count = element.number("count", 1, limits::count).value_or(1);
    if (level_.rushHour && element.has("adds"))
      element.reportValue("adds", "cannot lengthen a rush hour; let the ticket pay instead");
    return {.kind = Effect::Kind::Ticket,
            .at = target(element, "door", {Ground::Outtake}, "outtake"),
            .items = parts_.names.items(element, "item").value_or(std::vector<ItemId>()),
            .count = count,
            .most = element.number("most", count, limits::count).value_or(count),
            .time = element.time("time"),
            .pay = element.number("pay", 0, limits::count).value_or(0),
            .adds = element.time("adds").value_or(0),
            .who = element.text("client", limits::idCharacters).value_or("")};
  }

  const LevelParts& parts_;
  Level& level_;
  std::map<TilePos, Ground> grounds_;
  std::set<std::string> ids_;
  std::size_t effects_ = 0;
};

void readRushHour(const Element& element, Level& level) {
  RushHour& rush = level.rushHour.emplace();
  rush.place = element.place();
  rush.length = element.time("time").value_or(1);
  rush.bronze = element.number("bronze", 1, limits::count).value_or(1);
  rush.silver = element.number("silver", rush.bronze, limits::count).value_or(rush.bronze);
  rush.gold = element.number("gold", rush.silver, limits::count).value_or(rush.silver);
  if (!level.orders.empty() || level.medals)
    element.report("a rush hour has tickets and medals of its own; remove the level's <order> and <medals>");
}

/// A rack may start empty only if something is brought to it.
void checkEmptyRacks(const Element& floor, const LevelParts& parts) {
  std::set<TilePos> stocked;
  for (const When& when : parts.level.script.events)
    for (const Effect& effect : when.effects)
      if (effect.kind == Effect::Kind::Stock && effect.at) stocked.insert(*effect.at);
  floor.forEachChild("rack", [&](const Element& rack) {
    const auto at = parseTiles(singleSpaced(rack.verbatim("at").value_or("")));
    if (at && startsEmpty(rack) && !stocked.contains(at->front()))
      rack.reportValue("count", "is out of range for a rack that no <stock> fills; write at least 1");
  });
}

} // namespace

bool startsOpen(const Element& door, bool usually) { return door.choice<bool>("open").value_or(usually); }

bool startsEmpty(const Element& rack) {
  return parseInteger(singleSpaced(rack.verbatim("count").value_or(""))) == 0;
}

void readGate(const Element& element, const LevelParts& parts) {
  std::vector<Gate>& gates = parts.level.script.gates;
  if (gates.size() == limits::gates)
    element.file().abandon(element.offset(),
                           fmt::format("there are too many gates; the limit is {}", limits::gates));
  const auto tiles = parts.site.atOrPath(element);
  const Ground ground = startsOpen(element, false) ? Ground::Gate : Ground::ShutGate;
  if (tiles && std::ssize(*tiles) > limits::gateTiles)
    return element.reportValue("path",
                               fmt::format("is too long; a gate has at most {} tiles", limits::gateTiles));
  if (!tiles || !parts.site.claim(element, *tiles, TileUse::Door)) return;
  // Nobody starts inside a gate.
  parts.site.claim(element, *tiles, TileUse::Start);
  for (const TilePos at : *tiles) parts.level.floor.solids.push_back({at, ground});
  gates.push_back({*tiles});
}

void readForklifts(const Element& floor, const LevelParts& parts) {
  std::vector<Forklift>& forklifts = parts.level.script.forklifts;
  std::set<TilePos> lanes;
  floor.forEachChild("forklift", [&](const Element& element) {
    if (forklifts.size() == limits::forklifts)
      element.file().abandon(element.offset(),
                             fmt::format("there are too many forklifts; the limit is {}", limits::forklifts));
    Forklift forklift;
    forklift.speed = element.speed("speed").value_or(forklift.speed);
    forklift.wait = readMoment(element, "wait").value_or(forklift.wait);
    const auto route = element.has("path") ? parts.site.atOrPath(element) : std::nullopt;
    if (!route) return;
    if (route->size() < 2) return element.reportValue("path", "goes nowhere; give at least two corners");
    // Routes may cross each other, and themselves.
    std::vector<TilePos> fresh;
    for (const TilePos at : *route)
      if (lanes.insert(at).second) fresh.push_back(at);
    if (!parts.site.claim(element, fresh, TileUse::Solid)) return;
    for (const TilePos at : fresh) parts.level.floor.solids.push_back({at, Ground::Lane});
    forklift.route = *route;
    forklifts.push_back(std::move(forklift));
  });
}

void readScript(const Element& root, const LevelParts& parts) {
  parts.level.script.seed = root.number("seed", 0, limits::count).value_or(0);
  if (const auto rush = root.child("rush-hour")) readRushHour(*rush, parts.level);
  if (const auto events = root.child("events")) {
    EventsReader reader(parts);
    events->forEachChild("when", [&](const Element& when) { reader.read(when); });
  }
  if (const auto floor = root.child("floor")) checkEmptyRacks(*floor, parts);
}

SolutionStep readEventWait(const Element& wait, const Level& level) {
  const std::vector<When>& events = level.script.events;
  const auto id = wait.text("event", limits::idCharacters);
  const auto found = id ? std::ranges::find(events, *id, &When::id) : events.end();
  const std::int64_t count = wait.number("count", 1, limits::count).value_or(1);
  if (id && found == events.end())
    wait.reportValue("event", "names no event; give a <when> that id");
  else if (id && count > 1 && !found->every)
    wait.reportValue("count", "is never reached, as that event fires once; leave it out");
  return {.kind = SolutionStep::Kind::WaitForEvent,
          .event = found == events.end() ? 0 : static_cast<std::size_t>(found - events.begin()),
          .firings = count};
}

} // namespace rush
