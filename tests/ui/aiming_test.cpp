#include "level/samples.h"
#include "ui/floor/aiming.h"
#include "ui/floor/drag_path.h"
#include "ui/hud/recipes.h"

#include <gtest/gtest.h>

namespace rush {
namespace {

using Corners = std::vector<TilePos>;

Corners dragged(const Corners& trail) {
  DragPath path(trail.front());
  for (const TilePos at : trail) path.moveTo(at);
  return path.corners();
}

std::shared_ptr<const Level> levelOf(const std::string& body) {
  return std::make_shared<Level>(goodLevel("<level format='1' name='Test'>" + body + "</level>"));
}

TEST(DragPath, AWobbleStaysStraight) {
  EXPECT_EQ(dragged({{0, 3}, {1, 3}, {2, 3}, {2, 4}, {3, 4}, {4, 4}, {4, 3}, {5, 2}, {6, 3}}),
            (Corners{{0, 3}, {6, 3}}));
}

TEST(DragPath, KeepsTheCornersThatThePointerWentRound) {
  EXPECT_EQ(dragged({{0, 0}, {2, 0}, {2, 1}, {2, 2}, {2, 4}, {1, 4}, {0, 4}}),
            (Corners{{0, 0}, {2, 0}, {2, 4}, {0, 4}}));
}

TEST(DragPath, GoingBackUndoesACorner) {
  EXPECT_EQ(dragged({{0, 0}, {3, 0}, {3, 2}, {3, 1}, {3, 0}, {5, 0}}), (Corners{{0, 0}, {5, 0}}));
}

TEST(Aiming, ASingleKeyKeepsARunStraightOrTurnsIt) {
  EXPECT_EQ(alongGrid(0.7F, -0.7F, Facing::East), Facing::East);
  EXPECT_EQ(alongGrid(0.7F, -0.7F, Facing::North), Facing::North);
  EXPECT_EQ(alongGrid(0.7F, -0.7F, Facing::West), Facing::North);
  EXPECT_EQ(alongGrid(0, 1, Facing::East), Facing::South);
}

TEST(Aiming, EmptyHandsFindTheRackBeside) {
  const Shift shift(levelOf(
      "<floor width='6' height='6'><start at='2,2'/><rack at='1,1' machine='belt' count='4'/></floor>"));
  EXPECT_EQ(tileMeant(shift), (TilePos{1, 1}));
}

TEST(Aiming, TheReelFillsTheGapUnderfoot) {
  Shift shift(
      levelOf("<floor width='8' height='6'><start at='2,2'/><rack at='1,1' machine='belt' count='4'/></floor>"
              "<machines><belt path='0,2 3,2'/></machines>"));
  shift.perform(Action::take({1, 1}));
  shift.perform(Action::steer(1, 0));
  while (shift.player().tile().x < 4) shift.tick();
  EXPECT_EQ(tileMeant(shift), (TilePos{4, 2}));
  while (shift.player().tile().x < 5) shift.tick();
  EXPECT_EQ(tileMeant(shift), (TilePos{6, 2}));
}

TEST(Aiming, ARobotTurnsToTheBeltBesideIt) {
  const Shift shift(levelOf("<floor width='6' height='6'/><machines><belt path='0,1 5,1'/></machines>"));
  const MachineFinder around = machinesAndGhosts(shift);
  EXPECT_EQ(suitedFacing(around, {MachineKind::Slicer, {2, 0}, Facing::East}), Facing::South);
  EXPECT_EQ(suitedFacing(around, {MachineKind::Slicer, {2, 4}, Facing::East}), Facing::East);
}

TEST(Recipes, TheChainRunsFromTheIntakeToTheOrder) {
  const auto level = levelOf(R"(
    <floor width='8' height='6'>
      <intake at='0,0' item='log'/><outtake at='7,0'/>
      <rack at='1,5' machine='slicer' count='1'/><rack at='2,5' machine='press' count='1'/>
      <rack at='3,5' machine='refiner' count='1'/>
    </floor>
    <order time='60'><deliver item='panel' count='1'/></order>)");
  std::vector<std::string> made;
  for (const Recipe* recipe : recipeChain(*level)) made.push_back(level->catalog->item(recipe->makes).id);
  EXPECT_EQ(made, (std::vector<std::string>{"plank", "panel"}));
  EXPECT_FALSE(itemsInPlay(*level).contains(level->catalog->findItem("crate")));
}

} // namespace
} // namespace rush
