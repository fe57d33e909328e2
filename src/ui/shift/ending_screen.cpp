#include "ui/shift/ending_screen.h"

#include "base/translate.h"
#include "ui/hud/awards.h"
#include "ui/kit/confetti.h"
#include "ui/kit/prose.h"

namespace rush {

namespace {

constexpr float storyWidth = 400;

} // namespace

void EndingScreen::advance(Desk& desk) {
  if (age_ == 0) desk.view.camera.frameWhole();
  age_ += desk.kit.seconds();
  last_->advance(desk.kit.frameTime());
  desk.scenery.show(last_, {{.left = storyWidth + 70}});
}

void EndingScreen::widgets(Desk& desk) {
  drawConfetti(desk.kit, std::fmod(age_, 5.F));

  const int golds = tally_.medals[static_cast<std::size_t>(Medal::Gold)];
  const std::string story =
      course_->pack().folder == campaignFolder()
          ? tr("It began with a log on a belt, and it ended with a rocket. The robots have the saws and the "
               "furnaces now, and the people who worked them are home in time for dinner.")
          : trf("You have filled the last order of {}.", course_->pack().name);
  const std::string text = story + "\n\n" +
                           (golds < tally_.levels ? tr("The halls stay open, and there is gold left in them.")
                                                  : tr("Gold on every shift. Nobody could ask for more."));
  Box box = desk.canvas.bounds()
                .inset(28)
                .cutLeft(storyWidth + 48)
                .centred(storyWidth + 48, measureProse(desk.kit, text, storyWidth).y + 290);
  desk.kit.panel(box, paint::cream, 22);
  box = box.inset(24);
  desk.canvas.text(box.cutTop(40, 12), tr("Every order filled!"), {Type::Heading, paint::ink, Align::Centre});
  box.cutTop(drawProse(desk.kit, box, text, {.align = Align::Centre}), 20);

  const Box shelf = box.cutTop(96);
  const int count = tally_.badgesOffered > 0 ? 4 : 3;
  for (int index = 0; index < count; ++index) {
    Box cell = shelf.column(index, count, 0);
    const Vec middle = cell.cutTop(62).middle();
    const Canvas::Effect popIn(desk.canvas, middle, desk.kit.entrance(age_ - 0.3F * (index + 1)));
    if (index < 3)
      drawMedal(desk.canvas, middle, 28, static_cast<Medal>(3 - index));
    else
      drawSafetyBadge(desk.canvas, middle, 28, true);
    desk.canvas.text(cell,
                     index < 3 ? std::to_string(tally_.medals[3 - index])
                               : fmt::format("{}/{}", tally_.badges, tally_.badgesOffered),
                     {Type::Label, paint::ink, Align::Centre});
  }
  if (desk.kit.button(box.cutBottom(48), tr("Thank you for playing"),
                      {.paint = paint::yellow, .shortcut = Control::Back}))
    desk.screens.pop();
}

} // namespace rush
