#include "game/retry.h"

namespace rush {
namespace {

/// What was sketched or built in the last go, and is still missing in this one, becomes its sketch.
std::unique_ptr<Shift> followingOn(const Shift& last, std::unique_ptr<Shift> fresh) {
  fresh->perform(Action::adoptRules());
  musterLike(last, *fresh);
  std::vector<Placement> ghosts = last.sketch().ghosts();
  for (const Placement& machine : last.factory().machinesIn(last.factory().bounds()))
    if (fresh->factory().machineAt(machine.at) != machine) ghosts.push_back(machine);
  const Action action = Action::sketch(std::move(ghosts));
  if (fresh->query(action).allowed) fresh->perform(action);
  return fresh;
}

} // namespace

void musterLike(const Shift& last, Shift& fresh) {
  for (const Player& player : last.players())
    while (!fresh.hasPlayer(player.id)) fresh.perform(Action::joinRobot());
  for (PlayerId id = 0; id < mostPlayers; ++id) {
    if (!fresh.hasPlayer(id)) continue;
    if (!last.hasPlayer(id))
      fresh.perform(Action::leave().by(id));
    else if (fresh.player(id).role != last.player(id).role)
      fresh.perform(Action::handOver(last.player(id).role).by(id));
  }
}

std::unique_ptr<Shift> retryShift(const Shift& last, bool relaxed) {
  return followingOn(last, std::make_unique<Shift>(last.sharedLevel(), relaxed));
}

std::optional<std::size_t> checkpointOrder(const Shift& shift) {
  const std::size_t order = shift.orderProgress().index;
  return order > 0 && shift.recording() != nullptr ? std::optional(order) : std::nullopt;
}

std::unique_ptr<Shift> retryFromCheckpoint(const Shift& last) {
  if (!checkpointOrder(last)) return retryShift(last, last.rules().relaxed());
  std::unique_ptr<Shift> fresh = last.rewoundTo(last.recording()->checkpoint);
  for (const Player& player : fresh->players()) fresh->perform(Action::cancel().by(player.id));
  fresh->perform(Action::pause());
  return followingOn(last, std::move(fresh));
}

} // namespace rush
