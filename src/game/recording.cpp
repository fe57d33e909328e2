#include "game/recording.h"

#include "game/describe.h"

namespace rush {
namespace {

/// Each tick is stored as the wait since the one before.
template <class Timed, class Describe>
void describeTimed(Archive& archive, std::vector<Timed>& list, Describe describe) {
  Tick previous = 0;
  archive.list(list, [&](Timed& timed) {
    Tick wait = timed.tick - previous;
    archive.number(wait, 0, lastTick - previous);
    previous = timed.tick = previous + wait;
    describe(timed);
  });
}

void describeActions(Archive& archive, std::vector<TimedAction>& actions, const Catalog& catalog) {
  describeTimed(archive, actions,
                [&](TimedAction& timed) { describeAction(archive, timed.action, catalog.items().size()); });
}

} // namespace

void Recording::describe(Archive& archive, const Catalog& catalog) {
  describeActions(archive, actions, catalog);
  describeTick(archive, checkpoint);
  if (archive.format() < 2) {
    deflectionsFrom = lastTick;
    return;
  }
  describeTick(archive, deflectionsFrom);
  describeTimed(archive, deflections, [&](Deflection& deflection) {
    archive.number(deflection.player, 0, mostPlayers - 1);
    describePoint(archive, deflection.by);
  });
  describeTimed(archive, checks, [&](Check& check) {
    archive.number(check.sum, 0, std::numeric_limits<std::uint32_t>::max());
  });
}

void Journal::describe(Archive& archive, const Catalog& catalog) {
  describeActions(archive, actions, catalog);
  archive.number(end, actions.empty() ? 0 : actions.back().tick, lastTick);
}

} // namespace rush
