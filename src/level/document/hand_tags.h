#pragma once

#include "level/document/edit.h"
#include "level/level.h"

namespace rush {

NewTag waitTag(const SolutionStep& step);
/// A `<carry>` or a `<pass>`.
NewTag handTag(const SolutionStep& step, const Catalog& catalog);

} // namespace rush
