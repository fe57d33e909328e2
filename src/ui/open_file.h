#pragma once

#include "ui/ui.h"

namespace rush {

/// Opens a level, save, replay or pack over the screens that are open, or else a card that says what is
/// wrong. Returns what that card says, or nothing.
std::string openFile(Ui& ui, const std::filesystem::path& file);

} // namespace rush
