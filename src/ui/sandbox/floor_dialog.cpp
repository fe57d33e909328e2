#include "ui/sandbox/floor_dialog.h"

#include "base/translate.h"
#include "game/sandbox.h"
#include "level/xml/values.h"

namespace rush {
namespace {

std::optional<int> sideIn(const std::string& text) {
  const std::int64_t side = parseInteger(text).value_or(0);
  return side >= smallestFloorSide && side <= largestFloorSide ? std::optional<int>(side) : std::nullopt;
}

/// The steps grow with the floor, so that any size is a few presses away.
int stepped(int side, int way) {
  const int from = way > 0 ? side : side - 1;
  const int step = from < 50 ? 5 : from < 100 ? 10 : from < 500 ? 50 : 250;
  return std::clamp((from / step + (way > 0 ? 1 : 0)) * step, smallestFloorSide, largestFloorSide);
}

void drawSide(Kit& kit, Box row, const char* label, std::string& text, int now) {
  kit.canvas.text(row.cutLeft(row.width - 236), label);
  for (const int way : {-1, 1}) {
    const Box box = (way < 0 ? row.cutLeft(44, 14) : row.cutRight(44, 14)).inset(0, 3).moved(0, -2);
    if (kit.button(box, {}, {.symbol = way < 0 ? Symbol::Minus : Symbol::Plus}))
      text = std::to_string(stepped(sideIn(text).value_or(now), way));
  }
  kit.textField(row, text);
}

} // namespace

FloorDialog::FloorDialog(std::shared_ptr<Shift> shift)
    : shift_(std::move(shift)), width_(std::to_string(shift_->factory().width())),
      height_(std::to_string(shift_->factory().height())) {}

void FloorDialog::resize(Desk& desk, int width, int height) {
  const FloorEdit edit = FloorEdit::resize(width, height);
  const auto act = [shift = shift_, edit](Desk& target) {
    shift->perform(Action::rebuild(edit));
    target.screens.pop();
  };
  const std::size_t lost = shift_->query(Action::rebuild(edit)).tiles.size();
  if (lost == 0) return act(desk);
  desk.screens.open<MessageDialog>(
      tr("Not everything fits"),
      trf("Tiles with something on them that would be cut off: {}. Undo brings them back.", lost),
      std::vector<Choice>{{tr("Resize"), act, paint::yellow}, {tr("Cancel")}});
}

void FloorDialog::askToClear(Desk& desk) const {
  const auto clear = [shift = shift_](Desk& target) {
    shift->perform(Action::rebuild(FloorEdit::clearAll()));
    target.screens.pop();
  };
  desk.screens.open<MessageDialog>(tr("Clear the whole floor?"),
                                   tr("Undo brings back the layout and what is in storage. The factory as it "
                                      "is now stays in Saved games, under Earlier versions."),
                                   std::vector<Choice>{{tr("Clear all"), clear, paint::red}, {tr("Cancel")}},
                                   paint::red);
}

void FloorDialog::widgets(Desk& desk) {
  const Factory& factory = shift_->factory();
  Box box = card(desk.kit, {480, 350}, tr("Floor"));
  drawSide(desk.kit, box.cutTop(44, 10), tr("West to east"), width_, factory.width());
  drawSide(desk.kit, box.cutTop(44, 14), tr("North to south"), height_, factory.height());
  const std::optional<int> width = sideIn(width_);
  const std::optional<int> height = sideIn(height_);
  const bool valid = width && height;
  Box row = box.cutTop(42, 30);
  if (desk.kit.button(
          row.cutRight(236, 10), tr("Resize"),
          {.paint = paint::yellow,
           .symbol = Symbol::Expand,
           .rules = {.enabled = valid && (width != factory.width() || height != factory.height())}}) &&
      valid)
    return resize(desk, *width, *height);
  desk.canvas.text(row, trf("From {} to {} tiles a side", smallestFloorSide, largestFloorSide),
                   {Type::Caption, valid ? paint::slate : paint::red});

  if (bool powered = factory.powered(); desk.kit.toggle(box.cutTop(44, 6), tr("Robots need power"), powered))
    shift_->perform(Action::rebuild(FloorEdit::setPower(powered)));
  desk.canvas.text(box.cutTop(20).inset(14, 0), tr("It comes from generators, by way of pylons."),
                   {Type::Caption, paint::slate});

  const Box buttons = box.cutBottom(46);
  if (desk.kit.button(buttons.column(0, 2, 18), tr("Clear all"),
                      {.paint = paint::red, .symbol = Symbol::Bin})) {
    return askToClear(desk);
  }
  if (desk.kit.button(buttons.column(1, 2, 18), tr("Close"), {.shortcut = Control::Back}) ||
      desk.kit.pressed(Control::FloorSettings))
    desk.screens.pop();
}

} // namespace rush
