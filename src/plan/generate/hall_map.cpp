#include "plan/generate/hall_map.h"

namespace rush::generate {
namespace {

constexpr char floorSign = '.';
constexpr char wallSign = '#';
constexpr char yardSign = '-';
constexpr char canalSign = '~';
constexpr char roadSign = '=';

/// A line, its robot, and a way past them.
constexpr int narrowestWing = 3;
constexpr int shortestSide = 6;

/// The least floor, in the order of Shape, on which each is more than a corridor.
constexpr std::array<int, shapeNames.size()> leastTiles{0, 0, 0, 0, 0, 48, 48, 54, 72, 78};

/// Draws each shape one way round, with its long side from west to east.
class Mason {
public:
  Mason(Shape shape, int width, int height, Dice& dice)
      : hall_{shape, std::vector(height, std::string(width, floorSign))}, east_(width - 1),
        south_(height - 1), dice_(dice) {}

  HallMap build() {
    switch (hall_.shape) {
    case Shape::Pillars: raisePillars(); break;
    case Shape::Ell: cutCorners({{east_, 0}}, 35, 50); break;
    case Shape::Rooms: partition(); break;
    case Shape::Canal: split(canalSign); break;
    case Shape::Tee: cutCorners({{0, south_}, {east_, south_}}, 26, 33); break;
    case Shape::Dogleg: cutCorners({{0, 0}, {east_, south_}}, 30, 40); break;
    case Shape::Road: split(roadSign); break;
    case Shape::Horseshoe: hollow(0); break;
    case Shape::Ring: hollow(wingOf(south_ + 1)); break;
    case Shape::Cross: cutCorners({{0, 0}, {east_, 0}, {0, south_}, {east_, south_}}, 22, 30); break;
    }
    return std::move(hall_);
  }

private:
  void paint(TilePos from, TilePos to, char sign) {
    TileRect{from, to}.clippedTo(hall_.bounds()).forEach([&](TilePos at) { hall_.rows[at.y][at.x] = sign; });
  }

  int share(int length, int leastPercent, int mostPercent) {
    return (length * dice_.between(leastPercent, mostPercent) + 50) / 100;
  }

  int wingOf(int length) { return std::max(narrowestWing, share(length, 28, 36)); }

  void raisePillars() {
    const int inset = south_ >= 9 ? 3 : 2;
    const int count = 2 + (east_ - 4) / 5;
    const int gap = (east_ - 4) / (count - 1);
    const int first = (east_ - gap * (count - 1)) / 2;
    const bool staggered = south_ < 8;
    for (int index = 0; index < count; ++index)
      for (const int side : {0, 1}) {
        const TilePos at{first + index * gap, side == 0 ? inset : south_ - inset};
        if (!staggered || index % 2 == side) paint(at, at, wallSign);
      }
  }

  void cutCorners(const std::vector<TilePos>& corners, int leastPercent, int mostPercent) {
    const int across = share(east_ + 1, leastPercent, mostPercent) - 1;
    const int down = share(south_ + 1, leastPercent, mostPercent + 5) - 1;
    for (const TilePos corner : corners)
      paint({corner.x - across, corner.y - down}, {corner.x + across, corner.y + down}, yardSign);
  }

  /// Takes a yard out of the middle, from this row down.
  void hollow(int top) {
    const int left = wingOf(east_ + 1);
    const int right = wingOf(east_ + 1);
    const int bottom = wingOf(south_ + 1);
    paint({left, top}, {east_ - right, south_ - bottom}, dice_.oneIn(3) ? canalSign : yardSign);
  }

  /// The doorways are at opposite ends, so that the way through winds.
  void partition() {
    const int walls = east_ >= 13 ? 2 : 1;
    for (int index = 1; index <= walls; ++index) {
      const int x = east_ * index / (walls + 1) + dice_.between(0, 1);
      const int fromEnd = dice_.between(0, south_ / 4);
      const int door = index % 2 == 0 ? fromEnd : south_ - 1 - fromEnd;
      paint({x, 0}, {x, south_}, wallSign);
      paint({x, door}, {x, door + 1}, floorSign);
    }
  }

  void split(char sign) {
    const int x = share(east_ - 2, 40, 60);
    const int bridge = dice_.between(1, south_ - 2);
    const int breadth = south_ >= 9 ? dice_.between(2, 3) : 2;
    paint({x, 0}, {x + 2, south_}, sign);
    paint({x, bridge}, {x + 2, bridge + breadth - 1}, floorSign);
  }

  HallMap hall_;
  int east_;
  int south_;
  Dice& dice_;
};

void turnAtRandom(HallMap& hall, Dice& dice) {
  if (dice.oneIn(2)) std::ranges::reverse(hall.rows);
  if (dice.oneIn(2))
    for (std::string& row : hall.rows) std::ranges::reverse(row);
  if (dice.oneIn(2)) return;
  std::vector<std::string> columns(hall.width());
  hall.bounds().forEach([&](TilePos at) { columns[at.x] += hall.rows[at.y][at.x]; });
  hall.rows = std::move(columns);
}

} // namespace

std::vector<TilePos> HallMap::floorTiles() const {
  std::vector<TilePos> tiles;
  bounds().forEach([&](TilePos at) {
    if (isFloor(at)) tiles.push_back(at);
  });
  return tiles;
}

Shape chooseShape(int tiles, Dice& dice) {
  return static_cast<Shape>(dice.below(std::ranges::upper_bound(leastTiles, tiles) - leastTiles.begin()));
}

HallMap drawHall(Shape shape, int tiles, Dice& dice) {
  const int slenderness = dice.between(110, 180);
  const int details = dice.below(1 << 30);
  // It grows a row or a column at a time, with the same proportions.
  for (int width = shortestSide + 2, height = shortestSide;;
       ++(100 * width < slenderness * height ? width : height)) {
    Dice same(details);
    HallMap hall = Mason(shape, width, height, same).build();
    if (std::ssize(hall.floorTiles()) < tiles) continue;
    turnAtRandom(hall, dice);
    return hall;
  }
}

} // namespace rush::generate
