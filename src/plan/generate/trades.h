#pragma once

#include "level/document/edit.h"
#include "level/level.h"

namespace rush::generate {

/// A product that the built-in catalog lacks, and a level brings along.
struct Novelty {
  std::string_view name; ///< its plural ends in a plain s
  std::string_view color;
  MachineKind machine = MachineKind::Combiner;
  std::string_view needs; ///< item ids, each as often as it is needed

  std::string id() const;
  /// The `<catalog>` that adds it.
  NewTag catalogTag() const;
};

/// What is made in the halls of one theme, and what stands about in them.
struct Trade {
  Theme theme = Theme::Sawmill;
  std::string_view place; ///< what people call the hall
  int leastDifficulty = 1;
  int mostDifficulty = 10;
  std::string_view products; ///< item ids
  std::vector<Novelty> novelties;
  std::vector<std::string_view> propRows; ///< each lists props that stand side by side
};

const std::vector<Trade>& trades();

/// The built-in catalog, with the novelty if there is one. Throws std::runtime_error if it cannot be read.
std::shared_ptr<const Catalog> catalogWith(const Novelty* novelty);

} // namespace rush::generate
