#include "ui/shift/watch_screen.h"

#include "base/data_folder.h"
#include "base/translate.h"
#include "game/reports/words.h"
#include "plan/autopilot.h"
#include "store/progress.h"
#include "store/replay_file.h"
#include "store/shelf.h"
#include "ui/desk/dialog.h"
#include "ui/hud/inspector.h"
#include "ui/kit/prompts.h"

#include <SDL_clipboard.h>

namespace rush {

void watch(Desk& desk, const Replay& replay) {
  desk.screens.open<WatchScreen>(
      tr("Replay"), [replay] { return watchReplay(replay); }, replay);
}

void watchSolution(Desk& desk, const std::shared_ptr<const Level>& level) {
  desk.screens.open<WatchScreen>(tr("The autopilot"), [level] { return watchAutopilot(level); });
}

void share(Desk& desk, const Replay& replay) {
  try {
    const Shelf shelf(userDataFolder() / "shared", StoredKind::Replay);
    const std::filesystem::path file = shelf.fileFor(shelf.freeName(datedName(replay.level->name)));
    writeReplay(replay, file);
    SDL_SetClipboardText(file.c_str());
    desk.screens.open<MessageDialog>(
        tr("Replay saved"),
        trf("{}\n\nThis path is on your clipboard. Send the file to a friend, who "
            "drops it on the game's window to watch.",
            file.string()),
        std::vector<Choice>{{tr("Close")}});
  } catch (const StorageError& error) {
    showError(desk, tr("The replay was not saved"), error.what());
  }
}

void WatchScreen::act(Desk& desk) {
  if (desk.kit.input().interrupted) shift_->perform(Action::pause());
  // On a gamepad the buttons that turn the view are needed to choose a button here.
  camera_.act(desk.view, desk.kit.manner().device != Device::Gamepad);
}

void WatchScreen::advance(Desk& desk) {
  shift_->advance(desk.kit.frameTime());
  if (const std::string& failure = shift_->pilot()->failure();
      !failure.empty() && !std::exchange(warned_, true))
    showError(desk, title_, capitalised(failure));
  desk.scenery.show(shift_, {{.bottom = 30}});
}

void WatchScreen::draw(FloorView& view) {
  hud_.draw(view, *shift_);
  if (view.kit.manner().device == Device::Pointer && !view.kit.pointerCovered())
    drawInspector(view, *shift_, view.pointedAt(*shift_, Pick::Machines));
  drawBanner(view.kit, !shift_->over()                 ? title_
                       : shift_->phase() == Phase::Won ? tr("Shift complete!")
                                                       : tr("Shift lost"));
}

void WatchScreen::widgets(Desk& desk) {
  Box bar = desk.canvas.bounds().inset(hudMargin).cutBottom(44).moved(0, -4);
  if (desk.kit.button(bar.cutRight(150, 16), tr("Close"), {.paint = paint::cream, .shortcut = Control::Back}))
    desk.screens.pop();
  if (replay_ &&
      desk.kit.button(bar.cutRight(48, 16), {},
                      {.paint = paint::cream, .symbol = Symbol::Export, .tip = tr("Share replay")}))
    share(desk, *replay_);
  const bool again =
      desk.kit.button(bar.cutRight(48, 16), {},
                      {.paint = paint::cream, .symbol = Symbol::Anticlockwise, .tip = tr("From the start")});
  if (desk.kit.button(bar.cutRight(92, 16), fmt::format("{}×", shift_->speed()),
                      {.paint = paint::cream, .symbol = Symbol::FastForward}) ||
      desk.kit.pressed(Control::FastForward))
    shift_->perform(Action::setSpeed(shift_->speed() >= 8 ? 1 : shift_->speed() * 2));
  if (desk.kit.button(bar.cutRight(48), {},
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
    showError(desk, tr("This file will not open"), error.what());
  }
}

} // namespace rush
