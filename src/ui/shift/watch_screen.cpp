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
#include "ui/hud/omen_signs.h"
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
  constexpr Tick ticksPerFrame = 3000;
  const bool jumped = seeker_ && seeker_->work(shift_, ticksPerFrame);
  const bool held = dragging_ || (seeker_ && seeker_->goal());
  if (jumped) hud_ = {};
  if (held)
    desk.kit.wake();
  else
    shift_->advance(desk.kit.frameTime());
  if (const std::string& failure = shift_->pilot()->failure();
      !failure.empty() && !std::exchange(warned_, true))
    showError(desk, title_, capitalised(failure));
  desk.scenery.show(shift_, {{.bottom = 30}, jumped, held});
}

void WatchScreen::draw(FloorView& view) {
  hud_.draw(view, *shift_);
  if (view.kit.manner().device == Device::Pointer && !view.kit.pointerCovered())
    drawInspector(view, *shift_, view.pointedAt(*shift_, Pick::Machines));
  drawBanner(view.kit,
             !shift_->over()                 ? title_
             : shift_->phase() == Phase::Won ? tr("Shift complete!")
                                             : tr("Shift lost"),
             roomForTimeline(*shift_));
}

void WatchScreen::drawTimeline(Kit& kit, Box box, ReplaySeeker& seeker) {
  const Tick length = std::max(seeker.replay().length, 1);
  const Tick now = seeker.goal().value_or(std::min(shift_->elapsed(), length));
  kit.name(box, tr("Timeline"));
  const Touch touch = kit.touch(box, {.sideways = true});
  kit.canvas.card(box, touch.lit ? paint::white : paint::cream, 12);
  box = box.inset(16, 0);
  kit.canvas.text(box.cutRight(84, 14), clockText(now) + " / " + clockText(length),
                  {Type::Caption, paint::ink, Align::Right});
  const Box track = box.centred(box.width, 8);
  const float share = static_cast<float>(now) / static_cast<float>(length);
  kit.canvas.bar(track, share, paint::orange);
  kit.canvas.disc({track.x + track.width * share, track.middle().y}, 11, paint::ink);
  kit.canvas.disc({track.x + track.width * share, track.middle().y}, 8,
                  touch.lit ? paint::yellow : paint::white);

  dragging_ = touch.down;
  Tick wanted = now;
  if (dragging_)
    wanted = static_cast<Tick>(std::clamp(1.0 * (kit.input().pointer.x - track.x) / track.width, 0.0, 1.0) *
                               length);
  else
    wanted += kit.nudge(touch) * 5 * ticksPerSecond;
  if (wanted != now) seeker.seek(wanted);
}

void WatchScreen::widgets(Desk& desk) {
  Box bar = desk.canvas.bounds().inset(hudMargin).cutBottom(44).moved(0, -4);
  if (desk.kit.button(bar.cutRight(150, 16), tr("Close"), {.paint = paint::cream, .shortcut = Control::Back}))
    desk.screens.pop();
  if (seeker_ &&
      desk.kit.button(bar.cutRight(48, 16), {},
                      {.paint = paint::cream, .symbol = Symbol::Export, .tip = tr("Share replay")}))
    share(desk, seeker_->replay());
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
  if (seeker_) {
    bar.cutLeft(238);
    bar.cutRight(16);
    drawTimeline(desk.kit, bar, *seeker_);
  }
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
