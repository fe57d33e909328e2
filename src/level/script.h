#pragma once

#include "level/problem.h"
#include "sim/layout.h"

#include <string>

// What a level says will happen during its shift.
namespace rush {

/// One thing that an event does. Each kind uses the fields that its element has attributes for.
struct Effect {
  enum class Kind : std::uint8_t { Supply, Open, Close, Stock, Break, PowerCut, Say, Ticket };

  Kind kind = Kind::Say;
  std::optional<TilePos> at;          ///< a ticket's door, or what is spoken of
  std::optional<MachineKind> machine; ///< to break, wherever it stands
  std::vector<ItemId> items;          ///< a ticket asks for one of them
  std::optional<std::int64_t> count;
  std::int64_t most = 0;    ///< a ticket's count is drawn from `count` up to this
  std::optional<Tick> time; ///< between an intake's items, or how long a ticket or a power cut lasts
  std::int64_t pay = 0;
  Tick adds = 0;
  std::string who; ///< the speaker, or a ticket's client
  std::string text;
  TextPlace place;
};

struct When {
  enum class Trigger : std::uint8_t { Time, Order, Delivered, Enters };

  Trigger trigger = Trigger::Time;
  std::size_t order = 0; ///< the index of the order that begins
  ItemCount delivered;
  TileRect area; ///< that a character enters
  /// From the trigger to the firing. A timed one is triggered by the shift's start.
  Tick delay = 0;
  std::optional<Tick> every;
  Tick until = lastTick; ///< it does not repeat later than this
  std::string id;
  std::vector<Effect> effects;
  TextPlace place;
};

struct Gate {
  std::vector<TilePos> tiles;
};

struct Forklift {
  /// Tile by tile. If it ends where it starts the forklift goes round, and otherwise to and fro.
  std::vector<TilePos> route;
  int speed = 2 * unitsPerTile / ticksPerSecond; ///< in units a tick
  Tick wait = 2 * ticksPerSecond;                ///< at each end
};

/// A shift of fixed length, in which the tickets have to pay at least bronze.
struct RushHour {
  Tick length = 1;
  std::int64_t bronze = 1;
  std::int64_t silver = 1;
  std::int64_t gold = 1;
  TextPlace place;
};

struct Script {
  std::int64_t seed = 0;
  std::vector<When> events;
  std::vector<Gate> gates;
  std::vector<Forklift> forklifts;

  /// That the effects of this kind name, each once.
  std::vector<ItemId> itemsOf(Effect::Kind kind) const;
  /// The one with that tile, or null.
  const Gate* gateAt(TilePos at) const;
};

} // namespace rush
