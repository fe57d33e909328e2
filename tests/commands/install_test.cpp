#include "base/files.h"
#include "level/samples.h"

#include <regex>

namespace rush {
namespace {

using testing::HasSubstr;

std::string outputOf(const std::string& command, const ScratchFolder& folder) {
  EXPECT_EQ(std::system(fmt::format("cd '{}' && {} >out", (folder / "").string(), command).c_str()), 0)
      << command;
  return readFile(folder / "out", 1 << 20);
}

TEST(Installed, FindsItsOwnFilesWhereverItIsMoved) {
  const ScratchFolder folder;
  outputOf(fmt::format("cmake --install '{}' --prefix first", BUILD_DIR), folder);
  std::filesystem::rename(folder / "first", folder / "moved");
  const std::string verify = "moved/bin/rushorder verify moved/share/rushorder/levels/starter.xml";
  EXPECT_THAT(outputOf(verify, folder), HasSubstr("won"));
  EXPECT_TRUE(exists(folder / "moved/share/locale/nl/LC_MESSAGES/rushorder.mo"));

  std::filesystem::remove(folder / "moved/share/rushorder/config/catalog.xml");
  EXPECT_THAT(outputOf("{ ! " + verify + " 2>&1; }", folder), HasSubstr("moved/share/rushorder/config"));
}

TEST(Manual, NamesEveryCommand) {
  const ScratchFolder folder;
  const std::string help = outputOf(fmt::format("'{}' --help", PROGRAM), folder);
  const std::string page = readFile(SOURCE_DIR "/docs/command-line.md", 1 << 20);
  const std::string roff = readFile(SOURCE_DIR "/tools/packaging/rushorder.6", 1 << 20);
  const std::regex command("\n  ([a-z]+) ");
  int found = 0;
  for (std::sregex_iterator each(help.begin(), help.end(), command), end; each != end; ++each, ++found) {
    EXPECT_THAT(page, HasSubstr("| `" + each->str(1) + ' '));
    EXPECT_THAT(roff, testing::ContainsRegex("\\.BI \"?" + each->str(1) + ' '));
  }
  EXPECT_GT(found, 6);
}

} // namespace
} // namespace rush
