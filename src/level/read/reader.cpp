#include "level/read/reader.h"

#include "base/data_folder.h"
#include "base/files.h"
#include "level/check/takeover.h"
#include "level/read/level_parts.h"

#include <fmt/format.h>

namespace rush {
namespace fs = std::filesystem;
namespace {

fs::path catalogFile() { return dataFolder() / "config/catalog.xml"; }

void readOrder(const Element& element, const LevelParts& parts) {
  if (parts.level.orders.size() == limits::orders)
    element.file().abandon(element.offset(),
                           fmt::format("there are too many orders; the limit is {}", limits::orders));
  Order& order = parts.level.orders.emplace_back();
  parts.level.places.orders.push_back(element.place());
  std::vector<TextPlace>& places = parts.level.places.orderLines.emplace_back();
  order.time = element.time("time").value_or(1);
  order.maxRejects = element.number("max-rejects", 0, limits::count);
  std::set<ItemId> listed;
  element.forEachChild("deliver", [&](const Element& deliver) {
    const auto item = parts.names.item(deliver, "item");
    const auto count = deliver.number("count", 1, limits::count);
    if (!item) return;
    if (!listed.insert(*item).second)
      return deliver.reportValue("item", "is already in this order; list it once, with the whole count");
    order.lines.push_back({*item, count.value_or(1)});
    places.push_back(deliver.place());
  });
}

void readOrders(const Element& root, const LevelParts& parts) {
  std::int64_t total = 0;
  root.forEachChild("order", [&](const Element& element) {
    readOrder(element, parts);
    readClient(element, parts.level);
    const bool fitted = total <= lastTick;
    total += parts.level.orders.back().time;
    if (fitted && total > lastTick) element.report("the orders take too long; together they may take a year");
  });
}

std::optional<Medals> readMedals(const Element& element) {
  const auto silver = element.time("silver");
  const auto gold = element.time("gold");
  if (!silver || !gold) return std::nullopt;
  if (*gold > *silver) element.reportValue("gold", "is slower than silver; gold takes the shorter time");
  return Medals{*silver, *gold};
}

Hint readHint(const Element& element, const LevelParts& parts) {
  Hint hint{element.choice<Hint::Goal>("until").value_or(Hint::Goal::Walk), element.machine("machine"),
            parts.site.tile(element, "at"), readOrderNumber(element, parts.level).value_or(0),
            element.prose()};
  if (hint.text.empty()) element.report("this <hint> has no text; write what the player should do inside it");
  return hint;
}

/// Leaves the level's floor 0 wide if its size is wrong.
void readParts(const Element& root, CatalogReader& names, ModelFinder& models, Level& level) {
  level.id = root.text("id", limits::nameCharacters).value_or(root.file().path().stem());
  level.name = root.text("name", limits::nameCharacters).value_or("");
  if (root.verbatim("author") != "") level.author = root.text("author", limits::nameCharacters).value_or("");
  if (const auto briefing = root.child("briefing")) level.briefing = briefing->prose();
  level.catalog = names.finish(root.child("catalog"), models);

  const auto floor = root.child("floor");
  const auto width = floor ? floor->number("width", smallestFloorSide, largestFloorSide) : std::nullopt;
  const auto height = floor ? floor->number("height", smallestFloorSide, largestFloorSide) : std::nullopt;
  level.floor.width = height ? static_cast<int>(width.value_or(0)) : 0;
  level.floor.height = static_cast<int>(height.value_or(0));
  Site site(static_cast<int>(width.value_or(largestFloorSide)),
            static_cast<int>(height.value_or(largestFloorSide)));

  const LevelParts parts{level, names, models, site};
  if (floor) readFloor(*floor, parts);
  if (const auto machines = root.child("machines")) readMachines(*machines, parts);
  if (floor) readStarts(*floor, parts);
  level.leastCrew = static_cast<std::size_t>(root.number("crew", 1, limits::crew).value_or(1));
  readOrders(root, parts);
  if (const auto medals = root.child("medals")) {
    level.medals = readMedals(*medals);
    level.places.medals = medals->place();
  }
  readScript(root, parts);
  if (const auto solution = root.child("solution")) readSolution(*solution, parts);
  if (const auto closing = root.child("closing")) readClosing(*closing, level);
  root.forEachChild("hint", [&](const Element& hint) { level.hints.push_back(readHint(hint, parts)); });
}

LevelReading read(LevelSource source, ModelFinder::OnFault onModelFault) {
  XmlFile builtIn(catalogFile());
  XmlFile file(source.file);
  ModelFinder models(source.file, onModelFault);
  CatalogReader names;
  Level level;
  bool finished = false;
  try {
    const Element builtInRoot = Element::root(builtIn, source.catalogXml, builtInCatalogGrammar());
    names.readBuiltIn(builtInRoot);
    const Element root = Element::root(file, source.levelXml, levelGrammar());
    readParts(root, names, models, level);
    if (const auto own = root.child("catalog"); own && file.problemCount() + builtIn.problemCount() == 0)
      level.warnings = findTakeovers(*own, builtInRoot, names, *level.catalog);
    finished = true;
  } catch (const ReadingAbandoned&) {
    // The file's last problem says why.
  }
  level.source = std::move(source);
  level.modelFiles = models.takeFiles();
  std::ranges::move(models.takeWarnings(), std::back_inserter(level.warnings));
  LevelReading reading{.modelFiles = level.modelFiles};
  reading.problems = builtIn.problemCount() != 0 ? builtIn.takeProblems() : file.takeProblems();
  if (reading.problems.empty())
    reading.level = std::move(level);
  else if (finished && level.floor.width != 0)
    reading.draft = std::move(level);
  return reading;
}

BuiltInNames readBuiltInNames() {
  XmlFile file(catalogFile());
  ModelFinder noModels(file.path(), ModelFinder::OnFault::Ignore);
  CatalogReader reader;
  BuiltInNames names;
  try {
    reader.readBuiltIn(
        Element::root(file, readFile(file.path(), limits::fileBytes), builtInCatalogGrammar()));
    const std::shared_ptr<const Catalog> catalog = reader.finish(std::nullopt, noModels);
    for (const Item& item : catalog->items()) names.items.push_back(item.id);
  } catch (const FileError&) {
    return {};
  } catch (const ReadingAbandoned&) {
    return {};
  }
  names.props.assign(reader.propNames().begin(), reader.propNames().end());
  names.itemModels.assign(reader.itemModelNames().begin(), reader.itemModelNames().end());
  for (const std::string& prop : names.props)
    if (reader.isLoose(prop)) names.looseProps.push_back(prop);
  return names;
}

LevelReading failure(const fs::path& file, const FileError& error) {
  return {.problems = {{.file = file, .message = error.what()}}};
}

} // namespace

std::optional<std::size_t> readOrderNumber(const Element& element, const Level& level) {
  const auto number = element.number("order", 1, limits::orders);
  if (!number) return std::nullopt;
  if (static_cast<std::size_t>(*number) <= level.orders.size()) return *number - 1;
  element.reportValue(
      "order", fmt::format("is past the last order; the level has {}, counted from 1", level.orders.size()));
  return std::nullopt;
}

LevelReading readLevelFile(const fs::path& file) {
  try {
    return readLevelText(readFile(file, limits::fileBytes), file);
  } catch (const FileError& error) {
    return failure(file, error);
  }
}

LevelReading readLevelText(std::string xml, const fs::path& file) {
  try {
    return read({std::move(xml), readFile(catalogFile(), limits::fileBytes), file},
                ModelFinder::OnFault::Report);
  } catch (const FileError& error) {
    return failure(catalogFile(), error);
  }
}

LevelReading readEmbeddedLevel(LevelSource source) {
  return read(std::move(source), ModelFinder::OnFault::Ignore);
}

const BuiltInNames& builtInNames() {
  static const BuiltInNames names = readBuiltInNames();
  return names;
}

std::shared_ptr<const Level> levelOf(LevelReading reading) {
  if (reading.level) return std::make_shared<const Level>(std::move(*reading.level));
  std::string lines;
  for (const Problem& problem : reading.problems) lines += (lines.empty() ? "" : "\n") + problem.text();
  throw std::runtime_error(lines);
}

std::shared_ptr<const Level> openLevel(const std::filesystem::path& file) {
  return levelOf(readLevelFile(file));
}

} // namespace rush
