#pragma once

#include "game/shift.h"

#include <filesystem>
#include <functional>
#include <random>

namespace benchmark {
class State;
}

/// Level files to measure with. All are sandboxes, and vary with the seed so that nothing runs in step.
namespace rush::workloads {

/// Removed when the benchmarks end.
std::filesystem::path scratchFolder();

/// RUSH_SEED, or 1.
std::mt19937 seededRandom();

/// Each line is an intake, belts, an arm, an assembler, an arm, belts and an outtake. With 20 belts a side,
/// 25,000 lines are 1.1 million machines.
std::string lines(int count, int beltsPerSide = 20, bool withOuttakes = true);
inline constexpr int handOversPerLineItem = 6;

/// Each cell has two branches, two merges, a loop, two slicers, a combiner and its own generator.
std::string denseCells(int count);
/// For one product: 2 intakes, a branch, a slicer, a merge, 2 into the combiner and 1 out, then on average
/// twice round the loop's merge and branch, and the outtake.
inline constexpr int handOversPerCellItem = 13;

/// One belt that winds over the whole floor from 0,0.
std::string snake(int side);
/// One power network: a pylon on every third tile of every third row, each with an assembler beside it.
std::string powerGrid(int side);
/// One power network of that many generators, each with six robots. Short of coal, each goes out at its own
/// moments; otherwise all light on one tick.
std::string generators(int count, bool shortOfCoal);

std::shared_ptr<const Level> levelFrom(std::string xml);
/// A shift that has run for that long.
std::unique_ptr<Shift> running(std::string xml, int seconds = 120);

/// Adds the slowest single call to the report, since a mean hides a hitch.
void timeEach(benchmark::State& state, const std::function<void()>& call);

} // namespace rush::workloads
