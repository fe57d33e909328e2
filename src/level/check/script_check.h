#pragma once

#include "level/check/prospect.h"

#include <functional>

namespace rush {

class Supply;

using ReportProblem = std::function<void(TextPlace, std::string, std::vector<TilePos>, Severity)>;

/// Reports each event that can never fire, and gives what the others can make of the level.
Prospect checkTriggers(const Level& level, const ReportProblem& report);

/// Reports breakdowns with nothing to break, tickets that cannot be filled, orders whose doors are closed
/// on them, and a rush hour that does not pay enough.
void checkEffects(const Level& level, const Prospect& prospect, const Supply& supply,
                  const ReportProblem& report);

} // namespace rush
