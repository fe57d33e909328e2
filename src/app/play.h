#pragma once

#include <string>

namespace rush {

/// Opens the game on that level, save or replay, or on the title screen if the name is empty.
int runPlay(const std::string& file);

} // namespace rush
