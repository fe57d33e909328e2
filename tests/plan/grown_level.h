#pragma once

#include "level/level.h"

namespace rush {

struct GrownLevel {
  std::string xml; ///< with no solution
  Tick knownPar = 0;
};

/// A level that can be won, with a random tree of recipes over this many sources. A factory is grown back
/// from the door, the racks get exactly its machines, and walls are strewn around it. The order allows twice
/// the time that the autopilot takes to build that factory, from the door upstream and with the belts last.
GrownLevel growLevel(std::uint64_t seed, int sources);

} // namespace rush
