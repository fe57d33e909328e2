#include "ui/saves/name_dialog.h"

#include "base/text.h"
#include "base/translate.h"
#include "store/save.h"

#include <SDL_scancode.h>

namespace rush {

NameDialog::NameDialog(std::string title, Shelf shelf, std::string suggestion, FileUse write)
    : title_(std::move(title)), shelf_(std::move(shelf)), suggestion_(std::move(suggestion)),
      write_(std::move(write)) {
  startTyping();
}

void NameDialog::accept(Desk& desk) {
  const std::string name = trimmed(name_).empty() ? suggestion_ : std::string(trimmed(name_));
  const auto write = [this, name](Desk& target, const std::filesystem::path& file) {
    write_(target, file);
    target.kit.notify(trf("Saved as {}.", name));
  };
  // The shelf refuses a name that cannot be a file's.
  tryUsing(desk,
           [&](Desk&, const std::filesystem::path&) { writeAndClose(desk, write, shelf_.fileFor(name)); },
           {});
}

void NameDialog::widgets(Desk& desk) {
  Box box = card(desk.kit, {480, 150}, title_);
  const int key = desk.kit.input().keyRepeats ? 0 : desk.kit.input().key;
  const bool entered = desk.kit.textField(box.cutTop(46, 10), name_, suggestion_) &&
                       (key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER);
  if (name_.empty())
    desk.canvas.text(box.cutTop(20), trf("Type a name, or leave it as {}", suggestion_),
                     {Type::Caption, paint::slate, Align::Centre});
  const Box buttons = box.cutBottom(46);
  const bool accepted = desk.kit.button(buttons.column(0, 2, 18), tr("Save"),
                                        {.paint = paint::green, .rules = {.preferred = true}});
  if (desk.kit.button(buttons.column(1, 2, 18), tr("Cancel"), {.shortcut = Control::Back}) ||
      key == SDL_SCANCODE_ESCAPE)
    desk.screens.pop();
  else if (accepted || entered)
    accept(desk);
}

void saveByName(Desk& desk, const Shift& shift, std::string& lastName) {
  const auto write = [snapshot = std::make_shared<Snapshot>(shift),
                      &lastName](Desk&, const std::filesystem::path& file) {
    snapshot->write(file, IfUnusable::Refuse);
    lastName = saveShelf().nameOf(file).value_or("");
  };
  desk.screens.open<NameDialog>(
      tr("Save the game"), saveShelf(),
      lastName.empty() ? saveShelf().freeName(trData(shift.level().name)) : lastName, write);
}

} // namespace rush
