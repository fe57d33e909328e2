#include "sim/event_memory.h"

#include <algorithm>
#include <sys/mman.h>

namespace rush::sim {
namespace {

class HugePages final : public std::pmr::memory_resource {
  static constexpr std::size_t hugePage = std::size_t{2} << 20;

  static std::align_val_t alignmentFor(std::size_t bytes, std::size_t asked) {
    return std::align_val_t{bytes >= hugePage ? std::max(asked, hugePage) : asked};
  }

  void* do_allocate(std::size_t bytes, std::size_t alignment) override {
    void* block = ::operator new(bytes, alignmentFor(bytes, alignment));
    if (bytes >= hugePage) madvise(block, bytes, MADV_HUGEPAGE);
    return block;
  }
  void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override {
    ::operator delete(block, alignmentFor(bytes, alignment));
  }
  bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }
};

} // namespace

std::pmr::memory_resource& eventMemory() {
  // Never destroyed, as a factory may outlive any static.
  static auto* pool =
      new std::pmr::synchronized_pool_resource({.max_blocks_per_chunk = 1 << 15}, new HugePages);
  return *pool;
}

} // namespace rush::sim
