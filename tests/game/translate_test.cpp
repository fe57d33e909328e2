#include "base/translate.h"
#include "game/reports/words.h"
#include "level/read/reader.h"

#include <gtest/gtest.h>

#include <iostream>

namespace rush {
namespace {

[[noreturn]] void speakDutch() {
  setenv("LC_ALL", "C.UTF-8", 1);
  setenv("LANGUAGE", "nl", 1);
  useTranslations();
  const auto level =
      readLevelText(R"(<level format="1" name="x"><floor width="5" height="5"/></level>)").level;
  const Catalog& catalog = *level->catalog;
  std::cerr << tr("Settings") << '|' << trData("Settings") << '|' << trData("Slicer") << '|'
            << statusText({Activity::Starved, Reason::WaitingForItem, catalog.findItem("iron")}, catalog);
  std::exit(0);
}

// In a process of its own, since the language is global.
TEST(Translation, ReachesTheInterfaceAndTheCatalogButNotAnAuthorsText) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(speakDutch(), testing::ExitedWithCode(0), R"(Instellingen\|Settings\|Snijder\|wacht op ijzer)");
}

} // namespace
} // namespace rush
