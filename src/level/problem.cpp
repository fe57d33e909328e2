#include "level/problem.h"

#include <fmt/format.h>

namespace rush {

std::string Problem::text() const {
  return fmt::format("{}:{}:{}: {}: {}", file.string(), line, column, isError() ? "error" : "warning",
                     message);
}

bool hasErrors(std::span<const Problem> problems) { return std::ranges::any_of(problems, &Problem::isError); }

std::string textOf(const std::vector<Problem>& problems) {
  std::string text;
  for (const Problem& problem : problems) text += problem.text() + "\n";
  return text;
}

void sortProblems(std::vector<Problem>& problems) {
  std::ranges::stable_sort(problems, {}, [](const Problem& p) { return std::pair(p.line, p.column); });
}

} // namespace rush
