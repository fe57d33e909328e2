#include "base/data_folder.h"
#include "base/files.h"
#include "game/full_disk.h"
#include "game/play.h"
#include "game/sandbox.h"
#include "store/open.h"
#include "store/progress.h"
#include "store/save.h"
#include "store/shelf.h"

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
  shift.perform(Action::pause());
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
  std::vector<std::string> pack{"a", "b", "c", "d", "e"};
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
  EXPECT_TRUE(progress.unlocked(pack, 3));
  EXPECT_FALSE(progress.unlocked(pack, 4));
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
