#include "base/text.h"
#include "level/samples.h"
#include "plan/generate/furnishing.h"
#include "plan/generate/generator.h"
#include "plan/generate/outfitting.h"
#include "plan/generate/wording.h"
#include "plan/review.h"
#include "plan/verify.h"

#include <set>

namespace rush::generate {
namespace {

bool isInOnePiece(std::set<TilePos> tiles) {
  std::vector<TilePos> open{tiles.extract(tiles.begin()).value()};
  while (!open.empty()) {
    const TilePos at = open.back();
    open.pop_back();
    for (const Facing side : allFacings)
      if (tiles.erase(step(at, side)) > 0) open.push_back(step(at, side));
  }
  return tiles.empty();
}

TEST(Generate, AHallIsOneFloorOfAboutTheSizeAskedFor) {
  Dice dice(1);
  std::set<Shape> shapes;
  std::set<std::vector<std::string>> maps;
  for (int round = 0; round < 500; ++round) {
    const int tiles = dice.between(36, 300);
    const HallMap hall = drawHall(chooseShape(tiles, dice), tiles, dice);
    SCOPED_TRACE(testing::PrintToString(hall.rows));
    const std::vector<TilePos> floor = hall.floorTiles();
    EXPECT_GE(std::ssize(floor), tiles);
    EXPECT_LE(std::ssize(floor), tiles * 5 / 4 + 8);
    EXPECT_TRUE(isInOnePiece({floor.begin(), floor.end()}));
    shapes.insert(hall.shape);
    maps.insert(hall.rows);
  }
  EXPECT_EQ(shapes.size(), shapeNames.size());
  EXPECT_GT(maps.size(), 450);
}

TEST(Generate, EveryTradeNamesOnlyWhatTheCatalogHasAndReplacesNothing) {
  const auto builtIn = catalogWith(nullptr);
  for (const Trade& trade : trades()) {
    for (const std::string_view product : splitWords(trade.products))
      EXPECT_NE(builtIn->findItem(product), noItem) << product;
    for (const std::string_view row : trade.propRows)
      for (const std::string_view prop : splitWords(row))
        EXPECT_THAT(builtInNames().props, testing::Contains(prop));
    for (const Novelty& novelty : trade.novelties) {
      const auto catalog = catalogWith(&novelty);
      EXPECT_EQ(catalog->items().size(), builtIn->items().size() + 1) << novelty.name;
      EXPECT_EQ(catalog->recipes().size(), builtIn->recipes().size() + 1) << novelty.name;
    }
  }
}

TEST(Generate, CommissionsDifferAndGrowWithTheDifficulty) {
  Dice dice(2);
  std::set<Pinch> pinches;
  std::set<std::string> products;
  int easier = 0;
  for (int difficulty = leastDifficulty; difficulty <= mostDifficulty; ++difficulty) {
    int least = 1000;
    int most = 0;
    for (int round = 0; round < 12; ++round) {
      const Commission commission = chooseCommission(difficulty, dice);
      least = std::min(least, commission.effort);
      most = std::max(most, commission.effort);
      ASSERT_FALSE(commission.pinches.empty());
      pinches.insert(commission.pinches.begin(), commission.pinches.end());
      const ItemId product = commission.orders.back().back().item;
      products.insert(commission.catalog->item(product).id);
      EXPECT_EQ(std::ranges::count(commission.materials, product, &Material::item), 0);
    }
    EXPECT_GT(least, std::exchange(easier, most)) << difficulty;
  }
  EXPECT_EQ(pinches.size(), pinchNames.size());
  EXPECT_GT(products.size(), 30);
}

TEST(Generate, RacksAndPropsOverlapNothingAndCutNothingOff) {
  Dice dice(3);
  int furnished = 0;
  for (int round = 0; round < 60; ++round) {
    const Commission commission = chooseCommission(1 + round % mostDifficulty, dice);
    const int tiles = tilesFor(commission);
    std::optional<LevelDraft> draft =
        outfit(commission, drawHall(chooseShape(tiles, dice), tiles, dice), dice);
    if (!draft) continue;
    ++furnished;
    addForeman(*draft, dice);
    furnish(*draft, *commission.trade, dice);
    tellStory(*draft, commission, {}, dice);
    const Level level = goodLevel(levelText(*draft));
    SCOPED_TRACE(level.source.levelXml);
    EXPECT_EQ(textOf(reviewLevel(level)), "");
    const std::vector<TilePos> floor = draft->hall.floorTiles();
    std::set<TilePos> open(floor.begin(), floor.end());
    for (const SolidTile& solid : level.floor.solids) open.erase(solid.at);
    EXPECT_TRUE(isInOnePiece(open));
  }
  EXPECT_GT(furnished, 40);
}

class GenerateAtDifficulty : public testing::TestWithParam<int> {};

TEST_P(GenerateAtDifficulty, GivesAFinishedLevelThatWinsGold) {
  const GeneratedLevel generated = generateLevel(7, GetParam());
  SCOPED_TRACE(generated.xml);
  const auto level = std::make_shared<const Level>(goodLevel(generated.xml));
  EXPECT_EQ(textOf(reviewLevel(*level)), "");
  EXPECT_FALSE(isWonByStandingStill(*level));
  const Verification verification = verifySolution(level);
  EXPECT_TRUE(verification.won) << verification.reason;
  EXPECT_EQ(verification.result.time, generated.par.time);
  EXPECT_EQ(verification.result.medal, Medal::Gold);
  EXPECT_EQ(level->name, generated.name);
  EXPECT_EQ(level->id, fmt::format("generated-7-{}", GetParam()));
  EXPECT_GT(level->briefing.size(), 80);
  EXPECT_GE(level->props.size(), 3);
  EXPECT_EQ(level->script.events.size() + level->script.forklifts.size(), generated.happenings.size());
  EXPECT_EQ(generated.happenings.empty(), GetParam() == 1);
}

INSTANTIATE_TEST_SUITE_P(Generate, GenerateAtDifficulty, testing::Values(1, 4, 7, 10));

TEST(Generate, ASeedGivesOneLevel) {
  const std::string first = generateLevel(5, 2).xml;
  EXPECT_EQ(generateLevel(5, 2).xml, first);
  EXPECT_NE(goodLevel(generateLevel(6, 2).xml).briefing, goodLevel(first).briefing);
}

} // namespace
} // namespace rush::generate
