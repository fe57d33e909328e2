#pragma once

#include "game/action.h"
#include "game/building/history.h"
#include "game/building/stock.h"
#include "game/walking/character.h"

namespace rush {

/// An action that a character is on its way to do.
struct Errand {
  Action action;
  std::size_t next = 0; ///< of the machines to build
  bool built = false;   ///< at least one of them; of bench work or mending, it has begun
  Tick readyAt = 0;     ///< a run ripples out, rather than appearing at once
};

/// The place key is down, with belts in the slot.
struct Laying {
  std::optional<TilePos> head; ///< the run's last belt
  bool built = false;
};

/// What a robot mate has been waved or pointed to.
struct Call {
  PlayerId caller = 0;
  TilePos to;
  Tick until = 0;
};

/// A character, and all that belongs to whoever plays it.
struct Player {
  Player(PlayerId number, TilePos start) : id(number), character(start) {}

  bool isRobot() const { return role != Role::Person; }
  TilePos tile() const { return character.tile(); }
  /// The target when there is no pointer.
  TilePos tileAhead() const { return step(tile(), character.facing()); }
  /// The machines that the errand has still to place.
  std::span<const Placement> queuedMachines() const {
    return errand ? std::span(errand->action.machines).subspan(errand->next) : std::span<const Placement>();
  }

  PlayerId id;
  Role role = Role::Person;
  Character character;
  Slot slot;
  History building;  ///< of the floor
  History sketching; ///< of the ghosts
  std::optional<Errand> errand;
  std::optional<Laying> laying;
  std::optional<Call> call; ///< until it is answered with Action::cancel()
  Tick nextItemAt = 0;      ///< hands take from the factory no faster than an arm does
  Doing gesture = Doing::Standing;
  Tick gestureEnd = 0;
  Tick errandEnd = 0; ///< when the last one was over
  Tick busy = 0;      ///< how long it has walked or worked
};

} // namespace rush
