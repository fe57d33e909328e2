#pragma once

#include "sim/factory.h"

#include <functional>
#include <random>

namespace rush {

/// Crowded little floors of every machine, with short times so that much happens in few ticks.
class RandomFactory {
public:
  explicit RandomFactory(unsigned seed);

  Factory build() const { return {catalog, floor, orders, machines}; }
  /// One random edit, which can be done to several factories.
  std::function<void(Factory&)> nextEdit();

  std::shared_ptr<const Catalog> catalog;
  FloorPlan floor;
  std::vector<Order> orders;
  std::vector<Placement> machines; ///< no two on one tile

private:
  int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }
  TilePos anyTile() { return {below(floor.width), below(floor.height)}; }
  ItemId anyItem() { return static_cast<ItemId>(below(4)); }
  Placement anyMachine();
  void crowdOneSource(std::vector<Placement>& wanted);
  Tuning anyTuning();
  Placement anyTool(Placement belt);
  void layBelts(std::vector<Placement>& wanted);

  std::mt19937 random_;
};

} // namespace rush
