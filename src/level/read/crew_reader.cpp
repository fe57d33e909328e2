// The starts, benches and counters of a floor, and the steps of a solution that are done by hand.
#include "level/read/level_parts.h"
#include "level/xml/values.h"

#include <fmt/format.h>

namespace rush {

void readStarts(const Element& floor, const LevelParts& parts) {
  std::vector<TilePos> starts;
  std::size_t given = 0;
  floor.forEachChild("start", [&](const Element& start) {
    if (++given > limits::crew)
      return start.report(fmt::format(
          "there are too many starts; a crew has at most {}, so leave this one out", limits::crew));
    if (const auto at = parts.site.tile(start, "at"); at && parts.site.claim(start, *at, Site::Use::Start))
      starts.push_back(*at);
  });
  if (!starts.empty()) {
    parts.level.start = starts.front();
    parts.level.moreStarts.assign(starts.begin() + 1, starts.end());
  } else if (const auto at = parts.site.defaultStart()) {
    parts.level.start = *at;
  } else if (given == 0) {
    floor.report("there is no tile for the player to start on; leave one free");
  }
}

void readBenchOrCounter(const Element& element, const LevelParts& parts) {
  if (element.name() == "counter") {
    const auto tiles = parts.site.atOrPath(element);
    if (!tiles || !parts.site.claim(element, *tiles, Site::Use::Solid)) return;
    for (const TilePos at : *tiles) parts.level.floor.solids.push_back({at, Ground::Counter});
    return;
  }
  const auto at = parts.site.tile(element, "at");
  const auto job = element.machine("job");
  if (at && parts.site.claim(element, *at, Site::Use::Solid) && job)
    parts.level.floor.solids.push_back({*at, benchFor(*job)});
}

SolutionStep readHandStep(const Element& element, const LevelParts& parts) {
  SolutionStep step{.kind = element.name() == "carry" ? SolutionStep::Kind::Carry : SolutionStep::Kind::Pass};
  step.to = parts.site.tile(element, "to").value_or(TilePos());
  step.item = parts.names.item(element, "item").value_or(noItem);
  if (step.kind == SolutionStep::Kind::Pass) {
    step.at = step.to;
    step.machine = element.machine("machine").value_or(step.machine);
    return step;
  }
  step.at = parts.site.tile(element, "at").value_or(TilePos());
  step.count = static_cast<int>(element.number("count", 1, limits::recipeCount).value_or(1));
  step.via = parts.site.corners(element, "via").value_or(std::vector<TilePos>());
  step.thrown = element.flag("throw");
  return step;
}

} // namespace rush
