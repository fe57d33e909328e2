#include "ui/hud/recipes.h"

#include "level/samples.h"

namespace rush {
namespace {

std::vector<std::string> productsOfChain(const Level& level) {
  std::vector<std::string> products;
  for (const Recipe* recipe : recipeChain(level)) products.push_back(level.catalog->item(recipe->makes).id);
  return products;
}

TEST(RecipeChain, KnowsOfBenchesStockedStoragesSuppliesAndTickets) {
  const Level level = goodLevel(
      levelWith(R"(<intake at="0,3" item="coal"/><outtake at="11,3"/><bench at="2,2" job="slicer"/>)",
                R"(<machines><storage at="5,5" holds="log" count="3"/></machines>
         <order time="60"><deliver item="plank" count="1"/></order>
         <events><when time="5"><supply at="0,3" item="stone"/><ticket item="gravel" count="1" time="9"/></when></events>)"));
  EXPECT_THAT(productsOfChain(level), testing::ElementsAre("plank", "gravel"));
}

TEST(RecipeChain, ListsAVeryLongOneInOrder) {
  constexpr int length = 5000;
  std::string catalog = "<item id='i0'/>";
  for (int step = 1; step <= length; ++step)
    catalog += fmt::format(
        "<item id='i{0}'/><recipe machine='press' makes='i{0}' time='1'><needs item='i{1}'/></recipe>", step,
        step - 1);
  const std::vector<std::string> products = productsOfChain(goodLevel(
      levelWith("<intake at='0,3' item='i0'/><rack at='1,1' machine='press' count='1'/>",
                fmt::format("<catalog>{}</catalog><order time='9'><deliver item='i{}' count='1'/></order>",
                            catalog, length))));
  ASSERT_EQ(products.size(), length);
  EXPECT_EQ(products.front() + products.back(), "i1i5000");
}

} // namespace
} // namespace rush
