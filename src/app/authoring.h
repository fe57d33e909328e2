#pragma once

#include <string>

namespace rush {

// The commands for authors that need no display. Each returns the exit status.

int runNew(const std::string& file);

struct ExportOptions {
  std::string source;
  std::string zip;
};

int runExport(const ExportOptions& options);

int runInstall(const std::string& zipOrFolder);

} // namespace rush
