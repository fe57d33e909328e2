#include "game/forked_job.h"

#include "game/translate.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstring>

namespace rush {
namespace {

constexpr int lowPriority = 10;

[[noreturn]] void runAndExit(const std::function<void()>& job, int report) {
  setpriority(PRIO_PROCESS, 0, lowPriority);
  try {
    job();
  } catch (const std::exception& error) {
    _exit(write(report, error.what(), std::strlen(error.what())) < 0 ? 2 : 1);
  }
  _exit(0);
}

void awaitChild(pid_t child, int report) {
  std::string failure;
  std::array<char, 256> chunk{};
  for (ssize_t size = 1; size > 0 || (size < 0 && errno == EINTR);) {
    size = read(report, chunk.data(), chunk.size());
    if (size > 0) failure.append(chunk.data(), static_cast<std::size_t>(size));
  }
  close(report);
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  if (failure.empty() && status != 0) failure = tr("the work in the background was cut short");
  if (!failure.empty()) throw std::runtime_error(failure);
}

} // namespace

std::future<void> runForked(const std::function<void()>& job) {
  std::array<int, 2> ends{-1, -1};
  const pid_t child = pipe2(ends.data(), O_CLOEXEC) == 0 ? fork() : -1;
  const int error = errno;
  if (child == 0) runAndExit(job, ends[1]);
  close(ends[1]);
  if (child > 0) return std::async(std::launch::async, awaitChild, child, ends[0]);

  close(ends[0]);
  std::promise<void> failed;
  failed.set_exception(std::make_exception_ptr(std::system_error(error, std::generic_category())));
  return failed.get_future();
}

} // namespace rush
