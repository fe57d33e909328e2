#pragma once

#include "level/samples.h"

namespace rush {

/// A file with one thing wrong.
struct Mistake {
  enum class Seen : std::uint8_t { BySchemaToo, ByReaderOnly };

  std::string xml;
  int line = 0;
  std::string message; ///< a part of it
  Seen seen = Seen::BySchemaToo;
};

const std::vector<Mistake>& mistakes();

} // namespace rush
