#pragma once

#include "level/check/prospect.h"

#include <map>

namespace rush {

/// What a level's sources, recipes and machines could make at the very best. Every figure errs high.
class Supply {
public:
  /// More than any order can ask for.
  static constexpr std::int64_t plenty = std::int64_t{1} << 46;

  struct Shortage {
    ItemId item = noItem;
    std::int64_t needed = 0;
    std::int64_t available = 0;
  };

  /// With only these of its racks, and these spells in place of its intakes. The spells must outlive it.
  Supply(const Level& level, std::span<const Rack> racks, std::span<const IntakeSpell> spells);

  bool canMake(ItemId item) const { return makeable_[item] || launches(item); }
  /// The root cause, and its cure, for an item that cannot be made.
  std::string whyNot(ItemId item) const;
  /// Whether a silo can make it, which delivers it with no door.
  bool launches(ItemId item) const;
  /// What runs out in making all that is wanted (a count for each item), within a time or in any time.
  std::optional<Shortage> shortage(std::vector<std::int64_t> wanted, std::optional<std::int64_t> ticks) const;

private:
  std::int64_t owned(MachineKind kind) const { return owned_[static_cast<std::size_t>(kind)]; }
  bool hasBelts() const { return owned(MachineKind::Belt) + owned(MachineKind::FastBelt) > 0; }
  bool canLoad() const { return carried_ || owned(MachineKind::Arm) > 0; }
  void takeStock(std::span<const Rack> racks);
  void countMiners();
  /// What the level lacks to make power, given what it can make without.
  std::string_view lackForPower() const;
  /// What the level lacks to work this recipe, if anything.
  std::string_view lackFor(const Recipe& recipe) const;
  void findMakeable();
  void sortByIngredients();
  /// What keeps an item's own intake, deposit or node from giving it, if it has one.
  std::string whyNoSource(ItemId item) const;
  std::int64_t nodesFor(ItemId item) const;
  /// How many of each item come straight from intakes, miners and nodes.
  std::vector<std::int64_t> raw(std::optional<std::int64_t> ticks) const;

  const Level& level_;
  const Catalog& catalog_;
  std::span<const IntakeSpell> spells_;
  std::array<std::int64_t, machineKindCount> owned_{};
  /// How many are set to an item for good; under noItem, how many can be set to any.
  std::map<std::pair<MachineKind, ItemId>, std::int64_t> setTo_;
  std::array<bool, machineKindCount> doneByHand_{};
  std::array<bool, machineKindCount> hasBench_{};
  /// Hands count as belts and arms where the level is about them: it has a bench, a counter or a `<carry>`.
  bool carried_ = false;
  std::string_view powerLack_;
  std::vector<bool> deposited_;
  std::vector<std::int64_t> miners_;                ///< by item, how many could dig for it at once
  std::vector<bool> makeable_;                      ///< and at hand afterwards, which a silo's product is not
  std::vector<std::vector<const Recipe*>> ways_;    ///< by product, the recipes that can be worked
  std::vector<std::vector<const Recipe*>> recipes_; ///< by product, all of them
  std::vector<ItemId> sorted_;                      ///< ingredients first; without what comes from a cycle
};

} // namespace rush
