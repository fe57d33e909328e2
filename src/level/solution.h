#pragma once

#include "level/level.h"
#include "sim/factory.h"

namespace rush {

/// Goes through a solution step by step. Only this knows the kinds of step, so a new kind is a new
/// function that every follower has to have.
class SolutionFollower {
public:
  explicit SolutionFollower(std::size_t firstStep = 0) : step_(firstStep) {}
  virtual ~SolutionFollower() = default;

  /// Goes on until a step is not done, which the next call tries again. Returns whether all are done.
  bool follow(std::span<const SolutionStep> steps);
  /// The index of the step that it is on.
  std::size_t step() const { return step_; }

protected:
  // Each returns whether the step is done.
  virtual bool place(std::span<const Placement> machines) = 0;
  virtual bool lift(TilePos at) = 0;
  virtual bool sweep(TilePos at) = 0;
  virtual bool flip(TilePos at, Way way) = 0;
  virtual bool waitFor(std::size_t order) = 0;
  // These leave the layout as it is, so a follower that only builds can pass over them.
  virtual bool waitUntil(Tick /*time*/) { return true; }
  virtual bool waitForEvent(std::size_t /*event*/, std::int64_t /*firings*/) { return true; }
  virtual bool mend(TilePos /*at*/) { return true; }
  virtual bool walk(TilePos /*to*/) { return true; }
  virtual bool carry(const SolutionStep& /*step*/) { return true; }
  virtual bool pass(const SolutionStep& /*step*/) { return true; }

  /// For a follower that is handed its steps one by one.
  bool attempt(const SolutionStep& step);
  void skipTo(std::size_t step) { step_ = step; }

private:
  std::size_t step_;
};

/// Does each step to a bare factory in no time, with no character and no racks. It leaves out what the floor
/// does not allow.
class InstantBuilder : public SolutionFollower {
public:
  /// It waits for the orders that `progress` has not come to.
  InstantBuilder(Factory& factory, const OrderProgress& progress, std::size_t firstStep = 0)
      : SolutionFollower(firstStep), factory_(factory), progress_(progress) {}

protected:
  bool place(std::span<const Placement> machines) override;
  bool lift(TilePos at) override;
  bool sweep(TilePos at) override;
  bool flip(TilePos at, Way way) override;
  bool waitFor(std::size_t order) override { return progress_.index >= order; }
  bool mend(TilePos at) override;
  bool canLift(TilePos at) const;
  bool canFlip(TilePos at) const;

  Factory& factory_;

private:
  const OrderProgress& progress_;
};

} // namespace rush
