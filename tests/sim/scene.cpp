#include "sim/scene.h"

#include "level/read/reader.h"

#include <fmt/core.h>

#include <cmath>

namespace rush {
namespace {

Factory build(std::string_view floor, std::string_view machines, std::string_view orders, bool power) {
  const LevelReading reading = readLevelText(fmt::format(R"(
    <level format="1" name="Scene">
      <catalog>
        <item id="a"/><item id="b"/><item id="c"/><item id="x"/>
        <recipe machine="slicer" makes="b" time="1"><needs item="a"/></recipe>
        <recipe machine="press" makes="c" time="1"><needs item="b"/></recipe>
        <recipe machine="refiner" makes="a" time="1"><needs item="b"/></recipe>
        <recipe machine="combiner" makes="c" time="1"><needs item="a"/><needs item="b"/></recipe>
        <recipe machine="assembler" makes="b" time="1"><needs item="a" count="2"/></recipe>
        <recipe machine="silo" makes="c" time="1"><needs item="a"/><needs item="b"/></recipe>
      </catalog>
      <floor width="12" height="12" power="{}">{}</floor>
      <machines>{}</machines>{}
    </level>)",
                                                         power, floor, machines, orders));
  if (!reading.level) throw std::invalid_argument(reading.problems.front().text());
  const Level& level = *reading.level;
  return {level.catalog, level.floor, level.orders, level.machines};
}

} // namespace

Scene::Scene(std::string_view floor, std::string_view machines, std::string_view orders, bool power)
    : factory(build(floor, machines, orders, power)) {}

Scene& Scene::run(double seconds) {
  for (auto ticks = std::lround(seconds * ticksPerSecond); ticks > 0; --ticks) factory.tick();
  return *this;
}

double Scene::perMinute(const std::function<std::int64_t()>& count) {
  run(60);
  const std::int64_t before = count();
  run(240);
  return static_cast<double>(count() - before) / 4;
}

double Scene::deliveredPerMinute(std::string_view id) {
  return perMinute([&] { return delivered(id); });
}

std::int64_t Scene::heldAt(TilePos at, std::string_view id) const {
  std::int64_t held = 0;
  for (const ItemCount& pile : factory.readoutAt(at).contents)
    if (id.empty() || pile.item == item(id)) held += pile.count;
  return held;
}

std::vector<ItemSighting> Scene::items() const {
  std::vector<ItemSighting> found;
  factory.findItems(factory.bounds(), 0, found);
  return found;
}

} // namespace rush
