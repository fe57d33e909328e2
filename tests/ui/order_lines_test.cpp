#include "ui/hud/order_lines.h"

#include <gmock/gmock.h>

namespace rush {
namespace {

using testing::ElementsAre;

TEST(OrderCard, FilledLinesGiveWayToOpenOnes) {
  Order order;
  order.lines = {{0, 5}, {1, 5}, {2, 5}, {3, 5}};
  const auto shown = [&](const std::vector<std::int64_t>& delivered, std::size_t most) {
    return linesOnCard(order, delivered, most);
  };
  EXPECT_THAT(shown({5, 0, 0, 0}, 4), ElementsAre(0, 1, 2, 3));
  EXPECT_THAT(shown({0, 0, 0, 0}, 2), ElementsAre(0, 1));
  EXPECT_THAT(shown({5, 4, 9, 0}, 2), ElementsAre(1, 3));
  EXPECT_THAT(shown({5, 5, 5, 0}, 2), ElementsAre(0, 3));
}

} // namespace
} // namespace rush
