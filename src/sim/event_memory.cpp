#include "sim/event_memory.h"

#include "base/system.h"

namespace rush::sim {
namespace {

/// Fresh from the kernel, since memory that has been used before is in small pages already.
class HugePages final : public std::pmr::memory_resource {
  void* do_allocate(std::size_t bytes, std::size_t /*alignment*/) override { return takeHugePages(bytes); }
  // The pool lasts as long as the program.
  void do_deallocate(void* /*block*/, std::size_t /*bytes*/, std::size_t /*alignment*/) override {}
  bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }
};

struct Pool {
  HugePages pages;
  std::pmr::monotonic_buffer_resource arena{hugePage, &pages};
  std::pmr::synchronized_pool_resource blocks{
      {.max_blocks_per_chunk = 1 << 12, .largest_required_pool_block = hugePage / 2}, &arena};
};

} // namespace

std::pmr::memory_resource& eventMemory() {
#ifdef __SANITIZE_ADDRESS__
  // A pool would hide a use after free from the sanitizer.
  return *std::pmr::new_delete_resource();
#endif
  // Never destroyed, as a factory may outlive any static.
  static auto* pool = new Pool;
  return pool->blocks;
}

} // namespace rush::sim
