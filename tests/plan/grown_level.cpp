#include "plan/grown_level.h"

#include "level/read/reader.h"
#include "level/xml/values.h"
#include "plan/solve/dice.h"
#include "plan/verify.h"

#include <fmt/format.h>

#include <map>
#include <set>

namespace rush {
namespace {

using Kind = MachineKind;

constexpr std::array facingIds{"north", "east", "south", "west"};

class Grower {
public:
  Grower(Dice& dice, int width, int height) : dice_(dice), floor_{{0, 0}, {width - 1, height - 1}} {}

  /// Empty if the factory has grown into itself.
  std::string grow(int sources) {
    const TilePos door{0, dice_.between(0, floor_.last.y)};
    take(door);
    things_ += fmt::format(R"(<outtake at="{}"/>)", tileText(door));
    if (!growLine(step(door, Facing::East), Facing::West, newItem(), sources)) return "";
    things_ += fmt::format(R"(<start at="{}"/>)", tileText(takeAny()));
    for (const auto& [kind, count] : counts_)
      things_ += fmt::format(R"(<rack at="{}" machine="{}" count="{}"/>)", tileText(takeAny()),
                             machineId(kind), count);
    const int free = (floor_.last.x + 1) * (floor_.last.y + 1) - static_cast<int>(taken_.size());
    for (int walls = free * dice_.between(5, 25) / 100; walls > 0; --walls)
      things_ += fmt::format(R"(<wall at="{}"/>)", tileText(takeAny()));
    return fmt::format(
        R"(<level format="1" name="Grown"><catalog>{}</catalog><floor width="{}" height="{}">{}</floor>)",
        catalog_, floor_.last.x + 1, floor_.last.y + 1, things_);
  }

  std::string solution() const { return fmt::format("<solution>{}{}</solution>", machines_, belts_); }

private:
  bool isFree(TilePos at) const { return floor_.contains(at) && !taken_.contains(at); }
  bool take(TilePos at) { return floor_.contains(at) && taken_.insert(at).second; }

  TilePos takeAny() {
    for (;;)
      if (const TilePos at{dice_.between(0, floor_.last.x), dice_.between(0, floor_.last.y)}; take(at))
        return at;
  }

  std::string newItem() {
    std::string id = fmt::format("part-{}", ++items_);
    catalog_ += fmt::format(R"(<item id="{}"/>)", id);
    return id;
  }

  std::vector<std::string> addRecipe(Kind kind, const std::string& product, int ingredients) {
    std::vector<std::string> ids;
    std::string needs;
    while (std::ssize(ids) < ingredients)
      needs += fmt::format(R"(<needs item="{}"/>)", ids.emplace_back(newItem()));
    catalog_ += fmt::format(R"(<recipe machine="{}" makes="{}" time="{}">{}</recipe>)", machineId(kind),
                            product, dice_.between(2, 4) / 2.0, needs);
    return ids;
  }

  bool build(Kind kind, TilePos at, Facing facing) {
    ++counts_[kind];
    machines_ += fmt::format(R"(<{} at="{}" facing="{}"/>)", machineId(kind), tileText(at),
                             facingIds[static_cast<int>(facing)]);
    return take(at);
  }

  /// Backwards from its last belt, which is on `at` and faces `way`.
  bool growLine(TilePos at, Facing way, std::string item, int sources) {
    const Facing lastWay = way;
    std::string path;
    TilePos head = at;
    for (bool more = true; more;) {
      for (int belts = dice_.between(1, 4); belts > 0; --belts) {
        if (!take(at)) return false;
        ++counts_[Kind::Belt];
        path.insert(0, tileText(head = at) + " ");
        const Facing turn = dice_.oneIn(2) ? leftOf(way) : rightOf(way);
        if (dice_.oneIn(4) || !isFree(step(head, opposite(way)))) way = turn;
        at = step(head, opposite(way));
      }
      more = dice_.below(100) < 55;
      if (!more) break;
      const Facing side = dice_.oneIn(2) ? leftOf(way) : rightOf(way);
      const Facing facing = isFree(step(head, side)) ? opposite(side) : side;
      const Kind robot = dice_.pick(std::array{Kind::Slicer, Kind::Press, Kind::Refiner});
      if (!build(robot, step(head, opposite(facing)), facing)) return false;
      item = addRecipe(robot, item, 1)[0];
    }
    belts_ += fmt::format(R"(<belt path="{}" facing="{}"/>)", path, facingIds[static_cast<int>(lastWay)]);
    if (sources > 1) return growJoin(at, way, item, sources);
    const bool mined = dice_.oneIn(2);
    things_ += mined ? fmt::format(R"(<deposit at="{}" item="{}"/>)", tileText(at), item)
                     : fmt::format(R"(<intake at="{}" item="{}"/>)", tileText(head), item);
    return !mined || build(Kind::Miner, at, way);
  }

  bool growJoin(TilePos at, Facing way, const std::string& item, int sources) {
    const Kind kind = dice_.oneIn(2) ? Kind::Combiner : Kind::Assembler;
    if (!(kind == Kind::Combiner ? build(kind, at, opposite(way)) : build(Kind::Arm, at, way))) return false;
    if (kind == Kind::Assembler) {
      if (!take(at = step(at, opposite(way)))) return false;
      ++counts_[kind];
      machines_ += fmt::format(R"(<assembler at="{}" makes="{}"/>)", tileText(at), item);
    }
    const std::vector<std::string> needs = addRecipe(kind, item, 2);
    const int share = dice_.between(1, sources - 1);
    const auto growSide = [&](Facing side, const std::string& need, int sideSources) {
      if (kind == Kind::Assembler && !build(Kind::Arm, step(at, side), opposite(side))) return false;
      return growLine(step(at, side, kind == Kind::Assembler ? 2 : 1), opposite(side), need, sideSources);
    };
    return growSide(leftOf(way), needs[0], share) && growSide(rightOf(way), needs[1], sources - share);
  }

  Dice& dice_;
  TileRect floor_;
  std::set<TilePos> taken_;
  std::map<Kind, int> counts_;
  int items_ = 0;
  std::string catalog_;
  std::string things_;
  std::string machines_;
  std::string belts_;
};

std::string orderWithin(int seconds) {
  return fmt::format(R"(<order time="{}"><deliver item="part-1" count="10"/></order>)", seconds);
}

} // namespace

GrownLevel growLevel(std::uint64_t seed, int sources) {
  Dice dice(seed);
  for (;;) {
    const int width = dice.between(6, 12) + 2 * sources;
    const int height = dice.between(6, 12) + 2 * sources;
    Grower grower(dice, width, height);
    const std::string start = grower.grow(sources);
    if (start.empty()) continue;
    const LevelReading reading = readLevelText(start + orderWithin(600) + grower.solution() + "</level>");
    if (!reading.level) throw std::logic_error(textOf(reading.problems));
    const Verification known = verifySolution(std::make_shared<Level>(*reading.level));
    if (known.won)
      return {start + orderWithin(2 * known.result.time / ticksPerSecond) + "</level>", known.result.time};
  }
}

} // namespace rush
