#pragma once

#include <functional>
#include <string>

namespace rush {

/// Runs a shell command, which has to succeed.
std::string printedBy(const std::string& command);

/// Waits for something that another program does. False if it never comes.
bool eventually(const std::function<bool()>& holds);

/// A shell command that runs beside the test, and no longer.
class Program {
public:
  explicit Program(const std::string& command);
  ~Program();
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  /// Sends it the signal, and gives its status as wait() does, or -1 if it goes on.
  int stop(int signal);

private:
  int id_ = 0;
};

} // namespace rush
