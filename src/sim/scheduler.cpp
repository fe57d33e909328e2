#include "sim/scheduler.h"

#include "sim/event_memory.h"

#include <functional>

namespace rush::sim {
namespace {

void prefetchAhead(const std::vector<Sleeper*>& due, std::size_t next) {
  constexpr std::size_t stride = 12;
  const std::size_t last = due.size() - 1;
  prefetchObject(due[std::min(next + 3 * stride, last)]);
  due[std::min(next + 2 * stride, last)]->prefetchNeighbours();
  due[std::min(next + stride, last)]->prefetchBeyond();
}

} // namespace

void* Sleeper::operator new(std::size_t bytes) { return eventMemory().allocate(bytes, cacheLine); }

void Sleeper::operator delete(void* sleeper, std::size_t bytes) {
  eventMemory().deallocate(sleeper, bytes, cacheLine);
}

void Scheduler::cancel(Sleeper& sleeper) {
  if (sleeper.farOff_) farOff_.erase({sleeper.due_, &sleeper});
  sleeper.farOff_ = false;
  sleeper.due_ = never;
}

void Scheduler::postpone(Sleeper& sleeper) {
  sleeper.farOff_ = true;
  farOff_.emplace(sleeper.due_, &sleeper);
}

void Scheduler::runDue(Context& context) {
  // With fewer events a tick, the factory fits in the cache.
  constexpr std::size_t busySlot = 48;
  Slot& due = slot(phase_, now_);
  const auto act = [&](Sleeper& sleeper) {
    sleeper.due_ = never;
    sleeper.act(context);
  };
  for (std::size_t next = 0;;) {
    // Acting can add to the slot. An entry that is not due was left behind by a change of plan.
    for (; next < due.size(); ++next) {
      if (due.size() > busySlot) prefetchAhead(due, next);
      Sleeper& sleeper = *due[next];
      if (sleeper.due_ != now_) continue;
      if (sleeper.contested) {
        contested_.emplace_back(sleeper.rank, &sleeper);
        std::ranges::push_heap(contested_, std::greater{});
      } else {
        act(sleeper);
      }
    }
    if (contested_.empty()) break;
    std::ranges::pop_heap(contested_, std::greater{});
    Sleeper& first = *contested_.back().second;
    contested_.pop_back();
    actingRank_ = first.rank;
    if (first.due_ == now_) act(first);
  }
  due.clear();
  actingRank_ = -1;
}

void Scheduler::endTick() {
  ++now_;
  phase_ = Phase::Edits;
  while (!farOff_.empty() && farOff_.begin()->first - now_ < horizon) {
    Sleeper& sleeper = *farOff_.begin()->second;
    farOff_.erase(farOff_.begin());
    sleeper.farOff_ = false;
    slot(sleeper.phase_, sleeper.due_).push_back(&sleeper);
  }
}

} // namespace rush::sim
