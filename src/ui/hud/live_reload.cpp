#include "ui/hud/live_reload.h"

#include "base/translate.h"

namespace rush {

std::shared_ptr<const Level> LiveReload::poll(Kit& kit) {
  const std::string before = textOf(live_.problems());
  std::shared_ptr<const Level> level = live_.poll();
  if (level) kit.notify(tr("The level is reloaded."));
  if (textOf(live_.problems()) != before) kit.wake();
  return level;
}

void LiveReload::draw(FloorView& view) {
  if (!hasErrors(live_.problems())) return;
  Box room = view.canvas.bounds().inset(24);
  list_.drawCard(view, room.cutBottom(190).centred(std::min(720.F, room.width - 440), 190), live_.problems(),
                 live_.stale() ? tr("The file has errors, so this is its last good version.")
                               : tr("This level cannot be won."));
}

} // namespace rush
