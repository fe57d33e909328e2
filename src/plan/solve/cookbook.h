#pragma once

#include "plan/solve/hall.h"

namespace rush::solve {

/// The recipes that a hall has the sources and the kinds of machine for. None leads back to its own product.
class Cookbook {
public:
  explicit Cookbook(const Hall& hall);

  const std::vector<const Recipe*>& waysTo(ItemId item) const { return ways_[item]; }
  /// The sources and machines that it takes, by the first way found. 0 if there is none.
  int size(ItemId item) const { return sizes_[item]; }
  bool comesFromNodes(ItemId item) const { return fromNodes_[item]; }
  /// Whether it may share a belt, since an intake gives it or its ingredient among other things.
  bool comesMixed(ItemId item) const { return mixed_[item]; }
  const std::vector<ItemId>& fuels() const { return fuels_; }
  /// How many items have a part in making these.
  std::size_t countInvolved(const std::vector<ItemId>& products) const;

private:
  std::vector<ItemId> findSources(const Hall& hall);
  std::vector<bool> involvedIn(std::vector<ItemId> products) const;

  std::vector<std::vector<const Recipe*>> ways_;
  std::vector<int> sizes_;
  std::vector<bool> fromNodes_;
  std::vector<bool> mixed_;
  std::vector<ItemId> fuels_;
};

/// How many of an ingredient it takes to make so many of the product.
std::int64_t ingredientsFor(const Recipe& recipe, std::size_t slot, std::int64_t products);

} // namespace rush::solve
