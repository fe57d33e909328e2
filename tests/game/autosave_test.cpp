#include "base/files.h"
#include "game/full_disk.h"
#include "game/play.h"
#include "game/sandbox.h"
#include "store/autosave.h"
#include "store/open.h"

#include <fstream>
#include <thread>

namespace rush {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using testing::HasSubstr;

class Autosaves : public WithHome {
protected:
  static Action wallAt(TilePos at) { return Action::rebuild(FloorEdit::wall({at, at})); }
  static std::unique_ptr<Shift> sandboxWithWallAt(TilePos at) {
    std::unique_ptr<Shift> shift = newSandbox();
    shift->perform(wallAt(at));
    return shift;
  }
  static Autosaver saverOf(const Shift& shift, const fs::path& openedFrom = {}) {
    return Autosaver(shift.rules().ends ? AutosaveFile::forShift(shift.level().id, shift.level(), openedFrom)
                                        : AutosaveFile::forSandbox(shift.level(), openedFrom));
  }
  static void save(Shift& shift, const fs::path& openedFrom = {}) {
    saverOf(shift, openedFrom).finish(shift);
  }
  /// As in play, which leaves the file as a kill would find it.
  static void saveInPassing(Autosaver& autosaver, Shift& shift) {
    autosaver.update(shift, 3s);
    autosaver.wait();
  }
  static fs::path latest() { return latestAutosave().value().file; }
  /// Loose props are left out, since they are only for show and do not carry on exactly.
  static auto essenceOf(const Shift& shift) {
    return std::tuple(shift.factory().checksum(), shift.checksum(), shift.sketch().ghosts(), shift.paused(),
                      shift.speed());
  }
};

TEST_F(Autosaves, FollowAChangeInTheBackgroundButNotAMereLook) {
  save(*newSandbox());
  Shift looked(sawLevel());
  looked.perform(Action::pause());
  save(looked);
  EXPECT_FALSE(latestAutosave());
  const std::unique_ptr<Shift> shift = sandboxWithWallAt({1, 1});
  saverOf(*shift).update(*shift, 1s);
  EXPECT_EQ(openShift(latest())->factory().groundAt({1, 1}), Ground::Wall);
}

TEST_F(Autosaves, KeepThePause) {
  const std::unique_ptr<Shift> shift = sandboxWithWallAt({1, 1});
  Autosaver autosaver = saverOf(*shift);
  autosaver.finish(*shift);
  shift->perform(Action::pause());
  autosaver.finish(*shift);
  EXPECT_TRUE(openShift(latest())->paused());
}

TEST_F(Autosaves, BringBackRandomPlayFromTheJournalAlone) {
  for (unsigned seed = 0; seed < 6; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const std::unique_ptr<Shift> shift = seed % 2 == 0 ? newSandbox() : std::make_unique<Shift>(busyLevel());
    // Undo reaches back past the snapshot.
    for (int step = 0; step < 30; ++step) shift->perform(randomAction(*shift, random));
    Autosaver autosaver = saverOf(*shift);
    for (int round = 0; round < 5; ++round) {
      for (int step = 0; step < 30; ++step) {
        shift->perform(randomAction(*shift, random));
        runTicks(*shift, static_cast<Tick>(random() % 8));
      }
      saveInPassing(autosaver, *shift);
      ASSERT_EQ(essenceOf(*readSave(latest())), essenceOf(*shift));
    }
  }
}

TEST_F(Autosaves, OfAFactoryThatOnlyRunsAddAFewBytes) {
  const std::unique_ptr<Shift> shift = openShift(exampleFactoryFile());
  Autosaver autosaver = saverOf(*shift);
  runTicks(*shift, 180);
  saveInPassing(autosaver, *shift);
  const std::string before = readFile(latest(), 1 << 20);
  runTicks(*shift, 180);
  saveInPassing(autosaver, *shift);
  EXPECT_TRUE(readFile(latest(), 1 << 20).starts_with(before));
  EXPECT_LT(fs::file_size(latest()) - before.size(), 40);
  EXPECT_EQ(readSave(latest())->factory().checksum(), shift->factory().checksum());
}

TEST_F(Autosaves, CutOffInTheLastAdditionOpenWithoutItButDamageBeforeThatIsRefused) {
  const std::unique_ptr<Shift> shift = newSandbox();
  Autosaver autosaver = saverOf(*shift);
  std::vector<std::size_t> sizes;
  for (const int x : {1, 2, 3}) {
    shift->perform(wallAt({x, 1}));
    saveInPassing(autosaver, *shift);
    sizes.push_back(fs::file_size(latest()));
  }
  std::string bytes = readFile(latest(), 1 << 20);
  for (std::size_t size = sizes[1]; size < sizes[2]; ++size)
    for (const std::size_t zeros : {0, 50}) {
      const std::unique_ptr<Shift> opened =
          readSave(home.write("cut", bytes.substr(0, size) + std::string(zeros, '\0')));
      ASSERT_EQ(opened->factory().groundAt({2, 1}), Ground::Wall);
    }
  bytes[sizes[1] - 2] ^= 1;
  EXPECT_THROW(readSave(home.write("flipped", bytes)), StorageError);
}

TEST_F(Autosaves, OfANamedSaveTakeItsNameAndLeaveItAlone) {
  const fs::path named = saveShelf().fileFor("50% works");
  writeSave(*sandboxWithWallAt({1, 1}), named);
  const std::string saved = readFile(named, 1 << 20);
  save(*sandboxWithWallAt({2, 2}), named);
  EXPECT_THAT(latestAutosave().value().name, testing::StartsWith("50% works 2"));
  EXPECT_EQ(readFile(named, 1 << 20), saved);
}

TEST_F(Autosaves, OfOneSandboxInTwoCopiesOfTheGameKeepBoth) {
  save(*sandboxWithWallAt({1, 1}));
  const std::unique_ptr<Shift> first = sandboxWithWallAt({2, 2});
  const std::unique_ptr<Shift> second = sandboxWithWallAt({3, 3});
  Autosaver one = saverOf(*first, latest());
  Autosaver other = saverOf(*second, latest());
  for (int round = 0; round < 3; ++round) {
    for (Shift* shift : {first.get(), second.get()})
      shift->perform(Action::rebuild(FloorEdit::resize(30 + round, 30)));
    saveInPassing(one, *first);
    saveInPassing(other, *second);
  }
  std::vector<std::uint64_t> kept;
  for (const Shelf::Entry& entry : sandboxAutosaveShelf().list())
    kept.push_back(openShift(entry.file)->factory().checksum());
  EXPECT_THAT(kept, testing::UnorderedElementsAre(first->factory().checksum(), second->factory().checksum()));
}

TEST_F(Autosaves, OfOneSandboxAreNotReplacedByAnotherGame) {
  save(*sandboxWithWallAt({1, 1}));
  const fs::path first = latest();
  save(*sandboxWithWallAt({2, 2}));
  const std::unique_ptr<Shift> continued = openShift(first);
  runTicks(*continued, 30);
  save(*continued, first);
  EXPECT_EQ(sandboxAutosaveShelf().list().size(), 2);
  EXPECT_EQ(openShift(first)->elapsed(), 30);
}

TEST_F(Autosaves, KeepTheMomentBeforeEachLargeEraseResizeOrClear) {
  const std::unique_ptr<Shift> shift = openShift(exampleFactoryFile());
  Autosaver autosaver = saverOf(*shift);
  autosaver.update(*shift, {});
  for (const FloorEdit& edit :
       {FloorEdit::erase({{0, 0}, {15, 15}}), FloorEdit::resize(25, 20), FloorEdit::clearAll()}) {
    runTicks(*shift, 300);
    const std::uint64_t before = shift->factory().checksum();
    ASSERT_TRUE(shift->perform(Action::rebuild(edit)).allowed);
    runTicks(*shift, 30);
    saveInPassing(autosaver, *shift);
    std::vector<std::uint64_t> kept;
    for (const Shelf::Entry& entry : earlierVersionShelf().list())
      kept.push_back(openShift(entry.file)->factory().checksum());
    EXPECT_THAT(kept, testing::Contains(before));
  }
  EXPECT_EQ(earlierVersionShelf().list().size(), 3);
}

TEST_F(Autosaves, KeepASandboxAsItWasOpenedAndALimitedNumberOfLaterVersions) {
  save(*sandboxWithWallAt({0, 0}));
  const std::unique_ptr<Shift> shift = openShift(latest());
  Autosaver autosaver = saverOf(*shift, latest());
  autosaver.update(*shift, {});
  shift->perform(Action::undo());
  saveInPassing(autosaver, *shift);
  EXPECT_EQ(openShift(earlierVersionShelf().list().at(0).file)->factory().groundAt({0, 0}), Ground::Wall);
  for (int x = 1; x < 15; ++x) {
    shift->perform(wallAt({x, 0}));
    autosaver.update(*shift, 10min);
    autosaver.wait();
  }
  EXPECT_EQ(earlierVersionShelf().list().size(), 8);
}

TEST_F(Autosaves, ReportAFailureTryAgainAndSetADamagedFileAside) {
  const std::unique_ptr<Shift> shift = sandboxWithWallAt({1, 1});
  Autosaver autosaver = saverOf(*shift);
  for (const int x : {2, 3}) {
    shift->perform(wallAt({x, 1}));
    {
      const FullDisk full;
      saveInPassing(autosaver, *shift);
    }
    EXPECT_THAT(autosaver.failure(), HasSubstr("cannot write"));
    saveInPassing(autosaver, *shift);
    EXPECT_EQ(autosaver.failure(), "");
    EXPECT_EQ(openShift(latest())->factory().groundAt({x, 1}), Ground::Wall);
  }
  const fs::path file = latest();
  fs::resize_file(file, 50);
  shift->tick();
  autosaver.finish(*shift);
  EXPECT_EQ(fs::file_size(file.string() + ".set-aside-1"), 50);
  EXPECT_EQ(openShift(file)->elapsed(), 1);
}

} // namespace
} // namespace rush
