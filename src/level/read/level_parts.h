#pragma once

#include "level/level.h"
#include "level/read/catalog_reader.h"
#include "level/read/site.h"

namespace rush {

/// What the readers of a level's parts share. Each adds only what is right to the level.
struct LevelParts {
  Level& level;
  const CatalogReader& names;
  ModelFinder& models;
  Site& site;
};

/// Everything inside `<floor>` but the start.
void readFloor(const Element& floor, const LevelParts& parts);
/// Comes after the machines, which a start has to avoid.
void readStarts(const Element& floor, const LevelParts& parts);
void readBenchOrCounter(const Element& element, const LevelParts& parts);
/// A `<carry>` or a `<pass>`.
SolutionStep readHandStep(const Element& element, const LevelParts& parts);
void readMachines(const Element& machines, const LevelParts& parts);
/// Comes after the orders. Whether its steps can be carried out is for checkLevel() to say.
void readSolution(const Element& solution, const LevelParts& parts);
/// `<events>` and `<rush-hour>`. They come after the floor and the orders, and before the solution.
void readScript(const Element& root, const LevelParts& parts);

void readGate(const Element& element, const LevelParts& parts);
void readForklifts(const Element& floor, const LevelParts& parts);
bool startsOpen(const Element& door, bool usually);
bool startsEmpty(const Element& rack);
SolutionStep readEventWait(const Element& wait, const Level& level);

/// The signs and people. Comes after the rest of the floor, which people have to avoid.
void readCast(const Element& floor, const LevelParts& parts);
/// Of the order that was read last.
void readClient(const Element& order, Level& level);
void readClosing(const Element& closing, Level& level);
/// The index of the person whom the attribute names.
std::optional<std::size_t> readPersonId(const Element& element, Element::Name attribute, const Level& level);

/// The index of the order that the element's `order` counts to.
std::optional<std::size_t> readOrderNumber(const Element& element, const Level& level);

} // namespace rush
