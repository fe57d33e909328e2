#include "ui/editor/live_reload.h"

#include "base/translate.h"

namespace rush {

std::shared_ptr<const Level> LiveReload::poll(Ui& ui) {
  const std::string before = textOf(live_.problems());
  std::shared_ptr<const Level> level = live_.poll();
  if (level) ui.notify(tr("The level is reloaded."));
  if (textOf(live_.problems()) != before) ui.wake();
  return level;
}

void LiveReload::draw(Ui& ui) {
  if (!hasErrors(live_.problems())) return;
  Box room = ui.canvas.bounds().inset(24);
  list_.drawCard(ui, room.cutBottom(190).centred(std::min(720.F, room.width - 440), 190), live_.problems(),
                 live_.stale() ? tr("The file has errors, so this is its last good version.")
                               : tr("This level cannot be won."));
}

} // namespace rush
