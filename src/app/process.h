#pragma once

namespace rush {

/// Tunes the memory allocator, and makes a file size limit a failed write to report. Call it first.
void prepareProcess();

/// From now on, Ctrl+C, `kill` and a terminal that closes no longer end the program, but only ask it to end.
void catchStopRequests();
/// Whether it was asked since the last call.
bool takeStopRequest();

} // namespace rush
