#include "level/problem.h"

#include <fmt/format.h>

namespace rush {

std::string Problem::text() const {
  return fmt::format("{}:{}:{}: error: {}", file.string(), line, column, message);
}

} // namespace rush
