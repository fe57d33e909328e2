#include "base/system.h"

#include <fcntl.h>
#include <malloc.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <memory>

namespace rush {
namespace fs = std::filesystem;
namespace {

std::atomic<bool> stopRequested;

fs::path pathFromEnvironment(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr ? value : "";
}

fs::path xdgFolder(const char* variable, const char* underHome) {
  // The XDG specification says to ignore a relative path.
  const fs::path chosen = pathFromEnvironment(variable);
  return chosen.is_absolute() ? chosen : homeFolder() / underHome;
}

using Stream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

Stream openStream(const fs::path& file, const char* mode) {
  return {std::fopen(file.c_str(), mode), std::fclose};
}

void writeAndSync(const fs::path& file, const char* mode, std::string_view bytes) {
  const Stream stream = openStream(file, mode);
  if (!stream || (!bytes.empty() && std::fwrite(bytes.data(), bytes.size(), 1, stream.get()) != 1) ||
      std::fflush(stream.get()) != 0 || fsync(fileno(stream.get())) != 0)
    throw std::system_error(errno, std::generic_category());
}

} // namespace

fs::path programFolder() { return fs::read_symlink("/proc/self/exe").parent_path(); }
fs::path homeFolder() { return "/" / pathFromEnvironment("HOME"); }
fs::path userDataRoot() { return xdgFolder("XDG_DATA_HOME", ".local/share"); }
fs::path userConfigRoot() { return xdgFolder("XDG_CONFIG_HOME", ".config"); }

fs::path makeUniqueFolder(const fs::path& start) {
  std::string pattern = start.string() + "XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::system_error(errno, std::generic_category());
  return pattern;
}

FileStamp stampOf(const fs::path& file) {
  struct stat status {};
  if (stat(file.c_str(), &status) != 0) return {};
  return {static_cast<std::int64_t>(status.st_ino), status.st_size, status.st_ctim.tv_sec,
          status.st_ctim.tv_nsec};
}

void createDurably(const fs::path& file, std::string_view bytes) { writeAndSync(file, "wbxe", bytes); }
void appendDurably(const fs::path& file, std::string_view bytes) { writeAndSync(file, "abe", bytes); }

void renameDurably(const fs::path& from, const fs::path& to) {
  fs::rename(from, to);
  if (const Stream folder = openStream(to.parent_path(), "re")) fsync(fileno(folder.get()));
}

FolderLock::FolderLock(const fs::path& folder)
    : handle_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  while (flock(static_cast<int>(handle_), LOCK_EX) != 0 && errno == EINTR) continue;
}

FolderLock::~FolderLock() { close(static_cast<int>(handle_)); }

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

std::int64_t threadNumber() { return gettid(); }

// On Linux each thread has a priority of its own.
void yieldThisThread() { setpriority(PRIO_PROCESS, 0, 19); }

void* takeHugePages(std::size_t bytes) {
  // The spare room lets the block start and end on a whole page.
  std::size_t room = bytes + 2 * hugePage;
  void* block = mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (block == MAP_FAILED) throw std::bad_alloc();
  madvise(block, room, MADV_HUGEPAGE);
  return std::align(hugePage, bytes, block, room);
}

} // namespace rush
