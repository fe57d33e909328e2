#pragma once

#include "ui/desk/desk.h"

namespace rush {

/// Asks where to put it, and zips the levels there as a pack.
void shareLevels(Desk& desk, const std::vector<std::filesystem::path>& files, const std::string& name);

} // namespace rush
