#include "base/files.h"
#include "level/samples.h"

namespace rush {
namespace {

/// The PNG of a level that orders an item of this name.
std::string screenshotWith(std::string_view name) {
  ScratchFolder folder;
  const std::string order = fmt::format(R"(<catalog><item id="a" name="{}"/></catalog>
                                           <order time="60"><deliver item="a" count="1"/></order>)",
                                        name);
  folder.write("level.xml", levelWith("", order));
  const std::string command = fmt::format("cd '{}' && '{}' screenshot level.xml -o a.png --size 320x180",
                                          (folder / "").string(), PROGRAM);
  EXPECT_EQ(std::system(command.c_str()), 0);
  return readFile(folder / "a.png", 1 << 20);
}

TEST(Screenshot, HasTheLettersOfOtherScripts) {
  const std::string unknownLetters = screenshotWith("????");
  EXPECT_TRUE(screenshotWith("木材木材") == unknownLetters) << "no font has these";
  EXPECT_FALSE(screenshotWith("Ξύλο") == unknownLetters);
}

} // namespace
} // namespace rush
