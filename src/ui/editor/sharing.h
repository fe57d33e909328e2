#pragma once

#include "ui/ui.h"

namespace rush {

/// Zips the levels as a pack, beside the first of them, and tells the author where that is or why not.
void shareLevels(Ui& ui, const std::vector<std::filesystem::path>& files, const std::string& name);

} // namespace rush
