#pragma once

#include "level/samples.h"

namespace rush {

/// While it lives, the file dialog starts in an empty folder. That lies deep, so that random presses on "up"
/// stay inside the test's own.
class OwnFiles {
public:
  OwnFiles() {
    std::filesystem::create_directories(folder);
    setenv("HOME", folder.c_str(), 1);
  }
  OwnFiles(const OwnFiles&) = delete;
  OwnFiles& operator=(const OwnFiles&) = delete;
  ~OwnFiles() { setenv("HOME", usual_.c_str(), 1); }

  const ScratchFolder root;
  const std::filesystem::path folder = root / "a/b/c/d/e/f/g/h/i/j/k/l/m/n/o/p";

private:
  std::string usual_ = std::getenv("HOME") != nullptr ? std::getenv("HOME") : "";
};

} // namespace rush
