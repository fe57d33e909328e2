#include "game/tutorial.h"

#include "game/shift.h"

namespace rush {
namespace {

using Goal = Hint::Goal;

std::optional<Goal> goalOf(Event::Kind kind) {
  switch (kind) {
  case Event::Kind::Took: return Goal::Take;
  case Event::Kind::Placed: return Goal::Place;
  case Event::Kind::Rotated: return Goal::Rotate;
  case Event::Kind::Configured: return Goal::Configure;
  case Event::Kind::Lifted: return Goal::Lift;
  case Event::Kind::Swept: return Goal::Sweep;
  default: return std::nullopt;
  }
}

bool isAbout(const Hint& hint, std::optional<MachineKind> machine) {
  return !hint.machine || hint.machine == machine;
}

bool holdsFor(const Player& player, const Hint& hint) {
  return !player.slot.empty() && isAbout(hint, player.slot.kind);
}

bool stockedFor(const Shift& shift, const Hint& hint) {
  return shift.rules().unlimitedStock || std::ranges::any_of(shift.stock().racks(), [&](const Rack& rack) {
           return rack.count > 0 && isAbout(hint, rack.machine);
         });
}

} // namespace

void Tutorial::note(const Event& event, std::size_t order) {
  if (const std::optional<Goal> goal = goalOf(event.kind)) note(*goal, event.machine.kind, order, event.at);
  // A machine can get its setting from a ghost, and be turned by lifting it and putting it back.
  if (event.kind == Event::Kind::Placed && event.machine.item != noItem)
    note(Goal::Configure, event.machine.kind, order, event.at);
  const auto asksToTurnIt = [&](const Hint& hint) {
    return hint.until == Goal::Rotate && hint.at == event.at;
  };
  if (event.kind == Event::Kind::Lifted &&
      std::any_of(level_.hints.begin(), level_.hints.end(), asksToTurnIt))
    note(Goal::Rotate, event.machine.kind, order, event.at);
}

/// A hint for belts that points at a door stays until the run gets there.
bool Tutorial::counts(const Hint& hint, std::optional<TilePos> at) const {
  if (hint.until != Goal::Place || !hint.at || !at || !hint.machine || !isBelt(*hint.machine)) return true;
  const auto pointedAt = [&](const auto& door) { return door.at == hint.at; };
  if (std::any_of(level_.floor.intakes.begin(), level_.floor.intakes.end(), pointedAt)) return at == hint.at;
  const bool outtake = std::any_of(level_.floor.outtakes.begin(), level_.floor.outtakes.end(), pointedAt);
  return !outtake || tilesApart(*at, *hint.at) <= 1;
}

void Tutorial::note(Goal goal, std::optional<MachineKind> machine, std::size_t order,
                    std::optional<TilePos> at) {
  for (std::size_t index = 0; index < done_.size(); ++index) {
    const Hint& hint = level_.hints[index];
    if (done_[index] != 0 || hint.order != order || hint.until != goal || !isAbout(hint, machine) ||
        !counts(hint, at))
      continue;
    done_[index] = 1;
    return;
  }
}

bool Tutorial::overtaken(std::size_t index) const {
  for (std::size_t later = index + 1; later < done_.size(); ++later)
    if (done_[later] != 0 && level_.hints[later].until != Goal::FastForward) return true;
  return false;
}

/// Whether it belongs to this order, is not done, and can still be of use.
bool Tutorial::open(const Shift& shift, const Player& player, std::size_t index) const {
  const Hint& hint = level_.hints[index];
  const OrderProgress& progress = shift.orderProgress();
  if (done_[index] != 0 || hint.order != progress.index) return false;
  switch (hint.until) {
  case Goal::Walk: return player.character.walked() < unitsPerTile && !overtaken(index);
  case Goal::Take: return stockedFor(shift, hint) && !holdsFor(player, hint);
  case Goal::Place: return stockedFor(shift, hint) || holdsFor(player, hint);
  case Goal::Rotate: return !overtaken(index);
  case Goal::FastForward: return shift.speed() == 1;
  case Goal::Deliver:
    if (level_.orders.empty()) return shift.factory().ledger().deliveredInAll == 0;
    return std::ranges::all_of(progress.delivered, [](std::int64_t count) { return count == 0; });
  default: return true;
  }
}

const Hint* Tutorial::current(const Shift& shift, const Player& player) const {
  if (shift.over() || shift.pilot()) return nullptr;
  const std::vector<Hint>& hints = level_.hints;
  std::size_t first = 0;
  while (first < hints.size() && !open(shift, player, first)) ++first;
  if (first == hints.size()) return nullptr;

  // A player who fetched something else first is helped with that.
  const Hint& next = hints[first];
  if ((next.until != Goal::Take && next.until != Goal::Place) || holdsFor(player, next)) return &next;
  for (std::size_t index = first; index < hints.size(); ++index)
    if (hints[index].until == Goal::Place && open(shift, player, index) && holdsFor(player, hints[index]))
      return &hints[index];
  // One who gave back what is needed is sent to fetch it again.
  for (std::size_t index = first; next.until == Goal::Place && index-- > 0;)
    if (hints[index].until == Goal::Take && isAbout(hints[index], next.machine)) return &hints[index];
  return &next;
}

void Tutorial::describe(Archive& archive) {
  for (std::uint8_t& done : done_) archive.number(done, 0, 1);
}

} // namespace rush
