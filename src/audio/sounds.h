#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace rush {

enum class Sound : std::uint8_t {
  Step,
  Lay,
  Take,
  PutBack,
  Place,
  Lift,
  Rotate,
  Configure,
  Sweep,
  Undo,
  Redo,
  Sketch,
  Edit,
  Refuse,
  Bump,
  Slicer,
  Press,
  Refiner,
  Combiner,
  Arm,
  Miner,
  Node,
  Assembler,
  Silo,
  Generator,
  Pylon,
  Storage,
  Splitter,
  Tunnel,
  Worker,
  Intake,
  Belts,
  Delivered,
  Rejected,
  Start,
  OrderFilled,
  Relieved,
  Hurry,
  Countdown,
  LastSeconds,
  Win,
  Lose,
  Launch,
  Dash,
  Throw,
  Catch,
  Land,
  PickUp,
  PutDown,
  Kick,
  Call,
  Talk,
  HandSlicer,
  HandPress,
  HandRefiner,
  Mend,
  Flip,
  Joined,
  Left,
  Breakdown,
  Mended,
  PowerCut,
  PowerBack,
  Gate,
  DoorOpen,
  DoorClose,
  Warning,
  Ticket,
  TicketPaid,
  TicketMissed,
  Horn,
  Hover,
  Click,
  Notice,
};

struct SoundEntry {
  std::string_view name;
  int takes = 1; ///< several are in files numbered from 1
};

/// In the order of Sound.
inline constexpr auto soundEntries = std::to_array<SoundEntry>(
    {{"step", 4},      {"lay", 3},    {"take"},         {"put-back"},      {"place"},       {"lift"},
     {"rotate"},       {"configure"}, {"sweep"},        {"undo"},          {"redo"},        {"sketch"},
     {"edit"},         {"refuse"},    {"bump"},         {"slicer"},        {"press"},       {"refiner"},
     {"combiner"},     {"arm"},       {"miner"},        {"node"},          {"assembler"},   {"silo"},
     {"generator"},    {"pylon"},     {"storage"},      {"splitter"},      {"tunnel"},      {"worker"},
     {"intake"},       {"belts"},     {"delivered", 8}, {"rejected"},      {"start"},       {"order-filled"},
     {"relieved"},     {"hurry"},     {"countdown"},    {"last-seconds"},  {"win"},         {"lose"},
     {"launch"},       {"dash"},      {"throw"},        {"catch"},         {"land"},        {"pick-up"},
     {"put-down"},     {"kick"},      {"call"},         {"talk", 6},       {"hand-slicer"}, {"hand-press"},
     {"hand-refiner"}, {"mend"},      {"flip"},         {"joined"},        {"left"},        {"breakdown"},
     {"mended"},       {"power-cut"}, {"power-back"},   {"gate"},          {"door-open"},   {"door-close"},
     {"warning"},      {"ticket"},    {"ticket-paid"},  {"ticket-missed"}, {"horn"},        {"hover"},
     {"click"},        {"notice"}});
static_assert(soundEntries.size() == static_cast<std::size_t>(Sound::Notice) + 1);

/// The halls' tunes are in the order of Theme, after the title's.
inline constexpr auto tuneNames =
    std::to_array<std::string_view>({"title", "sawmill", "quarry", "foundry", "cleanroom", "launch"});

/// When channels run out, a sound may take the place of one that ranks no higher.
enum class Rank : std::uint8_t { Machine, Action, Signal };

/// One sound to start.
struct Voice {
  Sound sound = Sound::Click;
  Rank rank = Rank::Action;
  int take = 0; ///< it wraps round
  float gain = 1;
  float pan = 0; ///< from -1, left, to 1
};

struct Music {
  std::size_t tune = 0; ///< an index into tuneNames
  bool rushed = false;  ///< the halls' tunes only

  bool operator==(const Music&) const = default;
};

/// All that is to be heard in one frame.
struct Mix {
  std::vector<Voice> voices;
  Voice belts{.sound = Sound::Belts, .gain = 0}; ///< a loop
  Music music;
  float musicGain = 1;
};

/// Each from 0 to 1, as on a slider.
struct Volumes {
  float master = 1;
  float music = 1;
  float effects = 1;
};

} // namespace rush
