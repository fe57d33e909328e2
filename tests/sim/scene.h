#pragma once

#include "sim/factory.h"

#include <gmock/gmock.h>

#include <functional>

namespace rush {

/// A 12 by 12 factory from a few lines of XML. Its items are a, b, c and x, with one-second recipes:
/// slicer a to b, press b to c, refiner b to a, combiner a + b to c, assembler 2 a to b, and silo a + b to c.
class Scene {
public:
  Scene(std::string_view floor, std::string_view machines, std::string_view orders = "", bool power = false);

  Scene& run(double seconds);
  /// How much the count grows in four minutes, after one to settle, as a rate.
  double perMinute(const std::function<std::int64_t()>& count);
  double deliveredPerMinute(std::string_view id);

  ItemId item(std::string_view id) const { return factory.catalog().findItem(id); }
  std::int64_t created(std::string_view id) const { return factory.ledger().created[item(id)]; }
  std::int64_t delivered(std::string_view id) const { return factory.ledger().delivered[item(id)]; }
  /// Inside the machine, or on the belt; of every item if none is named.
  std::int64_t heldAt(TilePos at, std::string_view id = "") const;
  std::int64_t onBelts() const { return factory.census().onBelts; }
  Reason reasonAt(TilePos at) const { return factory.readoutAt(at).status.reason; }
  std::vector<ItemSighting> items() const;

  Factory factory;
};

/// Within the half of a percent that the rules promise.
inline auto isRate(double perMinute) {
  return testing::DoubleNear(perMinute, std::max(perMinute * 0.005, 0.25));
}

} // namespace rush
