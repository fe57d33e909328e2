#include "sim/scheduler.h"

#include <functional>

namespace rush {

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
  constexpr std::size_t lookAhead = 12;
  Slot& due = slot(phase_, now_);
  const auto act = [&](Sleeper& sleeper) {
    sleeper.due_ = never;
    sleeper.act(context);
  };
  for (std::size_t next = 0;;) {
    // Acting can add to the slot. An entry that is not due was left behind by a change of plan.
    for (; next < due.size(); ++next) {
      if (next + lookAhead < due.size()) {
        const auto* ahead = reinterpret_cast<const char*>(due[next + lookAhead]);
        __builtin_prefetch(ahead);
        __builtin_prefetch(ahead + 64);
      }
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

} // namespace rush
