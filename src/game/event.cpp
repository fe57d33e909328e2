#include "game/event.h"

#include <atomic>

namespace rush {
namespace {
constexpr std::size_t eventsKept = 1024;
std::atomic<std::uint64_t> logsMade{0};
} // namespace

EventLog::EventLog() : identity_(++logsMade) {}

void EventLog::add(Event event) {
  if (events_.size() == 2 * eventsKept) {
    events_.erase(events_.begin(), events_.begin() + eventsKept);
    dropped_ += eventsKept;
  }
  events_.push_back(std::move(event));
}

std::span<const Event> EventReader::read(const EventLog& log) {
  if (log_ != log.identity_) seen_ = 0;
  log_ = log.identity_;
  const std::size_t first = std::max(seen_, log.dropped_) - log.dropped_;
  seen_ = log.dropped_ + log.events_.size();
  return std::span(log.events_).subspan(first);
}

} // namespace rush
