#pragma once

#include "sim/factory.h"

namespace rush {

/// What one tile of the building is, under any machine.
struct TileState {
  TilePos at;
  Ground ground = Ground::Floor;
  ItemId deposit = noItem;
  IntakePlan intake;   ///< if the ground is one
  OuttakePlan outtake; ///< likewise

  bool operator==(const TileState&) const = default;

  static TileState of(const Factory& factory, TilePos at);
  TileState movedTo(TilePos to) const;
  bool isBare() const { return ground == Ground::Floor && deposit == noItem; }
  /// A rack or a prop, which only a level file can put there.
  bool isFurniture() const { return ground == Ground::Rack || ground == Ground::Prop; }
};

/// The part of a layout that a change touches.
struct Patch {
  std::vector<Placement> machines;
  std::vector<TileState> tiles;
  std::optional<TilePos> size; ///< width and height
  std::optional<bool> powered;

  bool operator==(const Patch&) const = default;
};

/// An edit that can be undone. In a shift each side holds one machine at most.
struct Change {
  Patch before;
  Patch after;
  bool joinsPrevious = false; ///< it is undone together with the one before, as part of a run or a stroke
};

/// Makes a factory that holds `from` hold `to` instead. Machines that only turn or change their setting,
/// and belts that are upgraded, keep their items.
void applyPatch(Factory& factory, const Patch& from, const Patch& to);

/// The changes that can be undone and redone.
class History {
public:
  enum class Way : std::uint8_t { Back, Forward };

  void add(Change change);
  /// The change that a step that way passes over, or null.
  const Change* next(Way way) const;
  /// Takes the step, and returns whether the next belongs with it.
  bool move(Way way);

  /// Only machines are stored, which is all that a shift's changes hold.
  void describe(Archive& archive, const Catalog& catalog);

private:
  std::vector<Change> changes_;
  std::size_t done_ = 0;
};

inline const Patch& leftBy(const Change& change, History::Way way) {
  return way == History::Way::Back ? change.after : change.before;
}

inline const Patch& reachedBy(const Change& change, History::Way way) {
  return way == History::Way::Back ? change.before : change.after;
}

} // namespace rush
