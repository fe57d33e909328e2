#include "game/autosave.h"
#include "game/forked_job.h"
#include "game/open.h"
#include "game/play.h"
#include "game/progress.h"
#include "game/sandbox.h"
#include "game/save.h"
#include "level/data_folder.h"
#include "level/files.h"

#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>
#include <thread>

namespace rush {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Cause = StorageError::Cause;
using testing::HasSubstr;

std::string contentsOf(const fs::path& file) { return readFile(file, 1 << 24); }

template <class Try>
std::optional<Cause> failureOf(Try attempt) {
  try {
    attempt();
    return std::nullopt;
  } catch (const StorageError& error) {
    return error.cause();
  }
}

/// While it lives, no file can grow past a few bytes.
class FullDisk {
public:
  FullDisk() {
    std::signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual_);
    const rlimit tiny{100, usual_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tiny);
  }
  ~FullDisk() { setrlimit(RLIMIT_FSIZE, &usual_); }

private:
  rlimit usual_{};
};

class Saves : public WithHome {
protected:
  Saves() { buildSawLine(shift); }
  Shift shift{sawLevel()};
  fs::path file = home / "game.xml";
};

TEST_F(Saves, HoldEverything) {
  act(shift, Action::sketch({{MachineKind::Press, {8, 2}}}));
  runTicks(shift, 300);
  shift.perform(Action::place({1, 0}));
  runTicks(shift, 5);
  shift.setPaused(true);
  writeSave(shift, file);
  const std::unique_ptr<Shift> loaded = openShift(file);
  EXPECT_EQ(bytesOf(*loaded), bytesOf(shift));
  EXPECT_TRUE(loaded->paused());
  EXPECT_EQ(loaded->sketch().ghosts().size(), 1);
  for (Shift* each : {&shift, loaded.get()}) runToEnd(*each);
  EXPECT_EQ(loaded->factory().checksum(), shift.factory().checksum());
  EXPECT_EQ(loaded->result().machines, 14);
}

TEST_F(Saves, AreRefusedWhereverTheyAreCutOrFlipped) {
  writeSave(shift, file);
  const std::string good = contentsOf(file);
  const std::string payload = readStored(file, StoredKind::Save).payload;
  for (std::size_t at = 1; at < good.size(); at += at < 40 ? 1 : 37) {
    EXPECT_EQ(failureOf([&] { openShift(home.write("cut", good.substr(0, at))); }), Cause::Damaged) << at;
    std::string flipped = good;
    flipped[at] ^= 0x20;
    failureOf([&] {
      EXPECT_TRUE(readStored(home.write("flipped", flipped), StoredKind::Save).payload == payload) << at;
    });
  }
}

TEST_F(Saves, WhoseStateIsNonsenseAreRefusedOrPlayable) {
  const std::string good = bytesOf(shift);
  std::mt19937 random(1);
  int refused = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    std::string bytes = good;
    bytes[random() % bytes.size()] = static_cast<char>(random() % 2 == 0 ? random() % 40 : random());
    try {
      Archive archive(bytes);
      Shift loaded(shift.sharedLevel(), archive);
      for (const Action& action : {Action::undo(), Action::place({3, 1}), Action::putBack()}) {
        runTicks(loaded, 20);
        loaded.perform(action);
      }
    } catch (const DamagedState&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 300);
}

TEST_F(Saves, ThatAreDamagedNewerOrSomethingElseAreNeverOverwritten) {
  const std::pair<std::string, Cause> cases[] = {{"Rush Order save 1\njunk", Cause::Damaged},
                                                 {"Rush Order save 3\njunk", Cause::Newer},
                                                 {"<level/>", Cause::WrongKind}};
  for (const auto& [bytes, cause] : cases) {
    home.write("game.xml", bytes);
    EXPECT_EQ(failureOf([&] { readSave(file); }), cause);
    EXPECT_EQ(failureOf([&] { writeSave(shift, file); }), cause);
    EXPECT_EQ(contentsOf(file), bytes);
  }
}

TEST_F(Saves, ThatLostTheirFirstLineAreNotTakenForLevels) {
  EXPECT_EQ(failureOf([&] { openShift(home.write("empty.save", "")); }), Cause::Damaged);
  EXPECT_EQ(failureOf([&] { openShift(home.write("zeros.save.previous", std::string(99, '\0'))); }),
            Cause::WrongKind);
}

TEST_F(Saves, ThatClaimToBeHugeAreRefusedUnread) {
  const std::string frameOfATerabyte("\x28\xb5\x2f\xfd\xc4\x00\x00\x00\x00\x00\x00\x01\x00\x00", 14);
  home.write("game.xml", "Rush Order save 1\n" + frameOfATerabyte);
  EXPECT_THAT([&] { readSave(file); }, testing::ThrowsMessage<StorageError>(HasSubstr("unpacks to more")));
}

TEST_F(Saves, KeepTheOneBefore) {
  const Tick first = shift.elapsed();
  writeSave(shift, file);
  EXPECT_FALSE(saveBefore(file));
  runTicks(shift, 10);
  writeSave(shift, file);
  fs::resize_file(file, 200);
  EXPECT_EQ(openShift(saveBefore(file).value())->elapsed(), first);
}

TEST_F(Saves, SurviveAFullDisk) {
  writeSave(shift, file);
  const std::string before = contentsOf(file);
  runTicks(shift, 10);
  const auto saveToFullDisk = [&] {
    const FullDisk full;
    writeSave(shift, file);
  };
  EXPECT_EQ(failureOf(saveToFullDisk), Cause::Unwritable);
  EXPECT_EQ(contentsOf(file), before);
  EXPECT_EQ(entriesOf(file.parent_path()).size(), 1);
}

TEST_F(Saves, SurviveAKillAtAnyMoment) {
  writeSave(shift, file);
  std::mt19937 random(3);
  for (int round = 0; round < 40; ++round) {
    const pid_t child = fork();
    ASSERT_GE(child, 0);
    while (child == 0) {
      shift.tick();
      if (failureOf([&] { writeSave(shift, file); })) _exit(1);
    }
    std::this_thread::sleep_for(std::chrono::microseconds(random() % 8000));
    kill(child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    EXPECT_TRUE(WIFSIGNALED(status));
    ASSERT_EQ(layoutOf(*readSave(file)), layoutOf(shift));
  }
}

TEST_F(Saves, HaveNamesThatAreTextAndNeverPaths) {
  const Shelf shelf = saveShelf();
  for (const std::string name : {"../../escape", "/etc/x", ".", "50%2F50", "Ünï 工場 {}", "a\nb", "x.save"}) {
    const fs::path place = shelf.fileFor(name);
    EXPECT_EQ(place.parent_path(), userDataFolder() / "saves");
    writeSave(shift, place);
    writeSave(shift, place);
    ASSERT_EQ(shelf.list().size(), 1);
    EXPECT_EQ(shelf.list()[0].name, name);
    shelf.remove(name);
    EXPECT_TRUE(fs::is_empty(shelf.folder()));
  }
  EXPECT_EQ(failureOf([&] { shelf.fileFor(" "); }), Cause::Unwritable);
  EXPECT_EQ(failureOf([&] { shelf.fileFor(std::string(300, 'a')); }), Cause::Unwritable);
  EXPECT_EQ(failureOf([&] { shelf.fileFor(shelf.freeName(std::string(300, '/'))); }), std::nullopt);
}

TEST_F(Saves, AreImportedUnderAFreeNameAndExported) {
  writeSave(shift, file);
  EXPECT_EQ(importFile(file).entry.name, "game");
  const Imported second = importFile(file);
  EXPECT_EQ(second.entry.name, "game 2");
  exportFile(second.entry.file, home / "for a friend");
  EXPECT_EQ(contentsOf(home / "for a friend"), contentsOf(file));
  EXPECT_EQ(failureOf([&] { importFile(home.write("notes", "hello")); }), Cause::WrongKind);
}

class Autosaves : public WithHome {
protected:
  static std::unique_ptr<Shift> sandboxWithWallAt(TilePos at) {
    std::unique_ptr<Shift> shift = newSandbox();
    performEdit(*shift, FloorEdit::wall({at, at}));
    return shift;
  }
};

TEST_F(Autosaves, FollowAChangeInTheBackgroundButNotAMereLook) {
  Autosaver().finish(*newSandbox());
  Autosaver().finish(Shift(sawLevel()));
  EXPECT_FALSE(latestAutosave());
  Autosaver().update(*sandboxWithWallAt({1, 1}), 1s);
  EXPECT_EQ(openShift(latestAutosave().value().file)->factory().groundAt({1, 1}), Ground::Wall);
}

TEST_F(Autosaves, KeepThePauseWhichAloneIsNoReasonToSave) {
  Shift looked(sawLevel());
  looked.setPaused(true);
  Autosaver().finish(looked);
  EXPECT_FALSE(latestAutosave());

  Autosaver autosaver;
  const std::unique_ptr<Shift> shift = sandboxWithWallAt({1, 1});
  autosaver.finish(*shift);
  shift->setPaused(true);
  autosaver.finish(*shift);
  EXPECT_TRUE(openShift(latestAutosave().value().file)->paused());
}

TEST_F(Autosaves, OfANamedSaveTakeItsNameAndLeaveItAlone) {
  const fs::path named = saveShelf().fileFor("50% works");
  writeSave(*sandboxWithWallAt({1, 1}), named);
  const std::string saved = contentsOf(named);
  Autosaver(named).finish(*sandboxWithWallAt({2, 2}));
  EXPECT_THAT(latestAutosave().value().name, testing::StartsWith("50% works 2"));
  EXPECT_EQ(contentsOf(named), saved);
}

TEST_F(Autosaves, OfOneSandboxInTwoCopiesOfTheGameKeepBoth) {
  Autosaver().finish(*sandboxWithWallAt({1, 1}));
  const fs::path file = latestAutosave().value().file;
  Autosaver one(file);
  Autosaver other(file);
  const std::unique_ptr<Shift> first = sandboxWithWallAt({2, 2});
  const std::unique_ptr<Shift> second = sandboxWithWallAt({3, 3});
  for (int round = 0; round < 2; ++round) {
    for (Shift* shift : {first.get(), second.get()}) performEdit(*shift, FloorEdit::resize(30 + round, 30));
    one.finish(*first);
    other.finish(*second);
  }
  std::vector<std::uint64_t> kept;
  for (const Shelf::Entry& entry : sandboxAutosaveShelf().list())
    kept.push_back(openShift(entry.file)->factory().checksum());
  EXPECT_THAT(kept, testing::UnorderedElementsAre(first->factory().checksum(), second->factory().checksum()));
}

TEST_F(Autosaves, OfAHugeFloorHoldTheMomentTheyBeganAndReportFailure) {
  const std::unique_ptr<Shift> shift = sandboxWithWallAt({1, 1});
  performEdit(*shift, FloorEdit::resize(300, 300));
  {
    Autosaver autosaver;
    autosaver.update(*shift, 1s);
    performEdit(*shift, FloorEdit::clearAll());
  }
  EXPECT_EQ(openShift(latestAutosave().value().file)->factory().groundAt({1, 1}), Ground::Wall);
  EXPECT_THAT([] { runForked([] { throw std::runtime_error("disk full"); }).get(); },
              testing::ThrowsMessage<std::runtime_error>("disk full"));
  EXPECT_THROW(runForked([] { raise(SIGKILL); }).get(), std::runtime_error);
}

TEST_F(Autosaves, OfOneSandboxAreNotReplacedByAnotherGame) {
  Autosaver().finish(*sandboxWithWallAt({1, 1}));
  const fs::path first = latestAutosave().value().file;
  Autosaver().finish(*sandboxWithWallAt({2, 2}));
  const std::unique_ptr<Shift> continued = openShift(first);
  runTicks(*continued, 30);
  Autosaver(first).finish(*continued);
  EXPECT_EQ(sandboxAutosaveShelf().list().size(), 2);
  EXPECT_EQ(openShift(first)->elapsed(), 30);
}

TEST_F(Autosaves, OfAShiftGoWhenItIsWon) {
  Autosaver autosaver;
  Shift shift(sawLevel());
  buildSawLine(shift);
  autosaver.finish(shift);
  EXPECT_TRUE(latestAutosave());
  runToEnd(shift);
  autosaver.finish(shift);
  EXPECT_FALSE(latestAutosave());
}

TEST_F(Autosaves, ReportAFailureTryAgainAndSetADamagedFileAside) {
  Autosaver autosaver;
  const std::unique_ptr<Shift> shift = sandboxWithWallAt({1, 1});
  {
    const FullDisk full;
    autosaver.finish(*shift);
  }
  EXPECT_THAT(autosaver.failure(), HasSubstr("cannot write"));
  autosaver.finish(*shift);
  EXPECT_EQ(autosaver.failure(), "");
  const fs::path file = latestAutosave().value().file;
  fs::resize_file(file, 50);
  shift->tick();
  autosaver.finish(*shift);
  EXPECT_EQ(fs::file_size(file.string() + ".set-aside-1"), 50);
  EXPECT_EQ(openShift(file)->elapsed(), 1);
}

class Records : public WithHome {
protected:
  static std::unique_ptr<Shift> won(Tick dawdling = 0, bool relaxed = false) {
    auto shift = std::make_unique<Shift>(sawLevel(), relaxed);
    shift->perform(Action::begin());
    runTicks(*shift, dawdling);
    buildSawLine(*shift);
    runToEnd(*shift);
    return shift;
  }
  std::vector<std::string> pack{"a", "b", "c", "d"};
  fs::path file = userDataFolder() / "progress/levels.progress";
};

TEST_F(Records, KeepEachBestAndTheFastestRun) {
  const std::unique_ptr<Shift> fast = won();
  EXPECT_FALSE(Progress().record("a", *won(200)).finished);
  EXPECT_TRUE(Progress().record("a", *fast).finished);
  Progress().record("a", *won(100));
  const Progress progress;
  EXPECT_EQ(progress.recordOf("a").bestTime, fast->elapsed());
  EXPECT_EQ(progress.recordOf("a").medal, Medal::Bronze);
  EXPECT_EQ(progress.bestRun("a", fast->level()).value().length, fast->elapsed());
  EXPECT_FALSE(progress.bestRun("a", *busyLevel()));
  EXPECT_EQ(replayShelf().list().size(), 3);
}

TEST_F(Records, ARelaxedWinUnlocksButAWatchedOneDoesNot) {
  Progress progress;
  const std::unique_ptr<Shift> watched = watchReplay(*replayOf(*won()));
  runToEnd(*watched);
  progress.record("b", *watched);
  EXPECT_TRUE(progress.unlocked(pack, 0));
  EXPECT_FALSE(progress.unlocked(pack, 1));
  progress.record("b", *won(0, true));
  EXPECT_EQ(progress.recordOf("b"), LevelRecord{.finished = true});
  EXPECT_TRUE(progress.unlocked(pack, 1));
  EXPECT_TRUE(progress.unlocked(pack, 2));
  EXPECT_FALSE(progress.unlocked(pack, 3));
}

TEST_F(Records, TwoCopiesAtOnceLoseNothing) {
  const std::unique_ptr<Shift> shift = won(0, true);
  const auto play = [&](const char* copy) {
    Progress progress;
    for (int level = 0; level < 15; ++level) progress.record(fmt::format("{}{}", copy, level), *shift);
  };
  std::thread other(play, "x");
  play("y");
  other.join();
  const Progress progress;
  for (int level = 0; level < 30; ++level)
    EXPECT_TRUE(progress.recordOf(fmt::format("{}{}", "xy"[level % 2], level / 2)).finished);
}

TEST_F(Records, ADamagedFileIsSetAsideForTheOneBefore) {
  Progress().record("a", *won());
  Progress().record("b", *won());
  fs::resize_file(file, 30);
  EXPECT_THAT(Progress().takeNotice(), HasSubstr("set-aside-1"));
  Progress later;
  EXPECT_EQ(later.takeNotice(), "");
  EXPECT_TRUE(later.recordOf("a").finished);
}

TEST_F(Records, AHomeThatCannotBeWrittenStillPlays) {
  home.write("data", "a file where the folder should be");
  Progress progress;
  progress.record("a", *won());
  EXPECT_THAT(progress.takeNotice(), HasSubstr("not being saved"));
  EXPECT_TRUE(progress.unlocked(pack, 1));
}

} // namespace
} // namespace rush
