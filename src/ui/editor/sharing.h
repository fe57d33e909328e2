#pragma once

#include "ui/ui.h"

namespace rush {

/// Asks where to put it, and zips the levels there as a pack.
void shareLevels(Ui& ui, const std::vector<std::filesystem::path>& files, const std::string& name);

} // namespace rush
