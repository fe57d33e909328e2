#include "ui/screens/ending_screen.h"

#include "base/translate.h"
#include "ui/kit/prose.h"
#include "ui/shift/awards.h"
#include "ui/shift/confetti.h"

namespace rush {

void EndingScreen::frame(Ui& ui) {
  constexpr float width = 400;
  if (age_ == 0) ui.renderer.camera().frameWhole();
  age_ += ui.seconds();
  last_->advance(ui.frameTime());
  ui.frameFloorWithin({.left = width + 70});
  ui.show(last_);
  drawConfetti(ui, std::fmod(age_, 5.F));

  const Course::Tally tally = course_->tally(ui.progress());
  const int golds = tally.medals[static_cast<std::size_t>(Medal::Gold)];
  const std::string story =
      course_->pack().folder == campaignFolder()
          ? tr("It began with a log on a belt, and it ended with a rocket. The robots have the saws and the "
               "furnaces now, and the people who worked them are home in time for dinner.")
          : trf("You have filled the last order of {}.", course_->pack().name);
  const std::string text = story + "\n\n" +
                           (golds < tally.levels ? tr("The halls stay open, and there is gold left in them.")
                                                 : tr("Gold on every shift. Nobody could ask for more."));
  Box box = ui.canvas.bounds()
                .inset(28)
                .cutLeft(width + 48)
                .centred(width + 48, measureProse(ui.kit, text, width).y + 290);
  ui.kit.panel(box, paint::cream, 22);
  box = box.inset(24);
  ui.canvas.text(box.cutTop(40, 12), tr("Every order filled!"), {Type::Heading, paint::ink, Align::Centre});
  box.cutTop(drawProse(ui.kit, box, text, {.align = Align::Centre}), 20);

  const Box shelf = box.cutTop(96);
  const int count = tally.badgesOffered > 0 ? 4 : 3;
  for (int index = 0; index < count; ++index) {
    Box cell = shelf.column(index, count, 0);
    const Vec middle = cell.cutTop(62).middle();
    const Canvas::Effect popIn(ui.canvas, middle, ui.entrance(age_ - 0.3F * (index + 1)));
    if (index < 3)
      drawMedal(ui.canvas, middle, 28, static_cast<Medal>(3 - index));
    else
      drawSafetyBadge(ui.canvas, middle, 28, true);
    ui.canvas.text(cell,
                   index < 3 ? std::to_string(tally.medals[3 - index])
                             : fmt::format("{}/{}", tally.badges, tally.badgesOffered),
                   {Type::Label, paint::ink, Align::Centre});
  }
  if (ui.kit.button(box.cutBottom(48), tr("Thank you for playing"),
                    {.paint = paint::yellow, .shortcut = Control::Back}))
    ui.screens.pop();
}

} // namespace rush
