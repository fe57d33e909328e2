#pragma once

#include "game/building/patch.h"

namespace rush {

/// An edit that can be undone. Unless the rules are `rebuildable`, each side holds one machine at most.
struct Change {
  Patch before;
  Patch after;
  bool joinsPrevious = false; ///< it is undone together with the one before, as part of a run or a stroke
};

/// The changes that can be undone and redone. The oldest are forgotten when there are too many, or they
/// take too much memory.
class History {
public:
  enum class Way : std::uint8_t { Back, Forward };
  static constexpr std::size_t mostBytes = std::size_t{64} << 20;

  void add(Change change);
  /// The change that a step that way passes over, or null.
  const Change* next(Way way) const;
  /// Takes the step, and calls `apply` with the patch that it leaves and the one that it reaches. Returns
  /// whether the next step belongs with it.
  template <class Apply>
  bool retrace(Way way, Apply apply) {
    Change& change = changes_[way == Way::Back ? --done_ : done_++];
    way == Way::Back ? apply(change.after, change.before) : apply(change.before, change.after);
    return done_ > 0 && done_ < changes_.size() && changes_[done_].joinsPrevious;
  }
  /// Forgets the change that a step that way would pass over. Returns whether the next belongs with it.
  bool skip(Way way);
  std::size_t bytes() const { return bytes_; }

  void describe(Archive& archive, const Catalog& catalog, bool singleMachines);

private:
  void forget(std::size_t first, std::size_t end);

  std::vector<Change> changes_;
  std::size_t done_ = 0;
  std::size_t bytes_ = 0;
};

inline const Patch& leftBy(const Change& change, History::Way way) {
  return way == History::Way::Back ? change.after : change.before;
}

inline const Patch& reachedBy(const Change& change, History::Way way) {
  return way == History::Way::Back ? change.before : change.after;
}

} // namespace rush
