#include "desktop/programs.h"

#include <gtest/gtest.h>

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace rush {

std::string printedBy(const std::string& command) {
  FILE* output = popen(command.c_str(), "r");
  std::string text;
  for (int letter = 0; (letter = std::fgetc(output)) != EOF;) text += static_cast<char>(letter);
  EXPECT_EQ(pclose(output), 0) << command;
  return text;
}

bool eventually(const std::function<bool()>& holds) {
  for (int tries = 0; tries < 3000; ++tries) {
    if (holds()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return false;
}

Program::Program(const std::string& command) {
  const std::string line = "exec " + command;
  id_ = fork();
  if (id_ != 0) return;
  // A test that runs in the background inherits these as ignored.
  for (const int signal : {SIGINT, SIGHUP}) std::signal(signal, SIG_DFL);
  execl("/bin/sh", "sh", "-c", line.c_str(), nullptr);
  _exit(127);
}

Program::~Program() { stop(SIGKILL); }

int Program::stop(int signal) {
  int status = -1;
  if (id_ > 0 && kill(id_, signal) == 0 && eventually([&] { return waitpid(id_, &status, WNOHANG) == id_; }))
    id_ = 0;
  return status;
}

} // namespace rush
