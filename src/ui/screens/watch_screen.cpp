#include "ui/screens/watch_screen.h"

#include "base/data_folder.h"
#include "base/translate.h"
#include "game/reports/words.h"
#include "plan/autopilot.h"
#include "store/progress.h"
#include "store/replay_file.h"
#include "store/shelf.h"
#include "ui/screens/dialog.h"
#include "ui/shift/inspector.h"
#include "ui/shift/prompts.h"

#include <SDL_clipboard.h>

namespace rush {

void watch(Ui& ui, const Replay& replay) {
  ui.screens.open<WatchScreen>(
      tr("Replay"), [replay] { return watchReplay(replay); }, replay);
}

void watchSolution(Ui& ui, const std::shared_ptr<const Level>& level) {
  ui.screens.open<WatchScreen>(tr("The autopilot"), [level] { return watchAutopilot(level); });
}

void watchBestRun(Ui& ui, const std::string& progressId, const Level& level) {
  if (const std::optional<Replay> best = ui.progress().bestRun(progressId, level))
    watch(ui, *best);
  else
    ui.notify(tr("There is no replay of this version of the level."));
}

void share(Ui& ui, const Replay& replay) {
  try {
    const Shelf shelf(userDataFolder() / "shared", StoredKind::Replay);
    const std::filesystem::path file = shelf.fileFor(shelf.freeName(datedName(replay.level->name)));
    writeReplay(replay, file);
    SDL_SetClipboardText(file.c_str());
    ui.screens.open<MessageDialog>(tr("Replay saved"),
                                   trf("{}\n\nThis path is on your clipboard. Send the file to a friend, who "
                                       "drops it on the game's window to watch.",
                                       file.string()),
                                   std::vector<Choice>{{tr("Close")}});
  } catch (const StorageError& error) {
    showError(ui, tr("The replay was not saved"), error.what());
  }
}

void WatchScreen::frame(Ui& ui) {
  if (ui.kit.input().interrupted) shift_->perform(Action::pause());
  // On a gamepad the buttons that turn the view are needed to choose a button here.
  camera_.act(ui, ui.kit.manner().device != Device::Gamepad);
  shift_->advance(ui.frameTime());
  if (const std::string& failure = shift_->pilot()->failure();
      !failure.empty() && !std::exchange(warned_, true))
    showError(ui, title_, capitalised(failure));
  ui.frameFloorWithin({.bottom = 30});
  ui.show(shift_);
  hud_.draw(ui, *shift_);
  if (ui.kit.manner().device == Device::Pointer && !ui.kit.pointerCovered())
    drawInspector(ui, *shift_, ui.renderer.camera().tileAt(ui.pixelOf(ui.kit.input().pointer)));
  drawBanner(ui, !shift_->over()                 ? title_
                 : shift_->phase() == Phase::Won ? tr("Shift complete!")
                                                 : tr("Shift lost"));
  drawControls(ui);
}

void WatchScreen::drawControls(Ui& ui) {
  Box bar = ui.canvas.bounds().inset(hudMargin).cutBottom(44).moved(0, -4);
  if (ui.kit.button(bar.cutRight(150, 16), tr("Close"), {.paint = paint::cream, .shortcut = Control::Back}))
    ui.screens.pop();
  if (replay_ && ui.kit.button(bar.cutRight(48, 16), {},
                               {.paint = paint::cream, .symbol = Symbol::Export, .tip = tr("Share replay")}))
    share(ui, *replay_);
  const bool again =
      ui.kit.button(bar.cutRight(48, 16), {},
                    {.paint = paint::cream, .symbol = Symbol::Anticlockwise, .tip = tr("From the start")});
  if (ui.kit.button(bar.cutRight(92, 16), fmt::format("{}×", shift_->speed()),
                    {.paint = paint::cream, .symbol = Symbol::FastForward}) ||
      ui.kit.pressed(Control::FastForward))
    shift_->perform(Action::setSpeed(shift_->speed() >= 8 ? 1 : shift_->speed() * 2));
  if (ui.kit.button(bar.cutRight(48), {},
                    {.paint = paint::yellow,
                     .symbol = shift_->paused() ? Symbol::Play : Symbol::Pause,
                     .rules = {.preferred = true}}))
    shift_->perform(Action::pause(!shift_->paused()));
  if (!again) return;
  try {
    shift_ = start_();
    hud_ = {};
    warned_ = false;
  } catch (const std::runtime_error& error) {
    showError(ui, tr("This file will not open"), error.what());
  }
}

} // namespace rush
