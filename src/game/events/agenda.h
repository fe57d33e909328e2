#pragma once

#include "level/script.h"

#include <map>
#include <set>
#include <span>

namespace rush {

class Archive;
class Factory;

/// One of the times that an event fires.
struct Firing {
  std::size_t event = 0;
  std::int64_t number = 0; ///< how often it has fired before
  Tick at = 0;
};

/// Which of a level's events have fired, and which are next. An event costs nothing while it waits.
class Agenda {
public:
  /// They must outlive it.
  explicit Agenda(std::span<const When> events);

  std::int64_t timesFired(std::size_t event) const { return entries_[event].fired; }
  bool mayYetFire(std::size_t event) const { return entries_[event].fired == 0 || entries_[event].next; }
  /// What is on a timer and comes by that tick, soonest first: at most `most`.
  std::vector<Firing> upcoming(Tick until, std::size_t most) const;

  /// Triggers those that wait for what the last tick has done to the orders and the deliveries.
  void notice(const Factory& factory);
  void noticeCharacter(TilePos at, Tick now);
  /// Of those that are due, the first in the file. It counts as fired.
  std::optional<Firing> takeDue(Tick now);

  void describe(Archive& archive);

private:
  struct Entry {
    std::int64_t fired = 0;
    std::optional<Tick> next;
  };

  void arrange();
  void trigger(std::size_t event, Tick now);
  std::optional<Tick> repeatOf(std::size_t event, Tick last) const;

  std::span<const When> events_;
  std::vector<Entry> entries_;

  // Where the entries wait, worked out again after a load.
  std::set<std::pair<Tick, std::size_t>> timers_;
  std::multimap<std::size_t, std::size_t> byOrder_;
  std::multimap<std::pair<ItemId, std::int64_t>, std::size_t> byDelivery_;
  std::multimap<TilePos, std::size_t> byTile_;
};

} // namespace rush
