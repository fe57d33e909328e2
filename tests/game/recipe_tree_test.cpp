#include "game/play.h"
#include "game/reports/recipe_tree.h"

namespace rush {
namespace {

TEST(RecipeTree, ListsEachItemOnceAfterItsIngredientsAndCirclesLast) {
  const auto level = testLevel("", R"(<catalog><item id="egg"/><item id="hen"/>
    <recipe machine="press" makes="egg" time="1"><needs item="hen"/></recipe>
    <recipe machine="refiner" makes="hen" time="1"><needs item="egg"/></recipe></catalog>)");
  const Catalog& catalog = *level->catalog;
  const std::vector<ItemId> order = itemsFromRawToFinished(catalog);
  ASSERT_EQ(order.size(), catalog.items().size());
  const auto placeOf = [&](ItemId item) {
    return std::find(order.begin(), order.end(), item) - order.begin();
  };
  const auto circle = std::ssize(order) - 2;
  EXPECT_EQ(placeOf(catalog.findItem("egg")), circle);
  EXPECT_EQ(placeOf(catalog.findItem("hen")), circle + 1);
  for (const Recipe& recipe : catalog.recipes())
    for (const ItemCount& need : recipe.needs)
      EXPECT_TRUE(placeOf(need.item) < placeOf(recipe.makes) || placeOf(need.item) >= circle)
          << catalog.item(recipe.makes).id;
}

} // namespace
} // namespace rush
