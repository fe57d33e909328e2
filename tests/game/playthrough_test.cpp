#include "game/play.h"
#include "game/retry.h"
#include "plan/verify.h"
#include "play/playthrough.h"
#include "store/autosave_shelves.h"
#include "store/open.h"
#include "store/save.h"

#include <thread>

namespace rush {
namespace {

using namespace std::chrono_literals;

class Playing : public WithHome {
protected:
  Playthrough start(std::size_t index) {
    return {std::make_shared<Shift>(course->level(index).level), progress, {}, CoursePlace{course, index}};
  }
  /// Leaves after that many seconds, and returns the clock.
  Tick leaveHalfPlayed(std::size_t index, int seconds) {
    Playthrough game = start(index);
    game.shift()->perform(Action::begin());
    for (int quarter = 0; quarter < 4 * seconds; ++quarter) game.advance(250ms);
    game.save();
    return game.shift()->elapsed();
  }
  static void playOut(Playthrough& game) {
    while (!game.shift()->over()) game.advance(250ms);
  }

  Progress progress;
  std::shared_ptr<const Course> course = std::make_shared<Course>(readPack(campaignFolder()));
};

TEST_F(Playing, EachLevelKeepsItsOwnHalfPlayedShiftWhichWaitsForAMove) {
  const Tick first = leaveHalfPlayed(0, 2);
  leaveHalfPlayed(1, 3);
  EXPECT_TRUE(halfPlayed({course, 1}));
  EXPECT_FALSE(halfPlayed({course, 2}));

  const std::filesystem::path file = halfPlayed({course, 0}).value();
  Playthrough game(openShift(file), progress, file);
  EXPECT_EQ(game.place().value().index, 0);
  game.advance(250ms);
  EXPECT_EQ(game.shift()->elapsed(), first);
  game.shift()->perform(Action::steer(1, 0));
  game.advance(250ms, true);
  EXPECT_EQ(game.shift()->elapsed(), first);
  game.advance(250ms);
  EXPECT_EQ(game.shift()->elapsed(), first + 15);
}

TEST_F(Playing, StartingAfreshKeepsTheHalfPlayedShiftAsAnEarlierVersion) {
  const Tick first = leaveHalfPlayed(0, 2);
  const Tick second = leaveHalfPlayed(0, 1);
  EXPECT_EQ(openShift(halfPlayed({course, 0}).value())->elapsed(), second);
  EXPECT_EQ(openShift(earlierVersionShelf().list().at(0).file)->elapsed(), first);
}

TEST_F(Playing, TheAutosaveThatAllLevelsOnceSharedBecomesItsLevels) {
  const std::filesystem::path shared = shiftAutosaveShelf().fileFor("shift");
  Shift old(course->level(3).level);
  old.perform(Action::begin());
  writeSave(old, shared);
  leaveHalfPlayed(0, 1);
  ASSERT_TRUE(exists(shared));
  Playthrough game(openShift(shared), progress, shared);
  game.shift()->perform(Action::steer(1, 0));
  game.save();
  EXPECT_TRUE(halfPlayed({course, 3}));
  EXPECT_FALSE(exists(shared));
}

TEST_F(Playing, AWinIsKeptOnceEndsItsAutosaveAndIsRacedNextTime) {
  Playthrough game(std::make_shared<Shift>(sawLevel()), progress);
  buildSawLine(*game.shift());
  game.save();
  EXPECT_TRUE(latestAutosave());
  playOut(game);
  game.advance(250ms);
  EXPECT_FALSE(game.recordBefore().finished);
  EXPECT_EQ(progress.recordOf(game.shift()->level().id).bestTime, game.shift()->elapsed());
  EXPECT_EQ(replayShelf().list().size(), 1);
  while (!game.par()) std::this_thread::sleep_for(1ms);
  EXPECT_EQ(game.par()->time, verifySolution(sawLevel()).result.time);

  game.play(retryShift(*game.shift(), false));
  EXPECT_FALSE(latestAutosave());
  game.shift()->perform(Action::begin());
  game.advance(250ms);
  EXPECT_EQ(game.ghosts().size(), 1);
}

TEST_F(Playing, ALostShiftIsNoLongerHalfPlayedButIsKept) {
  Playthrough game = start(0);
  game.shift()->perform(Action::begin());
  game.save();
  playOut(game);
  game.save();
  EXPECT_FALSE(halfPlayed({course, 0}));
  EXPECT_EQ(openShift(earlierVersionShelf().list().at(0).file)->phase(), Phase::Lost);
}

TEST_F(Playing, APlaytestKeepsNothing) {
  Playthrough game(std::make_shared<Shift>(sawLevel()));
  buildSawLine(*game.shift());
  playOut(game);
  game.save();
  EXPECT_FALSE(exists(home / "data"));
}

} // namespace
} // namespace rush
