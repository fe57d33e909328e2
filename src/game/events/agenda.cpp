#include "game/events/agenda.h"

#include "game/describe.h"
#include "sim/factory.h"

namespace rush {

Agenda::Agenda(std::span<const When> events) : events_(events), entries_(events.size()) { arrange(); }

void Agenda::arrange() {
  timers_.clear();
  byOrder_.clear();
  byDelivery_.clear();
  byTile_.clear();
  for (std::size_t event = 0; event < events_.size(); ++event) {
    const When& when = events_[event];
    const Entry& entry = entries_[event];
    if (entry.next) timers_.emplace(*entry.next, event);
    if (entry.next || entry.fired > 0) continue;
    switch (when.trigger) {
    case When::Trigger::Time: trigger(event, 0); break;
    case When::Trigger::Order: byOrder_.emplace(when.order, event); break;
    case When::Trigger::Delivered:
      byDelivery_.emplace(std::pair(when.delivered.item, when.delivered.count), event);
      break;
    case When::Trigger::Enters: when.area.forEach([&](TilePos at) { byTile_.emplace(at, event); });
    }
  }
}

void Agenda::trigger(std::size_t event, Tick now) {
  Entry& entry = entries_[event];
  if (entry.next || entry.fired > 0) return;
  entry.next = now + events_[event].delay;
  timers_.emplace(*entry.next, event);
}

std::optional<Tick> Agenda::repeatOf(std::size_t event, Tick last) const {
  const When& when = events_[event];
  return when.every && last <= when.until - *when.every ? std::optional(last + *when.every) : std::nullopt;
}

void Agenda::notice(const Factory& factory) {
  const auto release = [&](auto& waiting, auto first, auto end) {
    for (auto each = first; each != end; ++each) trigger(each->second, factory.ticks());
    waiting.erase(first, end);
  };
  if (!byOrder_.empty())
    release(byOrder_, byOrder_.begin(), byOrder_.upper_bound(factory.orderProgress().index));
  for (const ItemId item : factory.justDelivered())
    release(byDelivery_, byDelivery_.lower_bound({item, 0}),
            byDelivery_.upper_bound({item, factory.ledger().delivered[item]}));
}

void Agenda::noticeCharacter(TilePos at, Tick now) {
  const auto [first, end] = byTile_.equal_range(at);
  for (auto each = first; each != end; ++each) trigger(each->second, now);
  byTile_.erase(first, end);
}

std::optional<Firing> Agenda::takeDue(Tick now) {
  if (timers_.empty() || timers_.begin()->first > now) return std::nullopt;
  const std::size_t event = timers_.extract(timers_.begin()).value().second;
  Entry& entry = entries_[event];
  entry.next = repeatOf(event, now);
  if (entry.next) timers_.emplace(*entry.next, event);
  return Firing{event, entry.fired++, now};
}

std::vector<Firing> Agenda::upcoming(Tick until, std::size_t most) const {
  std::map<std::pair<Tick, std::size_t>, std::int64_t> queue;
  for (auto timer = timers_.begin(); timer != timers_.end() && queue.size() < most; ++timer)
    queue[*timer] = timesFired(timer->second);
  std::vector<Firing> firings;
  while (!queue.empty() && queue.begin()->first.first <= until && firings.size() < most) {
    const auto first = queue.extract(queue.begin());
    const auto [at, event] = first.key();
    firings.push_back({event, first.mapped(), at});
    if (const std::optional<Tick> again = repeatOf(event, at)) queue[{*again, event}] = first.mapped() + 1;
  }
  return firings;
}

void Agenda::describe(Archive& archive) {
  for (Entry& entry : entries_) {
    archive.count(entry.fired);
    archive.optional(entry.next, [&](Tick& next) { describeTick(archive, next); });
  }
  if (archive.reading()) arrange();
}

} // namespace rush
