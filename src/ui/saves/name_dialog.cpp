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

void NameDialog::accept(Ui& ui) {
  const std::string name = trimmed(name_).empty() ? suggestion_ : std::string(trimmed(name_));
  const auto write = [this, name](Ui& target, const std::filesystem::path& file) {
    write_(target, file);
    target.notify(trf("Saved as {}.", name));
  };
  // The shelf refuses a name that cannot be a file's.
  tryUsing(ui, [&](Ui&, const std::filesystem::path&) { writeAndClose(ui, write, shelf_.fileFor(name)); },
           {});
}

void NameDialog::frame(Ui& ui) {
  Box box = card(ui, {480, 150}, title_);
  const int key = ui.kit.input().keyRepeats ? 0 : ui.kit.input().key;
  const bool entered = ui.kit.textField(box.cutTop(46, 10), name_, suggestion_) &&
                       (key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER);
  if (name_.empty())
    ui.canvas.text(box.cutTop(20), trf("Type a name, or leave it as {}", suggestion_),
                   {Type::Caption, paint::slate, Align::Centre});
  const Box buttons = box.cutBottom(46);
  const bool accepted = ui.kit.button(buttons.column(0, 2, 18), tr("Save"),
                                      {.paint = paint::green, .rules = {.preferred = true}});
  if (ui.kit.button(buttons.column(1, 2, 18), tr("Cancel"), {.shortcut = Control::Back}) ||
      key == SDL_SCANCODE_ESCAPE)
    ui.screens.pop();
  else if (accepted || entered)
    accept(ui);
}

void saveByName(Ui& ui, const Shift& shift, std::string& lastName) {
  const auto write = [snapshot = std::make_shared<Snapshot>(shift),
                      &lastName](Ui&, const std::filesystem::path& file) {
    snapshot->write(file, IfUnusable::Refuse);
    lastName = saveShelf().nameOf(file).value_or("");
  };
  ui.screens.open<NameDialog>(tr("Save the game"), saveShelf(),
                              lastName.empty() ? saveShelf().freeName(trData(shift.level().name)) : lastName,
                              write);
}

} // namespace rush
