#include "game/play.h"
#include "game/reports/words.h"
#include "game/retry.h"
#include "game/sandbox.h"
#include "plan/verify.h"
#include "play/ghost_run.h"
#include "store/open.h"
#include "store/replay_file.h"
#include "store/save.h"

// The files in stored/first-rules/ and the results here come from the game as it was under the first rules.
// Each depends on one rule that has changed since, so they cannot be remade.

namespace rush {
namespace {

struct OldShift {
  const char* name;
  bool won;
  Tick length;
  std::uint64_t checksumAtEnd;
  std::uint64_t checksumWhenSaved; ///< after 25 seconds
};

void PrintTo(const OldShift& shift, std::ostream* out) { *out << shift.name; }

std::filesystem::path oldFile(const std::string& name) {
  return SOURCE_DIR "/tests/game/stored/first-rules/" + name;
}

std::uint64_t checksumOfReplay(const Replay& replay) {
  const std::unique_ptr<Shift> watched = watchReplay(replay);
  runTicks(*watched, replay.length);
  return watched->factory().checksum();
}

class FirstRules : public WithHome, public testing::WithParamInterface<OldShift> {
protected:
  static Replay replay() { return readReplay(oldFile(GetParam().name + std::string(".replay"))); }
  static std::unique_ptr<Shift> continued() {
    return openShift(oldFile(GetParam().name + std::string(".save")));
  }

  /// Through a file, its replay ends in the very factory that it has.
  void expectTrueReplay(const Shift& shift) {
    writeReplay(replayOf(shift).value(), home / "played.replay");
    EXPECT_EQ(checksumOfReplay(readReplay(home / "played.replay")), shift.factory().checksum());
  }
  static void playOn(Shift& shift) {
    for (int tick = 0; tick < 20 * ticksPerSecond && !shift.over(); ++tick) shift.tick();
  }
};

INSTANTIATE_TEST_SUITE_P(
    , FirstRules,
    testing::Values(OldShift{"splitter", true, 1924, 0x821a1af376861b5f, 0x37e9118930de8ad9},
                    OldShift{"arms", true, 1894, 0x7a7dff320de560ec, 0xedd95049512603c5},
                    OldShift{"kinds", true, 1714, 0xeff79b0c3e591fe5, 0x96942257c00ad42b},
                    OldShift{"stale", false, 3600, 0x9fd88d0c1d2f13b8, 0xb34032595405036e}));

TEST_P(FirstRules, AReplayPlaysAsItDidAlsoWhenWrittenAgain) {
  writeReplay(replay(), home / "again.replay");
  for (const Replay& each : {replay(), readReplay(home / "again.replay")}) {
    const Verification rerun = verifyReplay(each);
    EXPECT_EQ(rerun.won, GetParam().won);
    EXPECT_EQ(rerun.result.time, GetParam().length);
    EXPECT_EQ(checksumOfReplay(each), GetParam().checksumAtEnd);
  }
}

TEST_P(FirstRules, AGhostKeepsThemBesideAShiftThatDoesNot) {
  Shift today(sharedLevel(replay().level->source.levelXml), true);
  EXPECT_EQ(today.factory().rules(), newestRules);
  today.perform(Action::begin());
  runTicks(today, 25 * ticksPerSecond);
  GhostRun ghost(replay());
  ghost.posesBeside(today);
  EXPECT_EQ(ghost.shift().factory().checksum(), GetParam().checksumWhenSaved);
}

TEST_P(FirstRules, ASaveOpensWholeAndGoesOnUnderTheNewRules) {
  const std::unique_ptr<Shift> shift = continued();
  EXPECT_EQ(shift->factory().checksum(), GetParam().checksumWhenSaved);
  runTicks(*shift, GetParam().length - shift->elapsed());
  EXPECT_NE(shift->factory().checksum(), GetParam().checksumAtEnd);
}

TEST_P(FirstRules, AContinuedSaveIsSavedAgainAndReplayedExactly) {
  const std::unique_ptr<Shift> straight = continued();
  runTicks(*straight, 3 * ticksPerSecond);
  writeSave(*straight, home / "again.save");
  const std::unique_ptr<Shift> reloaded = readSave(home / "again.save");
  playOn(*straight);
  playOn(*reloaded);
  EXPECT_EQ(bytesOf(*reloaded), bytesOf(*straight));
  expectTrueReplay(*reloaded);
}

TEST_P(FirstRules, ARetryTakesTheNewRulesAndIsReplayedExactly) {
  const std::unique_ptr<Shift> last = continued();
  const std::unique_ptr<Shift> fromCheckpoint = retryFromCheckpoint(*last);
  Replay upToThere = replay();
  upToThere.length = fromCheckpoint->elapsed();
  EXPECT_GT(upToThere.length, 0);
  EXPECT_EQ(fromCheckpoint->factory().checksum(), checksumOfReplay(upToThere));

  const std::unique_ptr<Shift> fromStart = retryShift(*last, false);
  for (Shift* retry : {fromCheckpoint.get(), fromStart.get()}) {
    EXPECT_EQ(retry->factory().rules(), newestRules);
    retry->perform(Action::pause(false));
    retry->perform(Action::begin());
    playOn(*retry);
    expectTrueReplay(*retry);
  }
}

TEST(FirstRulesSave, AJammedArmIsFreed) {
  const std::unique_ptr<Shift> shift = openShift(oldFile("stale.save"));
  runToEnd(*shift);
  EXPECT_EQ(shift->phase(), Phase::Won);
}

TEST(FirstRulesSave, ItsCatalogHasTheOresAndNounsOfTodays) {
  const auto traits = [](const Catalog& catalog) {
    std::vector<std::string> words;
    for (const char* id : {"coal", "iron-ore", "steel", "log"})
      words.push_back(statusText({Activity::Working, Reason::Making, catalog.findItem(id)}, catalog));
    for (const ItemId ore : oresOf(catalog)) words.push_back(catalog.item(ore).id);
    return words;
  };
  const std::vector<std::string> expected{"making coal", "making iron ore", "making steel", "making a log",
                                          "iron-ore",    "copper-ore",      "coal",         "stone",
                                          "oil",         "uranium"};
  EXPECT_EQ(traits(openShift(oldFile("arms.save"))->factory().catalog()), expected);
  EXPECT_EQ(traits(newSandbox()->factory().catalog()), expected);
}

TEST(Catalog, AnAuthorSaysWhatIsAnOreOrUncountable) {
  const auto level =
      testLevel("", R"(<catalog><item id="gold" ore="true"/><item id="dough" uncountable="true"/>
    <item id="milestone"/><item id="oil" name="Olive oil"/></catalog>)");
  const Catalog& catalog = *level->catalog;
  const auto text = [&](const char* id) {
    return statusText({Activity::Working, Reason::Making, catalog.findItem(id)}, catalog);
  };
  EXPECT_EQ(text("gold"), "making gold");
  EXPECT_EQ(text("dough"), "making dough");
  EXPECT_EQ(text("milestone"), "making a milestone");
  EXPECT_EQ(text("oil"), "making olive oil");
  EXPECT_EQ(std::ranges::count(oresOf(catalog), catalog.findItem("gold")), 1);
}

} // namespace
} // namespace rush
