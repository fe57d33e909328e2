#include "base/files.h"
#include "level/samples.h"

#include <nlohmann/json.hpp>
#include <sys/wait.h>

namespace rush {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;

class Commands : public testing::Test {
protected:
  Commands() {
    const std::string_view floor = R"(<intake at="0,3" item="log"/><outtake at="5,3"/>
      <rack at="2,7" machine="belt" count="16"/><rack at="6,7" machine="slicer" count="1"/>)";
    folder.write("good.xml", levelWith(floor, R"(<order time="30"><deliver item="log" count="3"/></order>
      <order time="60"><deliver item="plank" count="3"/></order><machines><storage at="9,5"/></machines>
      <solution><belt path="0,3 5,3"/><wait order="2"/><slicer at="2,2" facing="south"/></solution>)"));
    folder.write("impossible.xml",
                 levelWith(floor, R"(<order time="30"><deliver item="chip" count="3"/></order>)"));
    folder.write("bad.xml", levelWith(R"(<wall at="99,1"/><wal at="1,1"/>)"));
  }

  int run(const std::string& arguments) {
    const int status =
        std::system(fmt::format("cd '{}' && DISPLAY= XDG_DATA_HOME=$PWD/data '{}' {} >out 2>err",
                                (folder / "").string(), PROGRAM, arguments)
                        .c_str());
    out = readFile(folder / "out", 1 << 20);
    err = readFile(folder / "err", 1 << 20);
    return WEXITSTATUS(status);
  }

  Json report(const std::string& arguments) {
    EXPECT_EQ(run(arguments + " --json"), 0) << err;
    return Json::parse(out);
  }

  ScratchFolder folder;
  std::string out;
  std::string err;
};

TEST_F(Commands, BadUsageIsStatusTwo) {
  for (const char* arguments :
       {"frobnicate", "check", "verify --fast good.xml", "simulate good.xml",
        "simulate good.xml --seconds -1", "simulate good.xml --seconds 12abc",
        "simulate good.xml --seconds nan", "simulate good.xml --seconds 99999999999"}) {
    EXPECT_EQ(run(arguments), 2) << arguments;
    EXPECT_NE(err, "");
  }
  EXPECT_EQ(run("--help"), 0);
}

TEST_F(Commands, GenerateWritesALevelThatVerifiesAndReplacesNothingUnasked) {
  const Json generated = report("generate --seed 3 --difficulty 1 -o new.xml");
  EXPECT_EQ(report("verify new.xml")["seconds"], generated["seconds"]);
  EXPECT_EQ(run("generate --seed 3 --difficulty 1 -o new.xml"), 0) << err;

  const std::string mine = readFile(folder / "good.xml", 1 << 20);
  EXPECT_EQ(run("generate --seed 3 --difficulty 1 -o good.xml"), 1);
  EXPECT_THAT(err, HasSubstr("--force"));
  EXPECT_EQ(readFile(folder / "good.xml", 1 << 20), mine);
  EXPECT_EQ(run("generate --seed 3 --difficulty 1 -o good.xml --force"), 0) << err;
  EXPECT_EQ(readFile(folder / "good.xml", 1 << 20), readFile(folder / "new.xml", 1 << 20));

  for (const std::string bad : {"", "-o x.xml --difficulty 0", "-o x.xml --difficulty 11",
                                "-o x.xml --seed -1", "-o x.xml --seed 99999999999999999999"})
    EXPECT_EQ(run("generate " + bad), 2) << bad;
}

TEST_F(Commands, SolveWritesASolutionThatVerifiesAndKeepsTheRest) {
  const std::string old = readFile(folder / "good.xml", 1 << 20) + "<!-- mine -->";
  folder.write("broken.xml", std::string(old).insert(old.find("2,2"), "9"));
  const Json solved = report("solve broken.xml -o solved.xml --first --seconds 600");
  EXPECT_EQ(report("verify solved.xml")["seconds"], solved["seconds"]);
  const std::string written = readFile(folder / "solved.xml", 1 << 20);
  EXPECT_THAT(written, testing::StartsWith(old.substr(0, old.find("<solution>"))));
  EXPECT_THAT(written, testing::EndsWith(old.substr(old.find("</solution>"))));
}

TEST_F(Commands, SolveSaysWhatItCouldNotDoAndReplacesNothing) {
  const std::string good = readFile(folder / "good.xml", 1 << 20);
  EXPECT_EQ(run("solve good.xml -o good.xml --without slicer --candidates 20 --json"), 1);
  EXPECT_EQ(Json::parse(out)["outcome"], "not-found");
  EXPECT_EQ(readFile(folder / "good.xml", 1 << 20), good);
  EXPECT_EQ(run("solve impossible.xml --json"), 1);
  EXPECT_EQ(Json::parse(out)["outcome"], "impossible");
  EXPECT_EQ(run("solve bad.xml"), 1);
  EXPECT_THAT(err, HasSubstr("bad.xml:3:"));
  EXPECT_EQ(run("solve missing.xml"), 1);
  EXPECT_THAT(err, HasSubstr("missing.xml"));
  for (const char* options : {"--without hammer", "--for fun", "--seed -1", "--candidates 0"})
    EXPECT_EQ(run(std::string("solve good.xml ") + options), 2) << options;
}

TEST_F(Commands, VerifyWarnsOfALevelThatIsWonByStandingStill) {
  folder.write("idle.xml",
               levelWith(R"(<intake at="0,3" item="log"/><outtake at="5,3"/>)", R"(<order time="30">
    <deliver item="log" count="3"/></order><machines><belt path="0,3 4,3"/></machines>)"));
  EXPECT_EQ(run("verify idle.xml good.xml"), 0);
  EXPECT_EQ(err, "idle.xml: warning: it is won by standing still; order more, or allow less time\n");
}

TEST_F(Commands, CheckReportsEveryErrorOfEveryFile) {
  EXPECT_EQ(run("check good.xml"), 0);
  EXPECT_EQ(run("check bad.xml missing.xml impossible.xml good.xml"), 1);
  for (const char* part : {"bad.xml:3:", "did you mean", "missing.xml:", "impossible.xml:"})
    EXPECT_THAT(err, HasSubstr(part));
  EXPECT_EQ(out, "good.xml: ok\n");
}

TEST_F(Commands, AWarningStopsNoCommand) {
  std::string level = readFile(folder / "good.xml", 1 << 20);
  folder.write("hard.xml", level.insert(level.find("<solution>"), R"(<medals silver="80" gold="5"/>)"));
  for (const char* command :
       {"check hard.xml", "export hard.xml -o hard.zip", "check hard.zip", "install hard.zip"}) {
    EXPECT_EQ(run(command), 0) << command;
    EXPECT_THAT(err, testing::ContainsRegex("hard.xml:.*warning: gold at 5 s is under par")) << command;
  }
}

TEST_F(Commands, CheckAndVerifyReadAZip) {
  ASSERT_EQ(run("export good.xml -o good.zip"), 0);
  EXPECT_EQ(run("check good.zip"), 0);
  EXPECT_EQ(out, "good.zip/good.xml: ok\n");
  EXPECT_EQ(report("verify good.zip")["seconds"], report("verify good.xml")["seconds"]);
  EXPECT_EQ(run("export impossible.xml -o impossible.zip"), 1);
  folder.write("broken.zip", "no zip");
  EXPECT_EQ(run("verify --json broken.zip"), 1);
  EXPECT_EQ(Json::parse(out)["outcome"], "lost");
}

TEST_F(Commands, VerifyPrintsOneObjectAFile) {
  const Json won = report("verify good.xml");
  EXPECT_EQ(won["outcome"], "won");
  EXPECT_EQ(won["medal"], "bronze");
  EXPECT_EQ(won["machines"], 8);
  EXPECT_LT(won["build_seconds"], won["seconds"]);
  EXPECT_EQ(run("verify --json impossible.xml bad.xml good.xml"), 1);
  EXPECT_EQ(std::count(out.begin(), out.end(), '\n'), 3);
  EXPECT_EQ(Json::parse(out.substr(0, out.find('\n')))["outcome"], "lost");
}

TEST_F(Commands, SimulateFollowsTheSolutionAcrossASave) {
  const Json straight = report("simulate good.xml --solution --seconds 2:00");
  EXPECT_EQ(straight["seconds"], 120);
  EXPECT_EQ(straight["delivered"]["log"], 3);
  EXPECT_GT(straight["delivered"]["plank"], 40);
  EXPECT_EQ(straight["storages"], Json::parse(R"({"9,5":{}})"));
  EXPECT_EQ(report("simulate good.xml --solution --seconds 1,5 --save early")["seconds"], 1.5);
  std::filesystem::remove(folder / "good.xml");
  EXPECT_EQ(report("simulate early --seconds 118.5"), straight);
  EXPECT_EQ(report("simulate early --seconds 118.5 --solution"), straight);
}

TEST_F(Commands, SimulateNamesTheSaveBeforeADamagedOneAndOverwritesNothing) {
  report("simulate good.xml --seconds 1 --save game");
  report("simulate game --seconds 1 --save game");
  std::filesystem::resize_file(folder / "game", 100);
  EXPECT_EQ(run("simulate game --seconds 1"), 1);
  EXPECT_THAT(err, HasSubstr("cut off; the save before it is game.previous"));
  EXPECT_EQ(run("simulate good.xml --seconds 1 --save game"), 1);
  EXPECT_EQ(run("simulate good.xml --seconds 1 --save good.xml"), 1);
  EXPECT_EQ(run("check good.xml"), 0);
}

} // namespace
} // namespace rush
