#pragma once

#include "game/shift.h"
#include "level/samples.h"

#include <random>

namespace rush {

inline void PrintTo(TilePos at, std::ostream* out) { *out << tileText(at); }

std::shared_ptr<const Level> sharedLevel(std::string xml);

/// A 12 by 8 level with an order that is never filled, unless `rest` brings its own.
std::shared_ptr<const Level> testLevel(std::string_view floor, std::string_view rest = "");

/// Logs from 0,3 to 11,3, with a reel at 2,7 and a slicer at 6,7, and a solution that makes planks.
std::shared_ptr<const Level>
sawLevel(std::string_view orders = R"(<order time="90"><deliver item="plank" count="5"/></order>)");

void runTicks(Shift& shift, Tick ticks);
void runToEnd(Shift& shift);
/// Performs it, and runs until the errand is over. Returns why it was refused at any point, or nothing.
std::string attempt(Shift& shift, const Action& action);
/// As attempt(), but a refusal fails the test.
void act(Shift& shift, const Action& action);
Action dragOver(const Shift& shift, const std::vector<TilePos>& corners);
/// Builds sawLevel()'s solution as a player would.
void buildSawLine(Shift& shift);

/// Each machine as "kind x,y facing item", north first.
std::vector<std::string> layoutOf(const Shift& shift);
std::vector<Event> eventsOf(const Shift& shift, Event::Kind kind);
std::string bytesOf(const Shift& shift);
ItemId itemOf(const Shift& shift, std::string_view id);

/// A floor with every kind of rack, for randomAction().
std::shared_ptr<const Level> busyLevel();
Action randomAction(const Shift& shift, std::mt19937& random);

/// Gives each test a home folder of its own.
class WithHome : public testing::Test {
protected:
  WithHome() { setenv("XDG_DATA_HOME", (home / "data").c_str(), 1); }
  ScratchFolder home;
};

} // namespace rush
