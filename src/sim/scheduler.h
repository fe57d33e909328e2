#pragma once

#include "sim/prefetch.h"
#include "sim/units.h"

#include <algorithm>
#include <array>
#include <limits>
#include <set>
#include <vector>

namespace rush::sim {

struct Context;

inline constexpr Tick never = std::numeric_limits<Tick>::max();

/// The order of a tick.
enum class Phase : std::uint8_t { Edits, Intakes, Belts, Arms, Sources, Generators, Crafters };
inline constexpr std::size_t phaseCount = 7;

/// Something that acts in one phase of the tick, and sleeps between its events.
///
/// Waking it without cause must change nothing, as everything wakes after a load. That is what makes the
/// result equal to that of visiting everything on every tick.
class alignas(cacheLine) Sleeper {
public:
  explicit Sleeper(Phase phase) : phase_(phase) {}
  Sleeper(const Sleeper&) = delete;
  Sleeper& operator=(const Sleeper&) = delete;
  virtual ~Sleeper() = default;
  static void* operator new(std::size_t bytes);
  static void operator delete(void* sleeper, std::size_t bytes);

  virtual void act(Context& context) = 0;
  /// Asks for the memory that acting will touch: first its neighbours', and once that is in, what they point
  /// to.
  virtual void prefetchNeighbours() const {}
  virtual void prefetchBeyond() const {}
  Phase phase() const { return phase_; }

  std::int32_t rank = 0;
  /// It may want the same item or room as another in its phase, so it acts in order of rank. Sorting only
  /// these keeps plain lines cheap.
  bool contested = false;

protected:
  static constexpr std::size_t laneCount = 4;
  /// Sleepers that are about to do the same thing share a lane and act one after another, which lets the
  /// processor predict their branches. It never changes the result.
  void useLane(int lane) { lane_ = static_cast<std::uint8_t>(lane); }

private:
  friend class Scheduler;
  Phase phase_;
  bool farOff_ = false;
  std::uint8_t lane_ = 0;
  Tick due_ = never;
};

/// A timing wheel for each phase, so that a tick costs only its events.
class Scheduler {
public:
  /// A cancelled sleeper may still be pointed at for this many ticks.
  static constexpr Tick horizon = 256;

  /// The tick that is being run, or between ticks the next one.
  Tick now() const { return now_; }
  Tick lastTickRun() const { return now_ - 1; }
  /// The tick up to which the belts have moved.
  Tick beltTime() const { return phase_ > Phase::Belts ? now_ : now_ - 1; }
  void resumeAfter(Tick ticks) { now_ = ticks + 1; }

  /// Has it act at its first chance from `earliest` on, unless it is due sooner already.
  [[gnu::always_inline]] void wake(Sleeper& sleeper, Tick earliest = 0) {
    const Tick due = earliest > now_ ? earliest : firstChance(sleeper);
    if (due >= sleeper.due_) return;
    if (sleeper.farOff_) cancel(sleeper);
    sleeper.due_ = due;
    if (due - now_ < horizon)
      enqueue(sleeper);
    else
      postpone(sleeper);
  }
  /// The same, for when the belts have moved up to that time.
  void wakeAtBeltTime(Sleeper& sleeper, Tick time) {
    if (time != never) wake(sleeper, sleeper.phase_ < Phase::Belts ? time + 1 : time);
  }
  void cancel(Sleeper& sleeper);

  /// Lets all that is due act. It may be called again for what was woken since.
  void run(Phase phase, Context& context) {
    phase_ = phase;
    if (slot(phase, now_).usedLanes != 0) runDue(context);
  }
  void endTick();

private:
  static constexpr std::size_t contestedLane = Sleeper::laneCount;
  using Lane = std::vector<Sleeper*>;
  struct Slot {
    unsigned usedLanes = 0; ///< a bit for each
    std::array<Lane, Sleeper::laneCount + 1> lanes;
  };
  struct Ranked {
    std::int32_t rank;
    Sleeper* sleeper;
  };

  Slot& slot(Phase phase, Tick tick) {
    return wheel_[unsigned(tick) % horizon][static_cast<std::size_t>(phase)];
  }
  /// Belts move until none can; machines get one turn each.
  Tick firstChance(const Sleeper& sleeper) const {
    if (sleeper.phase_ != phase_) return sleeper.phase_ > phase_ ? now_ : now_ + 1;
    return phase_ == Phase::Belts || (sleeper.contested && sleeper.rank > actingRank_) ? now_ : now_ + 1;
  }
  [[gnu::always_inline]] void enqueue(Sleeper& sleeper) {
    Slot& due = slot(sleeper.phase_, sleeper.due_);
    const std::size_t lane = sleeper.contested ? contestedLane : sleeper.lane_;
    if ((due.usedLanes >> lane & 1) == 0) open(due, lane);
    due.lanes[lane].push_back(&sleeper);
  }
  void open(Slot& slot, std::size_t lane);
  void postpone(Sleeper& sleeper);
  void actIfDue(Sleeper& sleeper, Context& context) const;
  template <class SetAside>
  void runUncontested(Context& context, SetAside setAside);
  void sortContested();
  void runDue(Context& context);

  Tick now_ = 1;
  Phase phase_ = Phase::Edits;
  std::int32_t actingRank_ = -1;
  std::array<std::array<Slot, phaseCount>, horizon> wheel_;
  std::set<std::pair<Tick, Sleeper*>> farOff_;
  /// Emptied lanes are used again at once, or every slot would keep the memory of its busiest tick.
  std::vector<Lane> spare_;
  std::vector<Ranked> contested_;
  std::vector<Ranked> sorted_;
  std::vector<Ranked> latecomers_;
};

} // namespace rush::sim
