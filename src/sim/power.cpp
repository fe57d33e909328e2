#include "sim/power.h"

#include <utility>

namespace rush::sim {

void PowerNetwork::rebalance(Context& context) {
  const int balanced = supply == 0        ? 0
                       : supply >= demand ? fullPower
                                          : static_cast<int>(fullPower * supply / demand);
  if (balanced == share) return;
  workThen_ = workBy(context.scheduler.lastTickRun());
  changedAfter_ = context.scheduler.lastTickRun();
  if (std::exchange(share, balanced) == 0 || share == 0)
    for (PowerUser* member : members) member->switched(context);
}

std::vector<PowerUser*> PowerGrid::neighboursOf(const PowerUser& user) const {
  const MachineKind kind = user.kind();
  const int range = context_.catalog.rates().pylonRange + footprintRadius(kind);
  std::vector<PowerUser*> found;
  TileRect::around(user.at(), range).forEach([&](TilePos at) {
    Machine* machine = machines_.at(at);
    PowerUser* other = machine ? machine->asPowerUser() : nullptr;
    if (!other || other == &user || !other->network_) return;
    if (kind == MachineKind::Pylon || other->kind() == MachineKind::Pylon) found.push_back(other);
  });
  return found;
}

PowerNetwork* PowerGrid::newNetwork() {
  auto network = std::make_unique<PowerNetwork>();
  PowerNetwork* made = network.get();
  networks_[made] = std::move(network);
  return made;
}

void PowerGrid::move(PowerUser& user, PowerNetwork* to) {
  const Tick tick = context_.scheduler.lastTickRun();
  const std::int64_t work = user.workBy(tick);
  const bool hadPower = user.share() > 0;
  if (PowerNetwork* from = user.network()) {
    from->members[user.memberIndex_] = from->members.back();
    from->members.back()->memberIndex_ = user.memberIndex_;
    from->members.pop_back();
    from->supply -= user.supply();
    from->demand -= user.demand();
    changed_.insert(from);
  }
  user.network_ = to;
  if (to) {
    user.memberIndex_ = static_cast<std::uint32_t>(to->members.size());
    to->members.push_back(&user);
    to->supply += user.supply();
    to->demand += user.demand();
    changed_.insert(to);
  }
  user.workOffset_ += work - user.workBy(tick);
  if (hadPower != (user.share() > 0)) user.switched(context_);
}

void PowerGrid::join(PowerUser& user) {
  if (user.network_) return;
  move(user, newNetwork());
  for (const PowerUser* other : neighboursOf(user)) {
    PowerNetwork* smaller = user.network_;
    PowerNetwork* larger = other->network_;
    if (smaller == larger) continue;
    if (smaller->members.size() > larger->members.size()) std::swap(smaller, larger);
    while (!smaller->members.empty()) move(*smaller->members.back(), larger);
  }
}

void PowerGrid::unplug(PowerUser& user) { move(user, nullptr); }

void PowerGrid::leave(PowerUser& user) {
  if (!user.network_) return;

  unplug(user);
  // One neighbour for each network that they are known to be in.
  std::vector<PowerUser*> known;
  for (PowerUser* neighbour : neighboursOf(user)) {
    const auto sameNetwork = [&] {
      return std::ranges::find(known, neighbour->network(), &PowerUser::network);
    };
    if (const auto other = sameNetwork(); other != known.end()) separate(**other, *neighbour);
    if (sameNetwork() == known.end()) known.push_back(neighbour);
  }
}

void PowerGrid::separate(PowerUser& one, PowerUser& other) {
  if (&one == &other) return;
  struct Search {
    std::vector<PowerUser*> found;
    std::unordered_set<PowerUser*> seen;
    std::size_t next = 0;
  };
  std::array<Search, 2> searches{Search{{&one}, {&one}}, Search{{&other}, {&other}}};
  for (std::size_t side = 0;; side = 1 - side) {
    Search& search = searches[side];
    if (search.next == search.found.size()) {
      PowerNetwork* network = newNetwork();
      for (PowerUser* user : search.found) move(*user, network);
      return;
    }
    for (PowerUser* neighbour : neighboursOf(*search.found[search.next++])) {
      if (searches[1 - side].seen.contains(neighbour)) return;
      if (search.seen.insert(neighbour).second) search.found.push_back(neighbour);
    }
  }
}

void PowerGrid::settle() {
  for (PowerNetwork* network : std::exchange(changed_, {})) {
    if (network->members.empty())
      networks_.erase(network);
    else
      network->rebalance(context_);
  }
}

} // namespace rush::sim
