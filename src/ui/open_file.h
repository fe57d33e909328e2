#pragma once

#include "play/playthrough.h"
#include "ui/ui.h"

namespace rush {

/// Opens a level, save, replay or pack, or else a card that says what is wrong. A game takes the place of one
/// that is being played. Returns what that card says, or nothing.
std::string openFile(Ui& ui, const std::filesystem::path& file,
                     const std::optional<CoursePlace>& place = std::nullopt);

/// Opens the screen for its kind of game. `openedFrom` is the file that it was read from, if any.
void openGame(Ui& ui, Playthrough game, const std::filesystem::path& openedFrom = {});

/// For a level whose file has gained its first order or lost its last, so that it needs the other screen.
/// `played` is shown for this last frame.
void reopenAsOtherKind(Ui& ui, const std::shared_ptr<const Shift>& played);

/// As openFile(), but a save or a blueprint is also imported.
void openDroppedFile(Ui& ui, const std::filesystem::path& file);

} // namespace rush
