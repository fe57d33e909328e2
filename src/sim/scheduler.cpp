#include "sim/scheduler.h"

#include "sim/event_memory.h"

#include <bit>
#include <functional>
#include <numeric>

namespace rush::sim {
namespace {

/// How many events lie between one stage of prefetching and the next.
constexpr std::size_t stride = 12;
constexpr int rankBits = 24;
static_assert(largestFloorSide * largestFloorSide <= 1 << rankBits);

/// Visits each in turn, with the memory that it will touch already on its way.
template <class SleeperAt, class Visit>
void visitPrefetched(std::size_t count, SleeperAt sleeperAt, Visit visit) {
  // With so few events a tick, the factory fits in the cache.
  if (count <= 2 * stride) {
    for (std::size_t index = 0; index < count; ++index) visit(index);
    return;
  }
  const auto forBatch = [count](std::size_t first, auto call) {
    // Before the start, `first` has wrapped round to a huge number.
    for (std::size_t index = first, end = std::min(first + stride, count); index < end; ++index) call(index);
  };
  for (std::size_t first = 0; first < count + 3 * stride; first += stride) {
    forBatch(first, [&](std::size_t index) { prefetchObject(sleeperAt(index)); });
    forBatch(first - stride, [&](std::size_t index) { sleeperAt(index)->prefetchNeighbours(); });
    forBatch(first - 2 * stride, [&](std::size_t index) { sleeperAt(index)->prefetchBeyond(); });
    forBatch(first - 3 * stride, visit);
  }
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

[[gnu::noinline]] void Scheduler::open(Slot& slot, std::size_t lane) {
  slot.usedLanes |= 1U << lane;
  if (spare_.empty()) return;
  slot.lanes[lane] = std::move(spare_.back());
  spare_.pop_back();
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

template <class SetAside>
void Scheduler::runUncontested(Context& context, SetAside setAside) {
  Slot& slot = this->slot(phase_, now_);
  while (slot.usedLanes != 0) {
    const std::size_t lane = std::countr_zero(slot.usedLanes);
    slot.usedLanes &= ~(1U << lane);
    Lane running = std::move(slot.lanes[lane]);
    Sleeper* const* const due = running.data();
    const auto visit = [&](std::size_t index) {
      // An edit may have changed this since it joined the lane.
      Sleeper& sleeper = *due[index];
      if (!sleeper.contested)
        actIfDue(sleeper, context);
      else if (sleeper.due_ == now_)
        setAside(Ranked{sleeper.rank, &sleeper});
    };
    if (lane == contestedLane)
      for (std::size_t index = 0; index < running.size(); ++index) {
        prefetchLine(due[std::min(index + 3 * stride, running.size() - 1)]);
        visit(index);
      }
    else
      visitPrefetched(
          running.size(), [due](std::size_t index) { return due[index]; }, visit);
    running.clear();
    spare_.push_back(std::move(running));
  }
}

void Scheduler::sortContested() {
  if (contested_.size() < 64) {
    std::ranges::sort(contested_, {}, &Ranked::rank);
    return;
  }
  // A radix sort, as comparisons of ranks cannot be predicted.
  sorted_.resize(contested_.size());
  for (int shift = 0; shift < rankBits; shift += 8) {
    const auto digit = [shift](Ranked entry) { return entry.rank >> shift & 255; };
    std::array<std::uint32_t, 256> starts{};
    for (const Ranked entry : contested_) ++starts[digit(entry)];
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    for (const Ranked entry : contested_) sorted_[starts[digit(entry)]++] = entry;
    contested_.swap(sorted_);
  }
}

void Scheduler::runDue(Context& context) {
  runUncontested(context, [&](Ranked entry) { contested_.push_back(entry); });
  sortContested();

  // Those that are woken meanwhile are few, and wait in a heap.
  const auto actInTurn = [&](Ranked entry) {
    actingRank_ = entry.rank;
    actIfDue(*entry.sleeper, context);
    runUncontested(context, [&](Ranked woken) {
      latecomers_.push_back(woken);
      std::ranges::push_heap(latecomers_, std::greater{}, &Ranked::rank);
    });
  };
  const auto runLatecomersUpTo = [&](std::int32_t rank) {
    while (!latecomers_.empty() && latecomers_.front().rank <= rank) {
      std::ranges::pop_heap(latecomers_, std::greater{}, &Ranked::rank);
      const Ranked first = latecomers_.back();
      latecomers_.pop_back();
      actInTurn(first);
    }
  };
  visitPrefetched(
      contested_.size(), [this](std::size_t index) { return contested_[index].sleeper; },
      [&](std::size_t index) {
        runLatecomersUpTo(contested_[index].rank);
        actInTurn(contested_[index]);
      });
  runLatecomersUpTo(std::numeric_limits<std::int32_t>::max());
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
    enqueue(sleeper);
  }
}

} // namespace rush::sim
