#pragma once

#include "level/document/floor_edits.h"
#include "level/samples.h"
#include "plan/solve/planner.h"
#include "plan/verify.h"

namespace rush {

inline std::string orderOf(std::string_view item, int count, int seconds = 120, std::string_view more = "") {
  return fmt::format(R"(<order time="{}" {}><deliver item="{}" count="{}"/></order>)", seconds, more, item,
                     count);
}

inline std::string rackOf(std::string_view machine, int count, int x) {
  return fmt::format(R"(<rack at="{},7" machine="{}" count="{}"/>)", x, machine, count);
}

inline std::string withSolution(const Level& level, const Plan& plan) {
  Document document(level.source.levelXml, "level.xml");
  setSolution(document, plan.steps, *level.catalog);
  return document.bytes();
}

/// Expects a win that also holds once it is written and read again.
inline Plan solved(const Level& level, PlanOptions options = {.first = true}) {
  options.candidates = options.candidates.value_or(3000);
  Plan plan = solveLevel(level, options);
  EXPECT_TRUE(plan.won) << plan.reason;
  if (!plan.won) return plan;
  const Verification again = verifySolution(std::make_shared<Level>(goodLevel(withSolution(level, plan))));
  EXPECT_TRUE(again.won) << again.reason;
  EXPECT_EQ(again.result.time, plan.result.time);
  return plan;
}

inline int countOf(const Plan& plan, MachineKind kind) {
  int count = 0;
  for (const SolutionStep& step : plan.steps)
    count += std::ranges::count(step.machines, kind, &Placement::kind);
  return count;
}

inline int countOf(const Plan& plan, SolutionStep::Kind kind) {
  return static_cast<int>(std::ranges::count(plan.steps, kind, &SolutionStep::kind));
}

} // namespace rush
