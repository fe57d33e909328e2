#pragma once

#include <memory_resource>

namespace rush::sim {

/// Where links, their items and machines live: packed by size, and in huge pages once there are many. Events
/// jump all over this memory, and with ordinary pages a million machines run a third slower.
std::pmr::memory_resource& eventMemory();

} // namespace rush::sim
