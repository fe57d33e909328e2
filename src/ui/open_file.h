#pragma once

#include "ui/ui.h"

namespace rush {

/// Opens a level, save, replay or pack, or else a card that says what is wrong. A game takes the place of one
/// that is being played. Returns what that card says, or nothing.
std::string openFile(Ui& ui, const std::filesystem::path& file);

/// As openFile(), but a save or a blueprint is also imported.
void openDroppedFile(Ui& ui, const std::filesystem::path& file);

} // namespace rush
