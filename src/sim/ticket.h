#pragma once

#include "sim/geometry.h"
#include "sim/units.h"

#include <optional>
#include <string>

namespace rush {

/// While this many are open, further clients go elsewhere.
inline constexpr std::size_t mostOpenTickets = 32;

/// A side order with a timer of its own.
struct Ticket {
  ItemId item = noItem;
  std::int64_t count = 1;
  std::int64_t delivered = 0;
  Tick opened = 0;
  std::optional<Tick> due;     ///< none in a relaxed shift
  std::optional<TilePos> door; ///< the only outtake that fills it
  std::int64_t pay = 0;
  Tick adds = 0; ///< to the shift's deadline
  std::string client;

  bool filled() const { return delivered >= count; }
};

} // namespace rush
