#include "sim/event_memory.h"

#include <memory>
#include <sys/mman.h>

namespace rush::sim {
namespace {

constexpr std::size_t hugePage = std::size_t{2} << 20;

/// Fresh from the kernel, since memory that has been used before is in small pages already.
class HugePages final : public std::pmr::memory_resource {
  void* do_allocate(std::size_t bytes, std::size_t /*alignment*/) override {
    // The spare room lets the block start and end on a whole page.
    std::size_t room = bytes + 2 * hugePage;
    void* block = mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED) throw std::bad_alloc();
    madvise(block, room, MADV_HUGEPAGE);
    return std::align(hugePage, bytes, block, room);
  }
  void do_deallocate(void* block, std::size_t bytes, std::size_t /*alignment*/) override {
    munmap(block, bytes);
  }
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
