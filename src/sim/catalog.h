#pragma once

#include "sim/machine_kind.h"
#include "sim/rules.h"
#include "sim/units.h"

#include <map>
#include <string>
#include <tuple>
#include <vector>

namespace rush {

struct Item {
  std::string id; ///< lower case
  std::string name;
  /// A built-in item model's name, the absolute path of an author's file, or empty for a tinted crate.
  std::string model;
  std::uint32_t color = 0xc98f55; ///< 0xRRGGBB
  Tick fuel = 0;                  ///< how long it burns in a generator
  bool ore = false;               ///< a sandbox offers deposits of it
  bool uncountable = false;       ///< "coal", and not "a coal"
  std::size_t place = 0;          ///< in the order of definition, in which ores are offered
};

inline constexpr std::size_t mostIngredients = 8;

struct Recipe {
  MachineKind machine = MachineKind::Slicer;
  ItemId makes = noItem;
  int count = 1;
  Tick time = 1;
  /// A combiner's two may be the same item; an assembler lists each item once.
  std::vector<ItemCount> needs;
};

struct MachineInfo {
  std::string name;
  std::string summary; ///< what it is for, in a sentence
  std::uint32_t color = 0xffffff;
};

/// The times and rates of the rules. Each is at least 1.
struct Rates {
  int beltSpeed = 0;     ///< units a tick, at most a sixth of a tile
  int fastBeltSpeed = 0; ///< likewise
  int tunnelGap = 0;     ///< the most tiles between entrance and exit, up to 100
  Tick armSwing = 0;
  Tick minerTime = 0;
  Tick nodeTime = 0;
  int workerSlowdown = 0;
  int assemblerBatches = 0;
  int generatorFuelItems = 0;
  int generatorPower = 0;
  int pylonRange = 0;
  int walkSpeed = 0; ///< units a tick
  int reach = 0;     ///< tiles on each axis
  Tick autopilotPause = 0;
  int fastForward = 0;
};

/// Every item, recipe and rate that one factory uses.
class Catalog {
public:
  using Machines = std::array<MachineInfo, machineKindCount>;

  /// Items come sorted by id, so that no result depends on the order of a file.
  Catalog(std::vector<Item> items, std::vector<Recipe> recipes, Machines machines, Rates rates,
          Rules rules = newestRules);

  const std::vector<Item>& items() const { return items_; }
  const Item& item(ItemId id) const { return items_[id]; }
  /// noItem if there is none.
  ItemId findItem(std::string_view id) const;
  const std::vector<Recipe>& recipes() const { return recipes_; }
  const MachineInfo& machine(MachineKind kind) const { return machines_[static_cast<std::size_t>(kind)]; }
  const Rates& rates() const { return rates_; }
  /// Those that a factory starts with.
  Rules rules() const { return rules_; }

  /// A line robot's recipe for one ingredient, a combiner's for two either way round, or an assembler's
  /// or silo's for its product. Null if there is none.
  const Recipe* findRecipe(MachineKind machine, ItemId item, ItemId other = noItem) const;

private:
  std::vector<Item> items_;
  std::vector<Recipe> recipes_;
  Machines machines_;
  Rates rates_;
  Rules rules_;
  std::map<std::tuple<MachineKind, ItemId, ItemId>, std::size_t> recipeIndex_;
};

} // namespace rush
