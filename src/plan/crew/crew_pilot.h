#pragma once

#include "plan/autopilot.h"
#include "plan/crew/jobs.h"

#include <deque>

namespace rush {

/// One way to share out a solution.
struct Sharing {
  std::size_t hands = 1; ///< how many of the crew work; one alone does the steps as they are written
  Ordering ordering = Ordering::Whole;
};

/// Shares a level's solution among an autopilot for each of the first players.
class CrewPilot : public Pilot {
public:
  CrewPilot(const Level& level, Sharing sharing);

  void act(Shift& shift) override;
  bool walksExactly() const override { return true; }
  /// The first that is not done.
  std::size_t step() const;

private:
  struct Hand {
    explicit Hand(PlayerId id) : id(id), pilot(id) {}
    PlayerId id;
    Autopilot pilot;
    std::optional<std::size_t> job;
    bool begun = false;               ///< until then it only gets ready, and may change its mind
    std::vector<std::size_t> refused; ///< the jobs that it has failed at, since one was last done
  };

  const SolutionStep& stepOf(std::size_t job) const { return steps_[jobs_[job].step]; }
  /// What has to be fetched for it, if anything.
  const Placement* stockFor(const Shift& shift, std::size_t job) const;
  bool isReady(const Shift& shift, std::size_t job) const;
  bool isOpenTo(const Hand& hand, std::size_t job) const;
  bool isPossible(const Shift& shift, const Hand& hand, std::size_t job) const;
  std::optional<std::size_t> choose(const Shift& shift, const Hand& hand) const;
  void finish(std::size_t job);
  void keepBusy(Shift& shift, Hand& hand);
  void watchForDeadlock(Shift& shift);

  std::span<const SolutionStep> steps_;
  Sharing sharing_;
  std::vector<Job> jobs_;
  std::size_t first_ = 0; ///< of the jobs that are not done
  std::deque<Hand> hands_;
  Autopilot waiter_; ///< sees the waits through, which keeps nobody from getting ready for what follows
  Tick progressAt_ = 0;
  Tick stalledFor_ = 0;
  int refusals_ = 0; ///< since a job was last done
};

} // namespace rush
