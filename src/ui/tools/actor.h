#pragma once

#include "game/shift.h"
#include "ui/floor/floor_view.h"
#include "ui/kit/prompts.h"

#include <algorithm>

namespace rush {

/// One player's hold on a shift. All that is asked or done through it is in their name.
class Actor {
public:
  explicit Actor(std::shared_ptr<Shift> shift, PlayerId id = 0) : shift_(std::move(shift)), id_(id) {}

  PlayerId id() const { return id_; }
  const Shift& shift() const { return *shift_; }
  const Player& player() const { return shift_->player(id_); }
  const Slot& slot() const { return player().slot; }
  /// Whether other people play too, who must not have the camera taken from them.
  bool accompanied() const { return std::ranges::count(shift_->players(), Role::Person, &Player::role) > 1; }
  CharacterPose pose() const { return shift_->poseOf(id_); }
  Action actionAt(TilePos at) const { return shift_->actionAt(at, id_); }
  Verdict query(const Action& action) const { return shift_->query(action.by(id_)); }
  bool may(const Action& action) const { return query(action).allowed; }
  /// Whether it has an item or a tuning that they may change.
  bool maySet(const Placement& machine) const {
    return may(Action::configure(machine.at, machine.item)) || may(Action::tune(machine.at, machine.tuning));
  }
  bool maySetHeld() const {
    return may(Action::configureHeld(slot().item)) || may(Action::tuneHeld(slot().tuning));
  }
  /// False if it is refused.
  bool perform(const Action& action) { return shift_->perform(action.by(id_)).allowed; }
  /// Takes a machine like the one on the tile, where stock is unlimited. False if there is none.
  bool takeOneLike(TilePos at);

  /// Does what Undo or Redo asks for. Shift turns the one into the other.
  void rewind(Control control, const Input& input);
  /// Adds the prompts for those of the two that would do something.
  void promptRewinding(std::vector<Prompt>& prompts) const;

private:
  std::shared_ptr<Shift> shift_;
  PlayerId id_;
};

/// The way across the floor that the walking keys point. The camera goes back to whoever walks.
FloorPoint wayWalked(FloorView& view);

/// A product, a filter or a tuning that the player has to choose.
struct ItemQuestion {
  std::shared_ptr<const Catalog> catalog;
  MachineKind kind;
  std::vector<ItemId> items;
  ItemId current;
  std::function<void(ItemId)> choose;
  Tuning tuning;
  std::function<void(Tuning)> tune; ///< it takes effect at once
};

} // namespace rush
