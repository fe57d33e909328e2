#include "level/document/floor_edits.h"

#include "level/reader.h"
#include "level/text.h"
#include "level/tile_use.h"
#include "level/values.h"

#include <fmt/format.h>

#include <functional>
#include <set>

namespace rush {
namespace {

using TileTest = std::function<bool(TilePos)>;

TileUse useOf(const NewTag& tag) {
  const std::string& name = tag.name;
  if (name == "wall" || name == "map") return TileUse::Wall;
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
    if (path.name != "wall" && end != tiles.end())
      facing = facingToward(end[-1], *end);
    else if (path.name != "wall" && path.value("facing") == nullptr)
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
  std::vector<NewTag> pieces;
  if (tag.name == "deposit")
    pieces = restOfDeposit(whole, tiles, goes);
  else if (whole.value("path") != nullptr)
    pieces = restOfPath(whole, tiles, goes);
  edit.remove(tag);
  for (const NewTag& piece : pieces) edit.addAfter(tag, piece);
}

std::string resizedMap(const Document& document, const Tag& map, TileRect area) {
  const std::size_t stride = area.last.x - area.first.x + 2;
  std::string text;
  for (int y = area.first.y; y <= area.last.y; ++y) text += std::string(stride - 1, '.') + '\n';
  for (const MapCell& wall : wallsOfMap(document, map))
    if (area.contains(wall.at)) text[(wall.at.y - area.first.y) * stride + wall.at.x - area.first.x] = '#';
  text.pop_back();
  return text;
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
    if ((rivalsOf(TileUse::Door) & bitOf(use)) == 0) continue;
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
        edit.setText(*tag, resizedMap(document, *tag, area));
      else if (!movingDoors.contains(tag))
        cut(edit, *tag, outside);
    }
  for (const Tag* tag : document.root().children)
    if (tag->name == "hint" && std::ranges::any_of(tilesOf(document, *tag), outside))
      edit.set(*tag, "at", std::nullopt);
  edit.commit();
}

} // namespace

void put(Document& document, Layer layer, const std::vector<NewTag>& tags) {
  DocumentEdit edit(document);
  std::map<TilePos, std::uint8_t> rivals;
  for (const NewTag& tag : tags) {
    const bool onFloor = levelGrammar().child("floor")->child(tag.name) != nullptr;
    edit.addToSection(layer == Layer::Solution ? "solution" : onFloor ? "floor" : "machines", tag);
    if (layer == Layer::Start)
      for (const TilePos at : tilesOf(tag)) rivals[at] |= rivalsOf(useOf(tag));
  }
  const bool newStart = std::ranges::find(tags, "start", &NewTag::name) != tags.end();
  if (layer == Layer::Start)
    for (const Tag* other : tagsIn(document, layer)) {
      const std::uint8_t use = bitOf(useOf(copyOf(document, *other)));
      cut(edit, *other, [&](TilePos at) {
        const auto found = rivals.find(at);
        return (newStart && other->name == "start") || (found != rivals.end() && (found->second & use) != 0);
      });
    }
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
  const auto lastOf = [&](std::string_view side) {
    return static_cast<int>(std::clamp<std::int64_t>(
        parseInteger(document.value(*floor, side).value_or("")).value_or(0) - 1, 0, largestFloorSide));
  };
  const TileRect old{{0, 0}, {lastOf("width"), lastOf("height")}};
  document.inOneStep([&] {
    // An edit makes the tags anew, so a door is found again by the tile that it is on.
    const std::map<const Tag*, TilePos> movingDoors = doorsThatMove(document, old, area);
    std::map<TilePos, TilePos> doorTargets;
    for (const auto& [door, to] : movingDoors) doorTargets[tilesOf(document, *door).front()] = to;
    cutTo(document, area, movingDoors);

    DocumentEdit edit(document);
    for (const Tag& tag : document.tags()) {
      const NewTag before = copyOf(document, tag);
      const std::vector<TilePos> tiles =
          useOf(before) == TileUse::Door ? tilesOf(before) : std::vector<TilePos>();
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

void renameItem(Document& document, const Tag& item, const std::string& id) {
  const std::string old = caseFolded(document.value(item, "id").value_or(""));
  DocumentEdit edit(document);
  edit.set(item, "id", id);
  if (std::ranges::count(builtInNames().items, old) > 0) return edit.commit();
  for (const Tag& tag : document.tags())
    for (const Tag::Attribute& attribute : tag.attributes) {
      const AttributeRule* rule = tag.rule != nullptr ? tag.rule->attribute(attribute.name) : nullptr;
      if (rule == nullptr || (rule->type != ValueType::Item && rule->type != ValueType::Items) ||
          tag.attribute(attribute.name) != &attribute)
        continue;
      const std::string value = *document.value(tag, attribute.name);
      std::vector<std::string_view> words = splitWords(value);
      const auto isOld = [&](std::string_view word) { return caseFolded(word) == old; };
      if (std::ranges::none_of(words, isOld)) continue;
      std::ranges::replace_if(words, isOld, id);
      edit.set(tag, attribute.name, fmt::format("{}", fmt::join(words, " ")));
    }
  edit.commit();
}

NewTag tagFor(std::span<const Placement> machines, const Catalog& catalog) {
  const Placement& machine = machines.back();
  NewTag tag{std::string(machineId(machine.kind))};
  std::vector<TilePos> tiles;
  for (const Placement& each : machines) tiles.push_back(each.at);
  const bool tunnel = machine.kind == MachineKind::Tunnel;
  setRun(tag, tiles, hasFacing(machine.kind) && !tunnel ? std::optional(machine.facing) : std::nullopt);
  if (tunnel) tag.set("to", tileText(machine.exit()));
  const char* setting = hasFilter(machine.kind) ? "filter" : assembles(machine.kind) ? "makes" : "item";
  if (machine.item != noItem &&
      levelGrammar().child("solution")->child(tag.name)->attribute(setting) != nullptr)
    tag.set(setting, catalog.item(machine.item).id);
  return tag;
}

void setSolution(Document& document, std::span<const SolutionStep> steps, const Catalog& catalog) {
  using Kind = SolutionStep::Kind;
  DocumentEdit edit(document);
  for (const Tag* old : tagsIn(document, Layer::Solution)) edit.remove(*old);
  for (const SolutionStep& step : steps) {
    if (step.kind == Kind::Place)
      edit.addToSection("solution", tagFor(step.machines, catalog));
    else if (step.kind == Kind::Wait)
      edit.addToSection("solution", {"wait", {{"order", std::to_string(step.order + 1)}}});
    else
      edit.addToSection("solution",
                        {step.kind == Kind::Lift ? "lift" : "sweep", {{"at", tileText(step.at)}}});
  }
  edit.commit();
}

} // namespace rush
