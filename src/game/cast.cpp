#include "game/cast.h"

#include "base/text.h"
#include "game/describe.h"

#include <span>

namespace rush {
namespace {

constexpr Tick ticksPerStride = 50;
/// At each end of a stroll they stand for as long as this many strides take.
constexpr int stridesOfRest = 3;
constexpr int furthestAside = 3;

bool isVacant(const Factory& factory, TilePos at) {
  return factory.groundAt(at) == Ground::Floor && !factory.machineAt(at);
}

/// The longest part of the beat with nothing on it.
std::span<const TilePos> vacantPart(std::span<const TilePos> beat, const Factory& factory) {
  std::span<const TilePos> longest;
  std::size_t start = 0;
  for (std::size_t index = 0; index < beat.size(); ++index) {
    if (!isVacant(factory, beat[index]))
      start = index + 1;
    else if (index + 1 - start > longest.size())
      longest = beat.subspan(start, index + 1 - start);
  }
  return longest;
}

} // namespace

std::optional<TilePos> vacantTileNear(TilePos post, const Factory& factory, std::span<const TilePos> taken) {
  std::vector<TilePos> tiles{post};
  for (std::size_t next = 0; next < tiles.size(); ++next) { // NOLINT(modernize-loop-convert): it grows
    if (isVacant(factory, tiles[next]) && std::ranges::count(taken, tiles[next]) == 0) return tiles[next];
    for (const Facing side : allFacings)
      if (const TilePos at = step(tiles[next], side); tilesApart(at, post) <= furthestAside &&
                                                      !isSolid(factory.groundAt(at)) &&
                                                      std::ranges::count(tiles, at) == 0)
        tiles.push_back(at);
  }
  return std::nullopt;
}

std::optional<Bystanders::Stride> Bystanders::strideOf(std::size_t person, const Factory& factory) const {
  const Person& who = cast_.people[person];
  if (who.beat.empty()) return std::nullopt;
  const std::span<const TilePos> beat = vacantPart(who.beat, factory);
  if (beat.size() < 2) {
    const std::optional<TilePos> post =
        beat.empty() ? vacantTileNear(who.beat.front(), factory) : beat.front();
    return post ? std::optional(Stride{*post, who.facing}) : std::nullopt;
  }
  const Tick time = memories_[person].strolledBy(factory.ticks());
  const int last = static_cast<int>(beat.size()) - 1;
  const int leg = stridesOfRest + last;
  const bool back = time / ticksPerStride / leg % 2 != 0;
  const int strides = time / ticksPerStride % leg - stridesOfRest;
  const auto tile = [&](int index) { return beat[back ? last - index : index]; };
  if (strides < 0) return Stride{tile(0), who.facing};
  return Stride{tile(strides), facingToward(tile(strides), tile(strides + 1)), time % ticksPerStride};
}

std::optional<Stance> Bystanders::stanceOf(std::size_t person, const Factory& factory,
                                           float tickFraction) const {
  const std::optional<Stride> stride = strideOf(person, factory);
  if (!stride) return std::nullopt;
  const bool strolling = stride->ticksIn && factory.ticks() >= memories_[person].resumesAt;
  const float share =
      (static_cast<float>(stride->ticksIn.value_or(0)) + (strolling ? tickFraction : 0)) / ticksPerStride;
  const TilePos way = step({}, stride->facing);
  return Stance{static_cast<float>(stride->from.x) + share * static_cast<float>(way.x),
                static_cast<float>(stride->from.y) + share * static_cast<float>(way.y), stride->facing,
                strolling};
}

const std::string& Bystanders::speak(std::size_t person, Tick now) {
  Memory& memory = memories_[person];
  const std::vector<std::string>& lines = cast_.people[person].lines;
  const std::string& line = lines[memory.nextLine];
  memory = {(memory.nextLine + 1) % lines.size(), memory.strolledBy(now), now + 4 * ticksPerSecond};
  return line;
}

void Bystanders::describe(Archive& archive) {
  for (std::size_t person = 0; person < memories_.size(); ++person) {
    Memory& memory = memories_[person];
    archive.number(memory.nextLine, 0, std::max<std::size_t>(cast_.people[person].lines.size(), 1) - 1);
    describeTick(archive, memory.resumesAt);
    archive.number(memory.strolled, 0, memory.resumesAt);
  }
}

double secondsToRead(std::string_view text) { return 2 + static_cast<double>(countCharacters(text)) / 16; }

} // namespace rush
