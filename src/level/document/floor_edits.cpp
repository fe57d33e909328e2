#include "level/document/floor_edits.h"

#include "base/text.h"
#include "level/document/hand_tags.h"
#include "level/document/map_edits.h"
#include "level/limits.h"
#include "level/map_signs.h"
#include "level/read/reader.h"
#include "level/xml/values.h"
#include "sim/tile_use.h"

#include <fmt/format.h>

#include <functional>
#include <set>

namespace rush {
namespace {

using TileTest = std::function<bool(TilePos)>;

std::string nameOf(Way way) { return std::string(wayNames[static_cast<std::size_t>(way) - 1]); }

TileUse useOf(const NewTag& tag) {
  const std::string& name = tag.name;
  if (name == "wall" || name == "map" || isLand(tag)) return TileUse::Wall;
  if (name == "gate") return TileUse::Door;
  if (name == "forklift") return TileUse::Solid;
  if (name == "intake" || name == "outtake") return TileUse::Door;
  if (name == "deposit") return TileUse::Deposit;
  if (name == "start") return TileUse::Start;
  if (const auto kind = findMachineKind(name)) return isBelt(*kind) ? TileUse::Belt : TileUse::Machine;
  const std::string* model = tag.value("model");
  const std::vector<std::string>& looseProps = builtInNames().looseProps;
  const bool loose =
      model != nullptr && std::ranges::find(looseProps, caseFolded(*model)) != looseProps.end();
  return loose ? TileUse::LooseProp : TileUse::Solid;
}

/// Sets the attributes that place a row of tiles, whose last one faces `facing` if it is a belt.
void setRun(NewTag& tag, std::span<const TilePos> tiles, std::optional<Facing> facing) {
  const bool single = tiles.size() == 1;
  tag.set("at", std::nullopt).set("path", std::nullopt);
  tag.attributes.insert(tag.attributes.begin(), {single ? "at" : "path", pathText(cornersOf(tiles))});
  if (!facing) return;
  const bool implied = !single && facingToward(tiles[tiles.size() - 2], tiles.back()) == facing;
  tag.set("facing",
          implied ? std::nullopt : std::optional(std::string(facingNames[static_cast<int>(*facing)])));
}

std::vector<NewTag> restOfPath(const NewTag& path, std::span<const TilePos> tiles, const TileTest& goes) {
  std::vector<NewTag> pieces;
  for (auto begin = tiles.begin(); (begin = std::find_if_not(begin, tiles.end(), goes)) != tiles.end();) {
    const auto end = std::find_if(begin, tiles.end(), goes);
    std::optional<Facing> facing;
    const bool belts = findMachineKind(path.name).has_value();
    if (belts && end != tiles.end())
      facing = facingToward(end[-1], *end);
    else if (belts && path.value("facing") == nullptr)
      facing = facingToward(end[-2], end[-1]);
    setRun(pieces.emplace_back(path), {begin, end}, facing);
    begin = end;
  }
  return pieces;
}

/// As rectangles: each row's stretches, joined to equal ones above.
std::vector<NewTag> restOfDeposit(const NewTag& deposit, std::span<const TilePos> tiles,
                                  const TileTest& goes) {
  std::vector<TileRect> rows;
  for (const TilePos at : tiles) {
    if (goes(at)) continue;
    if (rows.empty() || rows.back().last != step(at, Facing::West)) rows.push_back({at, at});
    rows.back().last = at;
  }
  std::ranges::stable_sort(rows, {}, [](const TileRect& row) { return std::pair(row.first.x, row.last.x); });
  std::vector<NewTag> pieces;
  for (auto row = rows.begin(); row != rows.end();) {
    TileRect area = *row;
    while (++row != rows.end() && row->first.x == area.first.x && row->last == step(area.last, Facing::South))
      area.last = row->last;
    pieces.emplace_back(deposit).set("at", tileText(area.first));
    pieces.back().set("to", area.first == area.last ? std::nullopt : std::optional(tileText(area.last)));
  }
  return pieces;
}

/// Takes a thing off the tiles that pass the test.
void cut(DocumentEdit& edit, const Tag& tag, const TileTest& goes) {
  if (tag.name == "map") {
    for (const MapCell& wall : wallsOfMap(edit.document(), tag))
      if (goes(wall.at)) edit.splice({wall.offset, wall.offset + 1}, ".");
    return;
  }
  const NewTag whole = copyOf(edit.document(), tag);
  const std::vector<TilePos> tiles = tilesOf(whole);
  if (std::ranges::none_of(tiles, goes)) return;
  // Somebody who loses their place keeps their name and lines, which others may need.
  if (tag.name == "person") {
    for (const char* place : {"at", "path"}) edit.set(tag, place, std::nullopt);
    return;
  }
  std::vector<NewTag> pieces;
  if (tag.name == "deposit")
    pieces = restOfDeposit(whole, tiles, goes);
  else if (whole.value("path") != nullptr)
    pieces = restOfPath(whole, tiles, goes);
  edit.remove(tag);
  for (const NewTag& piece : pieces) edit.addAfter(tag, piece);
}

/// Where a door of the `old` floor is, once its wall has moved to the edge of `area`.
TilePos withItsWall(TilePos at, TileRect old, TileRect area) {
  for (int TilePos::*axis : {&TilePos::x, &TilePos::y})
    for (TilePos TileRect::*side : {&TileRect::first, &TileRect::last})
      if (at.*axis == old.*side.*axis) {
        at.*axis = area.*side.*axis;
        return at;
      }
  return at;
}

/// Each with the tile that it goes to.
std::map<const Tag*, TilePos> doorsThatMove(const Document& document, TileRect old, TileRect area) {
  std::set<TilePos> blocked;
  std::vector<std::pair<const Tag*, TilePos>> doors;
  for (const Tag* tag : tagsIn(document, Layer::Start)) {
    const TileUse use = useOf(copyOf(document, *tag));
    if ((rivalsOf(TileUse::Door) & bitOf(use)) == 0 || tag->name == "person") continue;
    const std::vector<TilePos> tiles = tilesOf(document, *tag);
    blocked.insert(tiles.begin(), tiles.end());
    if (use == TileUse::Door && tiles.size() == 1) doors.emplace_back(tag, tiles[0]);
  }
  std::map<const Tag*, TilePos> moves;
  for (const auto& [door, at] : doors)
    if (const TilePos to = withItsWall(at, old, area); area.contains(to) && blocked.insert(to).second)
      moves[door] = to;
  return moves;
}

/// Takes off all that lies outside `area`, and leaves the rest where it is.
void cutTo(Document& document, TileRect area, const std::map<const Tag*, TilePos>& movingDoors) {
  const TileTest outside = [&](TilePos at) { return !area.contains(at); };
  DocumentEdit edit(document);
  for (const Layer layer : {Layer::Start, Layer::Solution})
    for (const Tag* tag : tagsIn(document, layer)) {
      if (tag->name == "map")
        resizeMap(edit, *tag, area);
      else if (!movingDoors.contains(tag))
        cut(edit, *tag, outside);
    }
  for (const Tag* tag : document.root().children)
    if (tag->name == "hint" && std::ranges::any_of(tilesOf(document, *tag), outside))
      edit.set(*tag, "at", std::nullopt);
  edit.commit();
}

/// For each tile that things are put on, the uses that cannot share it with them.
using Rivals = std::map<TilePos, std::uint8_t>;

Rivals rivalsByTile(const std::vector<NewTag>& tags) {
  Rivals rivals;
  for (const NewTag& tag : tags)
    if (tag.name != "lift" && tag.name != "sweep" && tag.name != "flip" && tag.name != "mend" &&
        tag.name != "walk" && tag.name != "person")
      for (const TilePos at : tilesOf(tag)) rivals[at] |= rivalsOf(useOf(tag));
  return rivals;
}

bool ousts(const Rivals& rivals, TilePos at, TileUse use) {
  const auto found = rivals.find(at);
  return found != rivals.end() && (found->second & bitOf(use)) != 0;
}

/// Notes the sign for each tile of a wall or of land that the map has room for. False for anything else.
bool fitsInMap(const Document& document, const MapRows& rows, const NewTag& tag,
               std::map<TilePos, char>& drawn) {
  if (tag.name != "wall" && !isLand(tag)) return false;
  const std::vector<TilePos> tiles = tilesOf(tag);
  const auto hasCell = [&](TilePos at) {
    return at.y < std::ssize(rows) && at.x < std::ssize(rows[at.y]) &&
           groundOfSign(document.text()[rows[at.y][at.x]]);
  };
  if (!isLand(tag) && (tiles.empty() || !std::ranges::all_of(tiles, hasCell))) return false;
  for (const TilePos at : tiles)
    if (hasCell(at)) drawn[at] = std::ranges::find(mapSigns, tag.name, &MapSign::name)->sign;
  return true;
}

TileRect floorOf(const Document& document, const Tag& floor) {
  const auto lastOf = [&](std::string_view side) {
    return static_cast<int>(std::clamp<std::int64_t>(
        parseInteger(document.value(floor, side).value_or("")).value_or(0) - 1, 0, largestFloorSide));
  };
  return {{0, 0}, {lastOf("width"), lastOf("height")}};
}

void addMapIfNone(Document& document) {
  const Tag* floor = document.root().child("floor");
  if (floor == nullptr || floor->child("map") != nullptr) return;
  const TilePos last = floorOf(document, *floor).last;
  const std::vector<std::string> rows(last.y + 1, std::string(last.x + 1, '.'));
  DocumentEdit edit(document);
  edit.add(*floor, {.name = "map", .text = fmt::format("{}", fmt::join(rows, "\n"))});
  edit.commit();
}

/// A new start takes the place of the one with that index, if there are so many.
void putAtStart(DocumentEdit& edit, const std::vector<NewTag>& tags, std::size_t startReplaced = 0) {
  const Document& document = edit.document();
  const Tag* floor = document.root().child("floor");
  const Tag* map = floor != nullptr ? floor->child("map") : nullptr;
  const MapRows rows = map != nullptr ? rowsOfMap(document, *map) : MapRows();
  const Tag* oldStart = nullptr;
  if (floor != nullptr && std::ranges::find(tags, "start", &NewTag::name) != tags.end())
    for (const Tag* child : floor->children)
      if (child->name == "start" && startReplaced-- == 0) oldStart = child;
  std::map<TilePos, char> drawn;
  for (const NewTag& tag : tags)
    // It keeps its place among the starts, which says whose it is.
    if (oldStart != nullptr && tag.name == "start")
      edit.set(*oldStart, "at", *tag.value("at"));
    else if (!fitsInMap(document, rows, tag, drawn))
      edit.addToSection(levelGrammar().child("floor")->child(tag.name) != nullptr ? "floor" : "machines",
                        tag);
  for (const auto& [at, sign] : drawn) edit.splice({rows[at.y][at.x], rows[at.y][at.x] + 1}, {sign});

  const Rivals rivals = rivalsByTile(tags);
  const bool solids = std::ranges::any_of(
      tags, [](const NewTag& tag) { return useOf(tag) == TileUse::Wall || useOf(tag) == TileUse::Solid; });
  for (const Tag* other : tagsIn(document, Layer::Start)) {
    const TileUse use = useOf(copyOf(document, *other));
    cut(edit, *other, [&](TilePos at) {
      if (drawn.contains(at) && use == TileUse::Wall) return other != map && drawn.at(at) != '#';
      // A person shares a tile with anything but what is solid.
      if (other->name == "person") return drawn.contains(at) || (solids && rivals.contains(at));
      return other != oldStart && ousts(rivals, at, use);
    });
  }
}

/// Goes back through the steps, and replaces what would still be standing.
void putInSolution(DocumentEdit& edit, const std::vector<NewTag>& tags) {
  const Document& document = edit.document();
  const Rivals rivals = rivalsByTile(tags);
  const bool belts = std::ranges::all_of(tags, [](const NewTag& tag) { return useOf(tag) == TileUse::Belt; });
  std::set<TilePos> lifted;
  bool earlierOrder = false;
  const Tag* replaced = nullptr;
  for (const Tag* step : tagsIn(document, Layer::Solution)) {
    earlierOrder |= step->name == "wait";
    const std::vector<TilePos> tiles = tilesOf(document, *step);
    if (step->name == "lift") lifted.insert(tiles.begin(), tiles.end());
    if (!findMachineKind(step->name)) continue;
    const TileUse use = useOf(copyOf(document, *step));
    // A belt over that of an earlier order turns it for the later one.
    if (use == TileUse::Belt && belts && earlierOrder) continue;
    const auto isLifted = [&](TilePos at) { return lifted.contains(at); };
    if (use != TileUse::Belt && std::ranges::any_of(tiles, isLifted)) continue;
    const TileTest goes = [&](TilePos at) { return ousts(rivals, at, use) && !isLifted(at); };
    if (replaced == nullptr && std::ranges::any_of(tiles, goes)) replaced = step;
    cut(edit, *step, goes);
  }
  // What is on one tile keeps the turn of what it replaces.
  if (replaced != nullptr && tags.size() == 1 && rivals.size() == 1)
    return edit.addAfter(*replaced, tags.front());
  for (const NewTag& tag : tags) edit.addToSection("solution", tag);
}

/// Of a door, or of the door that an effect is about.
std::vector<TilePos> doorTilesOf(const NewTag& tag) {
  if (const std::string* door = tag.value("door")) return tilesOf(NewTag{tag.name, {{"at", *door}}});
  const bool effect = tag.name == "supply" || tag.name == "open" || tag.name == "close";
  return effect || useOf(tag) == TileUse::Door ? tilesOf(tag) : std::vector<TilePos>();
}

NewTag eventWaitTag(const Document& document, const SolutionStep& step) {
  const Tag& when = *document.root().child("events")->children.at(step.event);
  NewTag tag{"wait", {{"event", document.value(when, "id").value_or("")}}};
  if (step.firings > 1) tag.set("count", std::to_string(step.firings));
  return tag;
}

/// An attribute that names items.
struct ItemUse {
  const Tag* tag;
  std::string attribute;
  std::string value;
};

std::vector<ItemUse> usesOfItem(const Document& document, const std::string& foldedId) {
  std::vector<ItemUse> uses;
  for (const Tag& tag : document.tags())
    for (const Tag::Attribute& attribute : tag.attributes) {
      const AttributeRule* rule = tag.rule != nullptr ? tag.rule->attribute(attribute.name) : nullptr;
      if (rule == nullptr || (rule->type != ValueType::Item && rule->type != ValueType::Items) ||
          tag.attribute(attribute.name) != &attribute)
        continue;
      std::string value = singleSpaced(*document.value(tag, attribute.name));
      if (std::ranges::count(splitWords(value), foldedId, caseFolded) > 0)
        uses.push_back({&tag, attribute.name, std::move(value)});
    }
  return uses;
}

} // namespace

void put(Document& document, Layer layer, const std::vector<NewTag>& tags) {
  document.inOneStep([&] {
    if (std::ranges::any_of(tags, isLand)) addMapIfNone(document);
    DocumentEdit edit(document);
    if (layer == Layer::Start)
      putAtStart(edit, tags);
    else
      putInSolution(edit, tags);
    edit.commit();
  });
}

void addStart(Document& document, TilePos at) {
  DocumentEdit edit(document);
  putAtStart(edit, {{"start", {{"at", tileText(at)}}}}, limits::crew - 1);
  edit.commit();
}

void erase(Document& document, Layer layer, TileRect area) {
  DocumentEdit edit(document);
  // Walls may lie on each other, and go together.
  std::map<TilePos, bool> erasedWall;
  for (const Tag* tag : tagsIn(document, layer)) {
    const bool wall = tag->name == "wall" || tag->name == "map";
    std::set<TilePos> mine;
    for (const TilePos at : tilesOf(document, *tag)) {
      if (!area.contains(at)) continue;
      const auto [erased, topmost] = erasedWall.emplace(at, wall);
      if (topmost || (wall && erased->second)) mine.insert(at);
    }
    if (!mine.empty()) cut(edit, *tag, [&](TilePos at) { return mine.contains(at); });
  }
  edit.commit();
}

void moveBy(Document& document, std::span<const Tag* const> tags, TilePos offset) {
  DocumentEdit edit(document);
  for (const Tag* tag : tags)
    for (const auto& [name, value] : moved(copyOf(document, *tag), offset).attributes)
      edit.set(*tag, name, value);
  edit.commit();
}

void resizeFloor(Document& document, TileRect area) {
  const Tag* floor = document.root().child("floor");
  if (floor == nullptr) return;
  const TileRect old = floorOf(document, *floor);
  document.inOneStep([&] {
    // An edit makes the tags anew, so a door is found again by the tile that it is on.
    const std::map<const Tag*, TilePos> movingDoors = doorsThatMove(document, old, area);
    std::map<TilePos, TilePos> doorTargets;
    for (const auto& [door, to] : movingDoors) doorTargets[tilesOf(document, *door).front()] = to;
    cutTo(document, area, movingDoors);

    DocumentEdit edit(document);
    for (const Tag& tag : document.tags()) {
      const NewTag before = copyOf(document, tag);
      const std::vector<TilePos> tiles = doorTilesOf(before);
      TilePos offset{-area.first.x, -area.first.y};
      if (const auto door = tiles.empty() ? doorTargets.end() : doorTargets.find(tiles[0]);
          door != doorTargets.end())
        offset = {offset.x + door->second.x - tiles[0].x, offset.y + door->second.y - tiles[0].y};
      if (offset != TilePos{})
        for (const auto& [name, value] : moved(before, offset).attributes) edit.set(tag, name, value);
    }
    const Tag& resized = *document.root().child("floor");
    edit.set(resized, "width", std::to_string(area.last.x - area.first.x + 1));
    edit.set(resized, "height", std::to_string(area.last.y - area.first.y + 1));
    edit.commit();
  });
}

bool renameItem(Document& document, const Tag& item, const std::string& id) {
  const auto idOf = [&](const Tag& tag) { return caseFolded(document.value(tag, "id").value_or("")); };
  const auto builtIn = [](const std::string& key) {
    return std::ranges::count(builtInNames().items, key) > 0;
  };
  const auto ofAnother = [&](const std::string& key) {
    return std::ranges::any_of(item.parent->children, [&](const Tag* other) {
      return other != &item && other->name == "item" && idOf(*other) == key;
    });
  };
  const std::string old = idOf(item);
  const std::string wanted = caseFolded(id);
  const std::vector<ItemUse> uses =
      builtIn(old) || ofAnother(old) ? std::vector<ItemUse>() : usesOfItem(document, old);
  // An item that nothing names yet may become a built-in one, or one that is missing.
  if (wanted != old &&
      (ofAnother(wanted) || (!uses.empty() && (builtIn(wanted) || !usesOfItem(document, wanted).empty()))))
    return false;
  DocumentEdit edit(document);
  edit.set(item, "id", id);
  for (const ItemUse& use : uses) {
    std::vector<std::string_view> words = splitWords(use.value);
    std::ranges::replace_if(
        words, [&](std::string_view word) { return caseFolded(word) == old; }, id);
    edit.set(*use.tag, use.attribute, fmt::format("{}", fmt::join(words, " ")));
  }
  edit.commit();
  return true;
}

NewTag tagFor(std::span<const Placement> machines, const Catalog& catalog) {
  const Placement& machine = machines.back();
  NewTag tag{std::string(machineId(machine.kind))};
  std::vector<TilePos> tiles;
  for (const Placement& each : machines) tiles.push_back(each.at);
  const bool tunnel = machine.kind == MachineKind::Tunnel;
  setRun(tag, tiles, hasFacing(machine.kind) && !tunnel ? std::optional(machine.facing) : std::nullopt);
  if (tunnel) tag.set("to", tileText(machine.exit()));
  const char* setting = itemAttributeOf(machine.kind);
  if (machine.item != noItem &&
      levelGrammar().child("solution")->child(tag.name)->attribute(setting) != nullptr)
    tag.set(setting, catalog.item(machine.item).id);
  if (machine.tuning.way != Way::None)
    tag.set(machine.kind == MachineKind::Switch ? "way" : "priority", nameOf(machine.tuning.way));
  if (machine.tuning.limit > 0) tag.set("limit", std::to_string(machine.tuning.limit));
  return tag;
}

void setSolution(Document& document, std::span<const SolutionStep> steps, const Catalog& catalog) {
  using Kind = SolutionStep::Kind;
  DocumentEdit edit(document);
  for (const Tag* old : tagsIn(document, Layer::Solution)) edit.remove(*old);
  for (const SolutionStep& step : steps) {
    if (step.kind == Kind::Place)
      edit.addToSection("solution", tagFor(step.machines, catalog));
    else if (step.kind == Kind::Flip)
      edit.addToSection("solution", {"flip", {{"at", tileText(step.at)}, {"way", nameOf(step.way)}}});
    else if (step.kind == Kind::WaitForEvent)
      edit.addToSection("solution", eventWaitTag(document, step));
    else if (step.kind == Kind::Mend || step.kind == Kind::Walk)
      edit.addToSection("solution", {step.kind == Kind::Mend ? "mend" : "walk", {{"at", tileText(step.at)}}});
    else if (step.kind == Kind::Wait)
      edit.addToSection("solution", waitTag(step));
    else if (step.kind == Kind::Carry || step.kind == Kind::Pass)
      edit.addToSection("solution", handTag(step, catalog));
    else
      edit.addToSection("solution",
                        {step.kind == Kind::Lift ? "lift" : "sweep", {{"at", tileText(step.at)}}});
  }
  edit.commit();
}

} // namespace rush
