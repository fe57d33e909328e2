#pragma once

#include "store/shelf.h"
#include "ui/saves/file_dialog.h"

namespace rush {

/// Asks what to call a save or a blueprint, and has it written onto its shelf.
class NameDialog : public Dialog {
public:
  /// The suggestion counts when nothing is typed.
  NameDialog(std::string title, Shelf shelf, std::string suggestion, FileUse write);
  void widgets(Desk& desk) override;

private:
  void accept(Desk& desk);

  std::string title_;
  Shelf shelf_;
  std::string suggestion_;
  FileUse write_;
  std::string name_;
};

/// Asks for a name, and saves the game as it is now. `lastName`, if there is one, is suggested; it has to
/// outlive the dialog, which sets it.
void saveByName(Desk& desk, const Shift& shift, std::string& lastName);

} // namespace rush
