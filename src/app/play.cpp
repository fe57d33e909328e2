#include "app/play.h"

#include "app/loop.h"
#include "ui/open_file.h"
#include "ui/screens/title_screen.h"

#include <cstdio>

namespace rush {

int runPlay(const std::string& file) {
  Loop loop;
  loop.ui().screens.open<TitleScreen>();
  const std::string fault = file.empty() ? "" : openFile(loop.ui(), file);
  if (!fault.empty()) std::fprintf(stderr, "%s\n", fault.c_str());
  loop.run();
  return fault.empty() ? 0 : 1;
}

} // namespace rush
