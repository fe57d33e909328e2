#pragma once

#include <sys/resource.h>

#include <csignal>

namespace rush {

/// While it lives, no file can grow past a few bytes.
class FullDisk {
public:
  FullDisk() {
    std::signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual_);
    const rlimit tiny{100, usual_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tiny);
  }
  ~FullDisk() { setrlimit(RLIMIT_FSIZE, &usual_); }

private:
  rlimit usual_{};
};

} // namespace rush
