#include "game/recording.h"

#include "game/describe.h"

namespace rush {

void Recording::describe(Archive& archive, const Catalog& catalog) {
  Tick previous = 0;
  archive.list(actions, [&](TimedAction& timed) {
    Tick wait = timed.tick - previous;
    archive.number(wait, 0, lastTick - previous);
    previous = timed.tick = previous + wait;
    describeAction(archive, timed.action, catalog.items().size());
  });
  describeTick(archive, checkpoint);
  if (archive.format() < 2) return;
  archive.list(rulesChanges, [&](RulesChange& change) {
    describeTick(archive, change.tick);
    archive.number(change.actionsBefore, 0, actions.size());
    archive.number(change.rules, Rules::First, newestRules);
  });
}

} // namespace rush
