#include "level/document/floor_edits.h"
#include "level/samples.h"

namespace rush {
namespace {

TEST(Starts, AreAddedUpToFourAndKeepTheirOrderWhenOneMoves) {
  Document document(levelWith(R"(<start at="1,1"/>)"), "level.xml");
  for (int x = 2; x <= 5; ++x) addStart(document, {x, 1});
  put(document, Layer::Start, {{"start", {{"at", "7,7"}}}});
  const Level level = goodLevel(document.bytes());
  EXPECT_EQ(level.start, (TilePos{7, 7}));
  EXPECT_EQ(level.moreStarts, (std::vector<TilePos>{{2, 1}, {3, 1}, {5, 1}}));
}

} // namespace
} // namespace rush
