#include "level/document/hand_tags.h"

#include "level/xml/values.h"

namespace rush {

NewTag waitTag(const SolutionStep& step) {
  NewTag tag{"wait"};
  if (step.order > 0 || step.time == 0) tag.set("order", std::to_string(step.order + 1));
  if (step.time > 0) tag.set("time", timeText(step.time));
  return tag;
}

NewTag handTag(const SolutionStep& step, const Catalog& catalog) {
  const bool passes = step.kind == SolutionStep::Kind::Pass;
  NewTag tag{passes ? "pass" : "carry"};
  if (passes)
    tag.set("machine", std::string(machineId(step.machine)));
  else
    tag.set("at", tileText(step.at));
  std::string via;
  for (const TilePos bench : step.via) via += (via.empty() ? "" : " ") + tileText(bench);
  if (!via.empty()) tag.set("via", via);
  tag.set("to", tileText(step.to));
  if (step.item != noItem) tag.set("item", catalog.item(step.item).id);
  if (step.count > 1) tag.set("count", std::to_string(step.count));
  if (step.thrown) tag.set("throw", "true");
  return tag;
}

} // namespace rush
