#pragma once

#include <functional>
#include <future>

namespace rush {

/// Runs the job in a copy of this process, where memory stays as it is now however the game goes on.
/// The copy has no other threads, so the job must not wait for one. If the job throws, or the copy cannot
/// be made or dies, the future throws std::runtime_error.
std::future<void> runForked(const std::function<void()>& job);

} // namespace rush
