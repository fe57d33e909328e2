#pragma once

#include "sim/factory.h"

#include <deque>

namespace rush {

/// How much of each item was made and used over time, for graphs. Its size is bounded: the further
/// back, the coarser.
class ProductionHistory {
public:
  enum class Span : std::uint8_t { Minute, TenMinutes, Hour, TenHours };
  static constexpr std::size_t pointsPerSpan = 60;
  static constexpr std::array<int, 4> secondsPerPoint{1, 10, 60, 600};

  /// In items a minute. Used is consumed by a recipe or a generator, or delivered.
  struct Rates {
    float made = 0;
    float used = 0;
  };

  /// The oldest first, and fewer than pointsPerSpan while the factory is younger than the span. A point
  /// of the two short spans is an average over some before it, since items come one at a time.
  std::vector<Rates> graph(ItemId item, Span span) const;
  /// Over the whole graph.
  Rates average(ItemId item, Span span) const;
  /// Those made or used within the span, in the catalog's order.
  std::vector<ItemId> activeItems(Span span) const;

  /// Call at the start, and whenever the factory's clock reaches a whole second.
  void sample(const Factory& factory);
  void describe(Archive& archive, const Catalog& catalog);

private:
  /// Totals since the level began: made and used of the first item, then of the second, and so on.
  using Sample = std::vector<std::int64_t>;

  static Rates ratesBetween(const Sample& earlier, const Sample& later, ItemId item, std::size_t seconds);

  std::array<std::deque<Sample>, secondsPerPoint.size()> spans_;
};

} // namespace rush
