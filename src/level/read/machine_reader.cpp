#include "level/read/level_parts.h"
#include "level/xml/values.h"

#include <fmt/format.h>

namespace rush {
namespace {

std::vector<Placement> readBelts(const Element& element, MachineKind kind, Site& site) {
  const auto tiles = site.atOrPath(element);
  const auto lastFacing = element.choice<Facing>("facing");
  if (!tiles) return {};
  if (tiles->size() == 1 && !element.has("facing"))
    element.report(R"(a single belt is missing the attribute "facing"; add one like facing="east")", *tiles);
  std::vector<Placement> belts;
  belts.reserve(tiles->size());
  Facing facing = Facing::East;
  for (std::size_t index = 0; index < tiles->size(); ++index) {
    const TilePos at = (*tiles)[index];
    facing = index + 1 < tiles->size() ? facingToward(at, (*tiles)[index + 1]) : lastFacing.value_or(facing);
    belts.push_back({.kind = kind, .at = at, .facing = facing});
  }
  return belts;
}

bool aimTunnel(const Element& element, Placement& tunnel, TilePos exit, int longestGap) {
  const int span = tilesApart(tunnel.at, exit);
  std::string fault;
  if (span == 0)
    fault = "is the tunnel's own entrance; put the exit further along";
  else if (exit.x != tunnel.at.x && exit.y != tunnel.at.y)
    fault = "makes the tunnel diagonal; put the exit in the entrance's row or column";
  else if (span - 1 > longestGap)
    fault = fmt::format("makes the tunnel too long, with {} tiles between its ends; the most is {}", span - 1,
                        longestGap);
  if (!fault.empty()) element.reportValue("to", fault, {tunnel.at, exit});
  tunnel.facing = facingToward(tunnel.at, exit);
  tunnel.span = static_cast<std::uint8_t>(span);
  return fault.empty();
}

std::optional<ItemId> readProduct(const Element& element, MachineKind kind, const LevelParts& parts) {
  const auto product = parts.names.item(element, "makes");
  if (!product || parts.level.catalog->findRecipe(kind, *product) != nullptr) return product;
  if (!parts.names.hasBrokenRecipe(*product))
    element.reportValue("makes",
                        fmt::format(R"(has no recipe for the {0}; add a <recipe machine="{0}"> that )"
                                    "makes it to the <catalog>",
                                    machineId(kind)));
  return std::nullopt;
}

Way readWay(const Element& element, Element::Name attribute) {
  const auto index = element.choice<int>(attribute);
  return index ? static_cast<Way>(*index + 1) : Way::None;
}

Tuning readTuning(const Element& element, MachineKind kind) {
  if (!hasTuning(kind)) return {};
  return Tuning{readWay(element, kind == MachineKind::Switch ? "way" : "priority"),
                static_cast<std::uint16_t>(element.number("limit", 1, largestStorageLimit).value_or(0))}
      .suiting(kind);
}

void readStock(const Element& element, const Placement& storage, const LevelParts& parts) {
  const auto items = parts.names.items(element, "holds");
  const auto count = element.number("count", 1, limits::count);
  if (element.has("holds") != element.has("count"))
    element.report(R"(a stocked storage needs both holds and count, as in holds="log" count="10")");
  if (!items || !count) return;
  if (const std::int64_t total = *count * std::ssize(*items);
      storage.tuning.limit > 0 && total > storage.tuning.limit)
    element.reportValue(
        "count", fmt::format("puts {} items in a storage whose limit is {}; raise the limit, or hold less",
                             total, storage.tuning.limit));
  for (const ItemId item : *items) parts.level.floor.stocks.push_back({storage.at, {item, *count}});
}

/// One machine, or a path's belts, or none if they have no place on the floor.
std::vector<Placement> readPlacements(const Element& element, const LevelParts& parts) {
  const MachineKind kind = *findMachineKind(element.name());
  if (isBelt(kind)) return readBelts(element, kind, parts.site);

  const auto at = parts.site.tile(element, "at");
  const auto exit = parts.site.tile(element, "to");
  const auto item =
      assembles(kind) ? readProduct(element, kind, parts) : parts.names.item(element, itemAttributeOf(kind));
  Placement machine{.kind = kind, .item = item.value_or(noItem), .tuning = readTuning(element, kind)};
  machine.facing = element.choice<Facing>("facing").value_or(machine.facing);
  if (!at) return {};
  machine.at = *at;
  if (kind == MachineKind::Tunnel &&
      (!exit || !aimTunnel(element, machine, *exit, parts.level.catalog->rates().tunnelGap)))
    return {};
  bool onFloor = true;
  machine.forEachTile([&](TilePos tile) { onFloor = onFloor && parts.site.bounds().contains(tile); });
  if (onFloor) return {machine};
  element.reportValue("at",
                      "puts part of the silo off the floor; it needs a tile on each side of its middle");
  return {};
}

SolutionStep readWait(const Element& wait, const Level& level) {
  if ((wait.has("order") || wait.has("time")) == wait.has("event"))
    wait.report(
        wait.has("event")
            ? "this <wait> is for an event and for something else; write two"
            : R"(<wait> does not say what for; add an attribute like order="2", time="0:40" or event="storm")");
  if (wait.has("event")) return readEventWait(wait, level);
  if (wait.has("count")) wait.reportValue("count", "goes with event; leave it out");
  return {.kind = SolutionStep::Kind::Wait,
          .order = readOrderNumber(wait, level).value_or(0),
          .time = wait.time("time").value_or(0)};
}

SolutionStep readStep(const Element& element, const LevelParts& parts) {
  using Kind = SolutionStep::Kind;
  if (element.name() == "carry" || element.name() == "pass") return readHandStep(element, parts);
  if (element.name() == "flip")
    return {.kind = Kind::Flip,
            .at = parts.site.tile(element, "at").value_or(TilePos()),
            .way = readWay(element, "way")};
  if (element.name() == "wait") return readWait(element, parts.level);
  for (const auto& [name, kind] :
       {std::pair{"lift", Kind::Lift}, {"sweep", Kind::Sweep}, {"mend", Kind::Mend}, {"walk", Kind::Walk}})
    if (element.name() == name)
      return {.kind = kind, .at = parts.site.tile(element, "at").value_or(TilePos())};
  return {.kind = Kind::Place, .machines = readPlacements(element, parts)};
}

} // namespace

void readMachines(const Element& machines, const LevelParts& parts) {
  std::vector<TilePos> tiles;
  machines.forEachChild([&](const Element& element) {
    std::vector<Placement> placements = readPlacements(element, parts);
    const bool fixed = element.flag("fixed");
    if (placements.empty()) return;
    tiles.clear();
    for (Placement& placement : placements) {
      placement.fixed = fixed;
      placement.forEachTile([&](TilePos at) { tiles.push_back(at); });
    }
    const MachineKind kind = placements.front().kind;
    if (!parts.site.claim(element, tiles, isBelt(kind) ? Site::Use::Belt : Site::Use::Machine)) return;
    if (kind == MachineKind::Miner && !parts.site.has(tiles.front(), Site::Use::Deposit))
      return element.report(fmt::format("the miner on tile {} has no deposit under it; move it, or add a "
                                        "<deposit> there",
                                        tileText(tiles.front())),
                            tiles);
    if (kind == MachineKind::Storage) readStock(element, placements.front(), parts);
    parts.level.machines.insert(parts.level.machines.end(), placements.begin(), placements.end());
  });
}

void readSolution(const Element& solution, const LevelParts& parts) {
  solution.forEachChild([&](const Element& element) {
    SolutionStep step = readStep(element, parts);
    if (step.kind == SolutionStep::Kind::Place && step.machines.empty()) return;
    step.line = parts.level.places.steps.emplace_back(element.place()).line;
    parts.level.solution.push_back(std::move(step));
  });
}

} // namespace rush
