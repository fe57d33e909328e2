#pragma once

#include "base/system.h"

#include <atomic>
#include <future>

namespace rush {

/// Work on a thread of its own, which gives way to the frames. Destroying it tells the work to stop, and
/// waits for that.
template <class Value>
class Background {
public:
  /// `work` takes a `const std::atomic<bool>&` that asks it to stop.
  template <class Work>
  explicit Background(Work work)
      : running_(std::async(std::launch::async, [this, work = std::move(work)] {
          yieldThisThread();
          return work(stop_);
        })) {}
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;
  ~Background() { stop(); }

  /// Asks the work to end soon, and does not wait.
  void stop() { stop_ = true; }
  /// Null until it is done. Throws what the work threw.
  const Value* result() const {
    return running_.wait_for(std::chrono::seconds(0)) == std::future_status::ready ? &running_.get()
                                                                                   : nullptr;
  }
  /// Waits until it is done.
  const Value& awaited() const { return running_.get(); }

private:
  std::atomic<bool> stop_ = false;
  std::shared_future<Value> running_;
};

} // namespace rush
