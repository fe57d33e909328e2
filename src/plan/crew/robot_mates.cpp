#include "plan/crew/robot_mates.h"

#include "game/building/siting.h"
#include "game/walking/footing.h"
#include "game/walking/route.h"
#include "plan/errands.h"

namespace rush {
namespace {

/// A robot with nothing to do looks again this often.
constexpr Tick thinkEvery = 12;
/// It lays at most this many belts before it looks at the sketch again.
constexpr int longestStint = 8;
constexpr std::size_t tilesAround = 2048;
/// Searches for a way beyond those tiles, in one look.
constexpr int mostSearches = 4;

/// What one robot does next.
class Mate {
public:
  Mate(const Shift& shift, const Player& self)
      : shift_(shift), factory_(shift.factory()), self_(self), own_(self.tile()),
        solid_(solidTiles(factory_)) {}

  std::optional<Action> decide() const {
    if (self_.call) return answer(*self_.call);
    if (const std::optional<TilePos> broken = breakdownFor(shift_, self_)) return Action::mend(*broken);
    if (std::optional<Action> work = buildSketch()) return work;
    // Whatever it holds may be what somebody else wants.
    if (!self_.slot.bare())
      return shift_.query(Action::putBack().by(self_.id)).allowed ? Action::putBack() : setDown();
    return stepAside();
  }

private:
  std::optional<Action> goNear(TilePos to) const {
    if (canReach(factory_, self_.character.position(), to)) return std::nullopt;
    const std::optional<TilePos> place = nearestOf(shift_, self_, placesToStand(factory_, to));
    return place ? std::optional(Action::walkTo(*place)) : std::nullopt;
  }

  Action answer(const Call& call) const {
    const Rack* rack = shift_.stock().rackAt(call.to);
    if (rack == nullptr) return goNear(call.to).value_or(Action::cancel());
    if (!shift_.stock().holds(self_.slot, {.kind = rack->machine, .item = rack->item})) {
      const Action take = Action::take(rack->at).by(self_.id);
      return shift_.query(take).allowed && canGetTo(shift_, self_, rack->at) ? take : Action::cancel();
    }
    const TilePos caller = shift_.player(call.caller).tile();
    if (const std::optional<Action> walk = goNear(caller)) return *walk;
    const Action toss = Action::throwAt(caller).by(self_.id);
    return shift_.query(toss).allowed ? toss : setDown();
  }

  Action setDown() const {
    const auto clear = [&](TilePos at) { return shift_.query(Action::putDown(at).by(self_.id)).allowed; };
    return Action::putDown(nearestOnFoot(factory_, own_, clear).value_or(own_));
  }

  /// Somebody is on their way to build it, or is about to, or stands there.
  bool isTaken(const Placement& ghost) const {
    return std::ranges::any_of(shift_.players(), [&](const Player& other) {
      if (other.id == self_.id) return false;
      const bool poised = tilesApart(other.tile(), ghost.at) <= 2 && shift_.stock().holds(other.slot, ghost);
      return poised || (!other.isRobot() && blocks(ghost, other.tile())) ||
             std::ranges::count(other.queuedMachines(), ghost.at, &Placement::at) > 0;
    });
  }

  bool isBuildable(const Placement& ghost) const {
    return !isTaken(ghost) && judgeSite(factory_, ghost).allowed;
  }

  /// It sets items going, which should find the rest in place.
  bool isSource(const Placement& ghost) const {
    return ghost.kind == MachineKind::Miner || ghost.kind == MachineKind::Node ||
           factory_.groundAt(ghost.at) == Ground::Intake;
  }

  /// The nearest first, but what is in hand before what has to be fetched, and sources last.
  std::optional<Action> buildSketch() const {
    if (shift_.sketch().empty()) return std::nullopt;
    std::vector<Placement> ghosts = shift_.sketch().ghosts();
    const auto isLater = [&](const Placement& a, const Placement& b) { return rankOf(b) < rankOf(a); };
    std::ranges::make_heap(ghosts, isLater);
    const Region around({&own_, 1}, solid_, tilesAround);
    std::vector<Placement> lacking;
    for (int searches = 0; !ghosts.empty() && searches < mostSearches; ghosts.pop_back()) {
      std::ranges::pop_heap(ghosts, isLater);
      const Placement& ghost = ghosts.back();
      const auto isAlike = [&](const Placement& other) {
        return other.kind == ghost.kind && other.item == ghost.item;
      };
      if (std::ranges::any_of(lacking, isAlike) || !isBuildable(ghost)) continue;
      const auto isNear = [&](TilePos end) {
        return std::ranges::any_of(placesToStand(factory_, end, ghost),
                                   [&](TilePos at) { return around.contains(at); });
      };
      if (!isNear(ghost.at) || !isNear(ghost.exit())) {
        if (around.complete()) continue;
        ++searches;
        if (!canGetTo(shift_, self_, ghost.at)) continue;
      }
      if (hasAtHand(shift_, self_, ghost)) return build(ghost);
      if (auto fetch = fetching(shift_, self_, ghost); fetch && shift_.query(*fetch).allowed) return fetch;
      lacking.push_back(ghost);
    }
    return std::nullopt;
  }

  std::tuple<bool, bool, int, TilePos> rankOf(const Placement& ghost) const {
    const int east = ghost.at.x - own_.x;
    const int south = ghost.at.y - own_.y;
    return {isSource(ghost), !hasAtHand(shift_, self_, ghost), east * east + south * south, ghost.at};
  }

  Action build(const Placement& ghost) const {
    const std::vector<TilePos> places = goodPlacesFor(ghost);
    if (std::ranges::count(places, own_) == 0 && self_.slot.tunnelEntrance != ghost.at)
      if (const std::optional<TilePos> place = nearestOf(shift_, self_, places))
        return Action::walkTo(*place);
    if (!shift_.stock().holds(self_.slot, ghost)) return Action::choose(ghost.kind, ghost.item);
    return Action::build(isBelt(ghost.kind) && !shift_.rules().instant ? runFrom(ghost) : std::vector{ghost});
  }

  /// Those that the machine does not cut off from the rest of the crew, if there are any.
  std::vector<TilePos> goodPlacesFor(const Placement& ghost) const {
    std::vector<TilePos> places = placesToStand(factory_, ghost.at, ghost);
    if (isBelt(ghost.kind)) return places;
    const auto shutIn = [&](TilePos place) {
      const Region room(
          {&place, 1}, [&](TilePos at) { return blocks(ghost, at) || solid_(at); }, 128);
      return room.complete() && std::ranges::none_of(shift_.players(), [&](const Player& other) {
               return !other.isRobot() && room.contains(other.tile());
             });
    };
    std::vector<TilePos> open = places;
    std::erase_if(open, shutIn);
    return open.empty() ? places : open;
  }

  /// The ghosts of belts that lie on from this one, in either direction.
  std::vector<Placement> runFrom(const Placement& first) const {
    std::vector run{first};
    for (bool grew = true; grew && std::ssize(run) < std::min(longestStint, self_.slot.count);) {
      grew = false;
      for (const Facing side : allFacings) {
        const Placement last = run.back();
        const Placement* next = shift_.sketch().ghostAt(step(last.at, side));
        if (grew || next == nullptr || next->kind != first.kind || isSource(*next)) continue;
        grew = (side == last.facing || next->facing == opposite(side)) &&
               std::ranges::count(run, *next) == 0 && isBuildable(*next);
        if (grew) run.push_back(*next);
      }
    }
    return run;
  }

  bool isInTheWay(TilePos at) const {
    const auto isBeside = [&](const Player& other) {
      return other.id != self_.id && tilesApart(other.tile(), at) <= (other.isRobot() ? 0 : 1);
    };
    const auto hasRack = [&](Facing side) { return factory_.groundAt(step(at, side)) == Ground::Rack; };
    return factory_.machineAt(at) || factory_.groundAt(at) != Ground::Floor ||
           shift_.sketch().ghostAt(at) != nullptr || std::ranges::any_of(allFacings, hasRack) ||
           std::ranges::any_of(shift_.players(), isBeside);
  }

  std::optional<Action> stepAside() const {
    const std::optional<TilePos> aside =
        nearestOnFoot(factory_, own_, [&](TilePos at) { return !isInTheWay(at); });
    return aside && aside != own_ ? std::optional(Action::walkTo(*aside)) : std::nullopt;
  }

  const Shift& shift_;
  const Factory& factory_;
  const Player& self_;
  TilePos own_;
  TileTest solid_;
};

} // namespace

void RobotMates::act(Shift& shift) {
  // The clock is for the people to start.
  if (shift.phase() != Phase::Building) return;
  const Tick now = shift.elapsed();
  for (const Player& player : shift.players()) {
    if (!player.isRobot() || now < player.gestureEnd) continue;
    const bool calledAway = player.call && player.errand && player.errand->action.verb == Action::Verb::Build;
    const bool due = now == player.gestureEnd || now == player.errandEnd || now % thinkEvery == 3 * player.id;
    if (!due || (player.errand && !calledAway)) continue;
    const std::optional<Action> action = Mate(shift, player).decide();
    if (!action) continue;
    // Handing something over answers a call.
    if (action->verb == Action::Verb::Throw || action->verb == Action::Verb::PutDown)
      shift.perform(Action::cancel().by(player.id));
    shift.perform(action->by(player.id));
  }
}

} // namespace rush
