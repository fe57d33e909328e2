#include "game/reports/production.h"

#include "sim/archive.h"

namespace rush {

ProductionHistory::Rates ProductionHistory::ratesBetween(const Sample& earlier, const Sample& later,
                                                         ItemId item, std::size_t seconds) {
  const auto perMinute = [&](std::size_t index) {
    return 60 * static_cast<float>(later[index] - earlier[index]) / static_cast<float>(seconds);
  };
  return {perMinute(2 * std::size_t{item}), perMinute(2 * std::size_t{item} + 1)};
}

std::vector<ProductionHistory::Rates> ProductionHistory::graph(ItemId item, Span span) const {
  const auto index = static_cast<std::size_t>(span);
  constexpr std::array<std::size_t, secondsPerPoint.size()> pointsAveraged{12, 6, 1, 1};
  const std::deque<Sample>& samples = spans_[index];
  std::vector<Rates> points;
  for (std::size_t point = 1; point < samples.size(); ++point) {
    const std::size_t width = std::min(pointsAveraged[index], samples.size() - 1);
    const std::size_t later = std::max(point, width);
    points.push_back(
        ratesBetween(samples[later - width], samples[later], item, width * secondsPerPoint[index]));
  }
  return points;
}

ProductionHistory::Rates ProductionHistory::average(ItemId item, Span span) const {
  const auto index = static_cast<std::size_t>(span);
  const std::deque<Sample>& samples = spans_[index];
  if (samples.size() < 2) return {};
  return ratesBetween(samples.front(), samples.back(), item, (samples.size() - 1) * secondsPerPoint[index]);
}

std::vector<ItemId> ProductionHistory::activeItems(Span span) const {
  const std::deque<Sample>& samples = spans_[static_cast<std::size_t>(span)];
  std::vector<ItemId> items;
  for (ItemId item = 0; !samples.empty() && item < samples.back().size() / 2; ++item) {
    const Rates rates = average(item, span);
    if (rates.made > 0 || rates.used > 0) items.push_back(item);
  }
  return items;
}

void ProductionHistory::sample(const Factory& factory) {
  const Ledger& ledger = factory.ledger();
  for (std::size_t span = 0; span < spans_.size(); ++span) {
    if (factory.ticks() % (secondsPerPoint[span] * ticksPerSecond) != 0) break;
    std::deque<Sample>& samples = spans_[span];
    Sample totals;
    if (samples.size() > pointsPerSpan) {
      totals = std::move(samples.front());
      samples.pop_front();
    }
    totals.resize(2 * ledger.created.size());
    // The others are zero in a recycled sample too.
    for (const std::size_t item : ledger.kinds) {
      totals[2 * item] = ledger.created[item];
      totals[2 * item + 1] = ledger.consumed[item] + ledger.delivered[item];
    }
    samples.push_back(std::move(totals));
  }
}

void ProductionHistory::describe(Archive& archive, const Catalog& catalog) {
  for (std::deque<Sample>& samples : spans_) {
    std::size_t size = samples.size();
    archive.number(size, 0, pointsPerSpan + 1);
    samples.resize(size, Sample(2 * catalog.items().size()));
    for (Sample& totals : samples)
      for (std::int64_t& total : totals) archive.count(total);
  }
}

} // namespace rush
