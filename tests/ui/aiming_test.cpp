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

  EXPECT_EQ(suitedFacing(shift, {MachineKind::Slicer, {2, 0}, Facing::East}), Facing::South);
  EXPECT_EQ(suitedFacing(shift, {MachineKind::Slicer, {2, 4}, Facing::East}), Facing::East);
}

TEST(Aiming, ARealBeltWinsOverAGhost) {
  Shift shift(levelOf("<floor width='6' height='6'/><machines><belt path='0,3 5,3'/></machines>"));
  shift.perform(Action::sketch({{MachineKind::Belt, {2, 1}}, {MachineKind::Belt, {4, 0}}}));
  EXPECT_EQ(suitedFacing(shift, {MachineKind::Press, {2, 2}, Facing::North}), Facing::South);
  EXPECT_EQ(suitedFacing(shift, {MachineKind::Press, {5, 0}, Facing::South}), Facing::West);
}

TEST(Aiming, ACombinerTurnsBetweenTwoBeltsWithItsBackToTheThird) {
  const Shift shift(
      levelOf("<floor width='7' height='7'/><machines><belt path='3,0 3,2'/><belt path='3,6 3,4'/>"
              "<belt path='2,3 0,3'/></machines>"));
  EXPECT_EQ(suitedFacing(shift, {MachineKind::Combiner, {3, 3}, Facing::North}), Facing::East);
}

TEST(Aiming, AnArmTurnsFromWhatGivesToWhatTakes) {
  const Shift shift(
      levelOf("<floor width='7' height='7'/><machines><belt path='0,1 6,1'/><generator at='2,3'/>"
              "<storage at='5,3'/></machines>"));
  EXPECT_EQ(suitedFacing(shift, {MachineKind::Arm, {2, 2}, Facing::North}), Facing::South);
  for (const Facing either : {Facing::North, Facing::South})
    EXPECT_EQ(suitedFacing(shift, {MachineKind::Arm, {5, 2}, either}), either);
}

TEST(Aiming, WalkingAcrossTheGridMeansTheRackOrTheGhostThatIsLookedAt) {
  const auto level =
      levelOf("<floor width='8' height='8'><start at='2,2'/><rack at='1,1' machine='belt' count='4'/>"
              "<rack at='3,1' machine='press' count='1'/></floor>");
  const auto look = [](Shift& shift, float east, float south) {
    shift.perform(Action::steer(east / 50, south / 50));
    for (int tick = 0; tick < 20; ++tick) shift.tick();
    return tileMeant(shift);
  };
  Shift shift(level);
  shift.perform(Action::take({1, 1}));
  EXPECT_EQ(look(shift, -1, -1), (TilePos{1, 1}));
  EXPECT_EQ(look(shift, 1, -1), (TilePos{3, 1}));
  shift.perform(Action::take({3, 1}));
  EXPECT_EQ(look(shift, 1, 1), (TilePos{3, 3}));
  for (const TilePos at : {TilePos{2, 3}, TilePos{3, 2}}) {
    shift.perform(Action::clearSketch());
    shift.perform(Action::sketch({{MachineKind::Press, at}}));
    EXPECT_EQ(look(shift, 1, 1), at);
  }
}

TEST(DragPath, CuttingAcrossTakesTheBendThatIsClear) {
  DragPath path({0, 0});
  path.moveTo({5, 2}, [](TilePos at) { return at == TilePos{3, 0}; });
  EXPECT_EQ(path.corners(), (Corners{{0, 0}, {0, 2}, {5, 2}}));
  path.moveTo({6, 2}, [](TilePos) { return false; });
  EXPECT_EQ(path.corners(), (Corners{{0, 0}, {6, 2}}));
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
