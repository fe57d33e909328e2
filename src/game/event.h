#pragma once

#include "game/player_id.h"
#include "sim/layout.h"

#include <span>
#include <string>

namespace rush {

/// Something that just happened, for the picture, the sound and the HUD to react to.
struct Event {
  enum class Kind : std::uint8_t {
    ClockStarted,
    Took,    ///< `machine`, from the rack `at`
    PutBack, ///< `machine`, to the rack `at`
    Placed,  ///< `machine`
    Lifted,
    Rotated,
    Configured, ///< `machine`, to `item`
    Swept,
    Undone,
    Redone,
    Sketched,
    Edited,         ///< the building changed, or many machines at once
    Refused,        ///< `text` says why
    Bumped,         ///< the character shoved a loose prop
    Delivered,      ///< `item`, at the outtake
    Rejected,       ///< at the outtake
    OrderFilled,    ///< `order`; also the last one, just before Won
    WorkerRelieved, ///< `machine` is the worker, as they stood
    Launched,       ///< `item`, from the silo `at`
    Flipped,        ///< `machine`, as it points now
    Said,           ///< `text`, in the author's language, by `speaker`
    Won,
    Lost, ///< `text` says why
    Joined,
    Left,
    // Each of these five is of `item`, or else of `machine`.
    PickedUp,
    PutDown,
    Threw,
    Caught,
    Landed,
    Worked, ///< a stroke begins, on `item`, at a bench for the job of `machine`
    Dashed,
    Kicked,
    Called,   ///< a mate, to `at`
    Supplied, ///< the intake now gives `item` first
    Opened,   ///< a door, or a gate by its first tile
    Closed,
    Stocked, ///< `amount` of `machine`, on the rack
    Broke,   ///< `machine`
    Mended,
    PowerCut,
    PowerBack,
    TicketPosted, ///< for `item`, by the client `speaker`, who pays `amount` and gives `added` time
    TicketPaid,
    TicketMissed,
    Shoved, ///< by a forklift
  };

  Kind kind = Kind::ClockStarted;
  TilePos at; ///< the character's tile, if it happened nowhere else
  Placement machine;
  ItemId item = noItem;
  std::size_t order = 0;
  std::string text;
  std::int64_t amount = 0;
  Tick added = 0;
  Tick tick = 0;
  std::optional<PlayerId> player; ///< who did it, if anybody did
  std::string speaker;            ///< a person's id, or else the name of a voice from elsewhere
};

/// The latest events, in order. Old ones are dropped, so read it every frame.
class EventLog {
public:
  EventLog();
  void add(Event event);

private:
  friend class EventReader;
  std::uint64_t identity_;
  std::size_t dropped_ = 0;
  std::vector<Event> events_;
};

/// Each consumer keeps one of its own. Given another shift's log, it starts afresh.
class EventReader {
public:
  /// Those it has not seen yet. They are valid until the shift next changes.
  std::span<const Event> read(const EventLog& log);

private:
  std::uint64_t log_ = 0;
  std::size_t seen_ = 0;
};

} // namespace rush
