#include "app/play.h"

#include "app/loop.h"
#include "base/translate.h"
#include "ui/editor/editor_screen.h"
#include "ui/menus/title_screen.h"

#include <cstdio>

namespace rush {

namespace {

int runWindow(const std::string& file, std::string (*open)(Desk&, const std::filesystem::path&)) {
  useTranslations();
  Loop loop;
  loop.ui().screens.open<TitleScreen>();
  const std::string fault = file.empty() ? "" : open(loop.ui().desk, file);
  if (!fault.empty()) std::fprintf(stderr, "%s\n", fault.c_str());
  loop.run();
  return fault.empty() ? 0 : 1;
}

} // namespace

int runPlay(const std::string& file) {
  return runWindow(file,
                   [](Desk& desk, const std::filesystem::path& path) { return desk.routes.openFile(path); });
}

int runEdit(const std::string& file) { return runWindow(file, openEditor); }

} // namespace rush
