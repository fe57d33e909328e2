#include "sim/scheduler.h"

#include "sim/event_memory.h"

#include <functional>

namespace rush::sim {
namespace {

/// With fewer events a tick, the factory fits in the cache.
constexpr std::size_t busySlot = 48;

template <class SleeperAt>
void prefetchAhead(std::size_t next, std::size_t count, SleeperAt sleeperAt) {
  constexpr std::size_t stride = 12;
  if (count <= busySlot) return;
  prefetchObject(sleeperAt(std::min(next + 3 * stride, count - 1)));
  sleeperAt(std::min(next + 2 * stride, count - 1))->prefetchNeighbours();
  sleeperAt(std::min(next + stride, count - 1))->prefetchBeyond();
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

void Scheduler::actIfDue(Sleeper& sleeper, Context& context) const {
  // An entry that is not due was left behind by a change of plan.
  if (sleeper.due_ != now_) return;
  sleeper.due_ = never;
  sleeper.act(context);
}

void Scheduler::runDue(Context& context) {
  Slot& due = slot(phase_, now_);
  const auto runUncontested = [&](auto setAside) {
    for (std::size_t next = 0; next < due.size(); ++next) {
      prefetchAhead(next, due.size(), [&](std::size_t index) { return due[index]; });
      Sleeper& sleeper = *due[next];
      if (!sleeper.contested)
        actIfDue(sleeper, context);
      else if (sleeper.due_ == now_)
        setAside(Ranked{sleeper.rank, &sleeper});
    }
    due.clear();
  };
  runUncontested([&](Ranked entry) { contested_.push_back(entry); });
  std::ranges::sort(contested_, {}, &Ranked::rank);

  // Those that are woken meanwhile are few, and wait in a heap.
  for (std::size_t next = 0; next < contested_.size() || !latecomers_.empty();) {
    Ranked first{};
    if (latecomers_.empty() ||
        (next < contested_.size() && contested_[next].rank < latecomers_.front().rank)) {
      prefetchAhead(next, contested_.size(), [&](std::size_t index) { return contested_[index].sleeper; });
      first = contested_[next++];
    } else {
      std::ranges::pop_heap(latecomers_, std::greater{}, &Ranked::rank);
      first = latecomers_.back();
      latecomers_.pop_back();
    }
    actingRank_ = first.rank;
    actIfDue(*first.sleeper, context);
    runUncontested([&](Ranked entry) {
      latecomers_.push_back(entry);
      std::ranges::push_heap(latecomers_, std::greater{}, &Ranked::rank);
    });
  }
  contested_.clear();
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
