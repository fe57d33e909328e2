#include "sim/belts/full_loops.h"

#include "sim/belts/link.h"

namespace rush::sim {
namespace {

// Link::loopMark is 0 outside the search. Within it, it is 1 more than the number of ways on that may still
// lead to a loop, until the walks below number their links with negative values.
constexpr int noWayOn = 1;

/// Visits the slots through which the front item could leave if only the full link there moved too.
template <class Visit>
void forEachWayOn(const Link& link, Tick now, Visit visit) {
  if (!link.isReady(now)) return;
  for (const int slot : link.slotsInTurn()) {
    if (slot < 0) break;
    Link* next = link.outputs[slot].link();
    if (next && next->queue.full() && next->tailClears(now)) visit(slot, *next);
  }
}

std::vector<Link*> markReachable(const std::vector<Link*>& starts, Tick now) {
  std::vector<Link*> found;
  const auto reach = [&](Link& link) {
    if (link.loopMark != 0) return;
    link.loopMark = noWayOn;
    found.push_back(&link);
  };
  for (Link* start : starts)
    if (start->isReady(now)) reach(*start);
  for (std::size_t index = 0; index < found.size(); ++index) { // NOLINT(modernize-loop-convert): it grows
    Link& link = *found[index];
    forEachWayOn(link, now, [&](int, Link& next) {
      ++link.loopMark;
      reach(next);
    });
  }
  return found;
}

void discountDeadEnds(const std::vector<Link*>& links, Tick now) {
  std::vector<Link*> deadEnds;
  for (Link* link : links)
    if (link->loopMark == noWayOn) deadEnds.push_back(link);
  while (!deadEnds.empty()) {
    const Link* deadEnd = deadEnds.back();
    deadEnds.pop_back();
    for (Link* feeder : deadEnd->feeders) {
      if (!feeder || feeder->loopMark <= noWayOn) continue;
      forEachWayOn(*feeder, now, [&](int, const Link& next) {
        if (&next == deadEnd && --feeder->loopMark == noWayOn) deadEnds.push_back(feeder);
      });
    }
  }
}

struct Move {
  Link* link;
  int slot;
};

/// Each link takes its first way on that leads to a loop. The loops that this makes share no link, and do
/// not depend on where the search began.
std::vector<Move> movesOnLoops(const std::vector<Link*>& links, Tick now) {
  std::vector<Move> moves;
  int walk = 0;
  for (Link* link : links) {
    if (link->loopMark <= noWayOn) continue;
    const auto walkStart = static_cast<std::ptrdiff_t>(moves.size());
    for (--walk; link->loopMark > noWayOn; link = link->outputs[moves.back().slot].link()) {
      link->loopMark = walk;
      int chosen = -1;
      forEachWayOn(*link, now, [&](int slot, const Link& next) {
        if (chosen < 0 && next.loopMark != noWayOn) chosen = slot;
      });
      moves.push_back({link, chosen});
    }
    // Only what follows the walk's meeting with itself is a loop.
    const auto loopStart = std::ranges::find(moves.begin() + walkStart, moves.end(), link, &Move::link);
    moves.erase(moves.begin() + walkStart, loopStart);
  }
  return moves;
}

} // namespace

bool turnFullLoops(Context& context) {
  const Tick now = context.now();
  std::vector<Link*> links = markReachable(context.gridlocked, now);
  discountDeadEnds(links, now);
  const std::vector<Move> moves = movesOnLoops(links, now);
  for (Link* link : links) link->loopMark = 0;
  context.gridlocked.clear();
  if (moves.empty()) return false;

  std::vector<Link::Departure> departures;
  departures.reserve(moves.size());
  for (const Move& move : moves) departures.push_back(move.link->depart(move.slot, context));
  for (std::size_t index = 0; index < moves.size(); ++index)
    moves[index].link->outputs[moves[index].slot].link()->enter(departures[index], context);
  // Other loops may be left among them.
  context.gridlocked = std::move(links);
  return true;
}

} // namespace rush::sim
