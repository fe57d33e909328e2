#pragma once

#include "level/cast.h"
#include "level/problem.h"
#include "level/script.h"
#include "sim/catalog.h"
#include "sim/layout.h"

#include <filesystem>
#include <memory>

namespace rush {

/// Saves and replays embed this text, so they stand alone when the game is retuned.
struct LevelSource {
  std::string levelXml;   ///< the file's bytes
  std::string catalogXml; ///< the built-in catalog that it was read with
  std::filesystem::path file;
};

enum class Theme : std::uint8_t { Sawmill, Quarry, Foundry, Cleanroom, Launch };

struct Rack {
  TilePos at;
  MachineKind machine = MachineKind::Belt;
  int count = 0;
  int stack = 1; ///< how many the slot takes at once; for belts, all of them
  ItemId item = noItem;
};

struct Prop {
  TilePos at;
  std::string model; ///< a built-in prop's name, or the absolute path of an author's file
  Facing facing = Facing::South;
  bool loose = false; ///< it can be shoved, and blocks nothing
};

struct SolutionStep {
  enum class Kind : std::uint8_t { Place, Lift, Sweep, Wait, Flip, Carry, Pass, WaitForEvent, Mend, Walk };
  Kind kind = Kind::Place;
  std::vector<Placement> machines; ///< one, or a run of belts in the order laid
  TilePos at;                      ///< of a lift, sweep, flip, mend or walk; where a carry takes from
  std::size_t order = 0;           ///< the index of the order that a wait is for
  int line = 0;                    ///< in the file
  Way way = Way::None;             ///< that a flip leaves its switch pointing
  Tick time = 0;                   ///< that a wait is for, since the clock started

  // Of a carry or a pass.
  TilePos to;
  ItemId item = noItem; ///< the only one that is taken; of a pass, that of a node
  int count = 1;
  std::vector<TilePos> via; ///< the benches at which each item is worked on its way
  bool thrown = false;
  MachineKind machine = MachineKind::Belt; ///< that is passed

  std::size_t event = 0;    ///< the index of the event that a wait is for
  std::int64_t firings = 1; ///< how often that has to have fired

  bool waits() const { return kind == Kind::Wait || kind == Kind::WaitForEvent; }
};

/// A prompt in the world that teaches one thing, and goes when that is done.
struct Hint {
  enum class Goal : std::uint8_t { Walk, Take, Place, Rotate, Configure, Lift, Sweep, FastForward, Deliver };
  Goal until = Goal::Walk;
  std::optional<MachineKind> machine; ///< the goal counts only for this kind
  std::optional<TilePos> at;          ///< where it points; at the character if there is none
  std::size_t order = 0;              ///< the index of the order that it waits for
  std::string text;                   ///< `{place}` and the like stand for the player's own keys
};

struct Medals {
  Tick silver = 0;
  Tick gold = 0;
};

/// Where a level's parts are in its file, each list in the order of the level's own.
struct LevelPlaces {
  std::vector<TextPlace> racks;
  std::vector<TextPlace> orders;
  std::vector<std::vector<TextPlace>> orderLines;
  std::vector<TextPlace> steps;
  TextPlace medals;
};

/// A level as read and checked, with its paths spelled out tile by tile.
struct Level {
  LevelSource source;
  std::string id; ///< what progress is kept under: the `id` attribute, or else the file's stem
  std::string name;
  std::string author;
  std::string briefing;
  Theme theme = Theme::Sawmill;
  std::shared_ptr<const Catalog> catalog;
  FloorPlan floor; ///< its solids include the racks and solid props
  TilePos start;
  std::vector<TilePos> moreStarts; ///< of the second player, and so on
  std::size_t leastCrew = 1;
  std::vector<Rack> racks;
  std::vector<Prop> props;
  std::vector<Placement> machines; ///< workers too
  std::vector<Order> orders;
  std::optional<Medals> medals;
  std::optional<RushHour> rushHour; ///< in place of orders and medals
  Script script;
  std::vector<SolutionStep> solution;
  std::vector<Hint> hints;
  CastList cast;
  std::vector<std::filesystem::path> modelFiles; ///< the author's models, and the files that they refer to
  LevelPlaces places;
  std::vector<Problem> warnings; ///< from reading it; checkLevel() gives them with its own

  /// There is nothing to win.
  bool isSandbox() const { return orders.empty() && !rushHour; }
};

} // namespace rush
