#include "app/process.h"

#include <malloc.h>

#include <atomic>
#include <csignal>

namespace rush {
namespace {

std::atomic<bool> stopRequested;

} // namespace

void prepareProcess() {
  std::signal(SIGXFSZ, SIG_IGN);
  // A software renderer takes and frees megabytes in every frame, which are not to go back to the system each
  // time. Left to itself, malloc raises these limits further, and keeps what loading a huge floor freed.
  mallopt(M_MMAP_THRESHOLD, 8 << 20);
  mallopt(M_TRIM_THRESHOLD, 32 << 20);
}

void catchStopRequests() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP})
    // One that was ignored on purpose, as by nohup, stays so.
    if (std::signal(signal, [](int) { stopRequested = true; }) == SIG_IGN) std::signal(signal, SIG_IGN);
  // A write to a display or a sound server that has just gone would end the game unsaved.
  std::signal(SIGPIPE, SIG_IGN);
}

bool takeStopRequest() { return stopRequested.exchange(false); }

} // namespace rush
