#pragma once

#include <string>

namespace rush {

/// Opens the game on that level, save or replay, or on the title screen if the name is empty.
int runPlay(const std::string& file);

/// Opens the editor on that level, or on a new one if there is no such file.
int runEdit(const std::string& file);

} // namespace rush
