#include "campaign/levels.h"
#include "level/samples.h"
#include "plan/autopilot.h"

#include <pugixml.hpp>

#include <sstream>

namespace rush {
namespace {

std::shared_ptr<const Level> withSolution(const Level& level, const pugi::xml_node& steps) {
  std::ostringstream solution;
  for (const pugi::xml_node& step : steps) step.print(solution);
  std::string xml = level.source.levelXml;
  const std::size_t from = xml.find('>', xml.find("<solution")) + 1;
  xml.replace(from, xml.find("</solution>") - from, solution.str());
  return std::make_shared<Level>(goodLevel(xml, level.source.file));
}

TEST(Shortcuts, CanBeBuiltAndEarnNoGold) {
  pugi::xml_document document;
  ASSERT_TRUE(document.load_file(SOURCE_DIR "/tests/campaign/shortcuts.xml"));
  ASSERT_TRUE(document.child("shortcuts").first_child());
  for (const pugi::xml_node& shortcut : document.child("shortcuts")) {
    const std::string id = shortcut.attribute("level").value();
    SCOPED_TRACE(id + ": " + shortcut.attribute("what").value());
    Shift shift(withSolution(*campaignLevel(id), shortcut));
    const auto autopilot = std::make_shared<Autopilot>();
    shift.setPilot(autopilot);
    while (!shift.over() && shift.medalInReach() == Medal::Gold) shift.tick();
    EXPECT_EQ(autopilot->failure(), "");
    EXPECT_NE(shift.result().medal, Medal::Gold);
  }
}

} // namespace
} // namespace rush
