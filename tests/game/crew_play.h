#pragma once

#include "game/play.h"
#include "sim/archive.h"

namespace rush {

inline std::unique_ptr<Shift> crewOf(std::size_t players, std::shared_ptr<const Level> level) {
  auto shift = std::make_unique<Shift>(std::move(level));
  while (shift->players().size() < players) shift->perform(Action::join());
  return shift;
}

inline std::unique_ptr<Shift> reloaded(const Shift& shift) {
  const std::string bytes = bytesOf(shift);
  Archive archive(bytes);
  return std::make_unique<Shift>(shift.sharedLevel(), archive);
}

} // namespace rush
