#include "base/data_folder.h"
#include "base/files.h"
#include "level/samples.h"

#include <sys/wait.h>

namespace rush {
namespace {

namespace fs = std::filesystem;

/// A copy of the program and its files, to damage.
class Installation : public testing::Test {
protected:
  Installation() {
    fs::copy_file(PROGRAM, folder / "rushorder");
    for (const std::string part : {"config", "media/models", "media/shaders"}) {
      fs::create_directories(folder / ("share/rushorder/" + part));
      fs::copy(dataFolder() / part / "", folder / ("share/rushorder/" + part), fs::copy_options::recursive);
    }
    folder.write("level.xml", levelWith(""));
  }

  void expectRefusal(const std::string& cause, const std::string& environment = "") {
    const int status =
        std::system(fmt::format("cd '{}' && {} ./rushorder screenshot level.xml -o a.png --size 64x64 2>err",
                                (folder / "").string(), environment)
                        .c_str());
    const std::string message = readFile(folder / "err", 1 << 20);
    EXPECT_TRUE(WIFEXITED(status) && WEXITSTATUS(status) == 1) << status;
    EXPECT_THAT(message, testing::HasSubstr(cause));
    EXPECT_EQ(std::ranges::count(message, '\n'), 1) << message;
    EXPECT_FALSE(fs::exists(folder / "a.png"));
  }

  fs::path media(const std::string& name) const { return folder / ("share/rushorder/media/" + name); }

  ScratchFolder folder;
};

TEST_F(Installation, NamesAMissingOrCutOffModelEvenIfTheLevelHasNoUseForIt) {
  fs::resize_file(media("models/machines/silo.glb"), 900);
  expectRefusal("silo.glb");
  fs::remove(media("models/hall/foundry-cogs.glb"));
  expectRefusal("foundry-cogs.glb");
  fs::remove(media("models/index.txt"));
  expectRefusal("index.txt");
}

TEST_F(Installation, NamesAGarbledModel) {
  std::fstream(media("models/people/player.glb")).seekp(20) << std::string(200, '}');
  expectRefusal("player.glb");
}

TEST_F(Installation, NamesAMissingOrBrokenShader) {
  std::ofstream(media("shaders/ink.frag")) << "#version 330\nvoid main() { nonsense }\n";
  expectRefusal("ink.frag");
  fs::remove(media("shaders/toon.vert"));
  expectRefusal("toon.vert");
}

TEST_F(Installation, SaysThatItNeedsADisplay) { expectRefusal("needs a display", "DISPLAY="); }

TEST_F(Installation, SaysThatItNeedsANewerOpenGl) {
  for (const std::string version : {"2.1", "3.1", "3.2"})
    // Ogre leaks the window that it could not finish.
    expectRefusal("needs OpenGL 3.3", "ASAN_OPTIONS=detect_leaks=0 MESA_GL_VERSION_OVERRIDE=" + version);
}

} // namespace
} // namespace rush
