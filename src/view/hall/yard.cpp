#include "view/hall/hall.h"

namespace rush::view {
namespace {

constexpr float fenceOut = 2.45F;
constexpr float roadHalfWidth = 1;

/// Rings of ground at these distances from the hall. Its colour changes evenly between them.
constexpr std::array<float, 6> rings{0, pavedWidth, 5, 8, 11, yardReach};

/// The land along a part of a wall, and round the corner if that part has its clockwise end.
class Apron {
public:
  static constexpr int slices = 8;

  Apron(const StillLife& still, const OuterWall& wall, bool endsInCorner)
      : still_(still), wall_(wall), span_(wall.spanIn(still.area)),
        hasCorner_(endsInCorner &&
                   (wall.clockwise() > 0 ? span_.second == wall.last : span_.first == wall.first)),
        corner_(wall.at(wall.clockwise() > 0 ? to() : from(), 0, -plinthDepth)) {}

  float from() const { return static_cast<float>(span_.first) - 0.5F; }
  float to() const { return static_cast<float>(span_.second) + 0.5F; }
  int cornerSlices() const { return hasCorner_ ? slices : 0; }
  Vec3 round(int slice, float out) const {
    const float angle = pi / 2 * static_cast<float>(slice) / slices;
    return corner_ + (wall_.outward * std::cos(angle) + wayOf(rightOf(wall_.side)) * std::sin(angle)) * out;
  }
  void band(Pass pass, float inner, float outer, Color innerColor, Color outerColor) const {
    wall_.ground(still_.drawing, pass, -plinthDepth).fade(from(), inner, to(), outer, innerColor, outerColor);
    for (int slice = 0; slice < cornerSlices(); ++slice)
      still_.drawing.quad(
          pass, {round(slice, inner), round(slice + 1, inner), round(slice + 1, outer), round(slice, outer)},
          innerColor, outerColor);
  }

private:
  const StillLife& still_;
  const OuterWall& wall_;
  std::pair<int, int> span_;
  bool hasCorner_;
  Vec3 corner_;
};

void paintGround(const StillLife& still, const OuterWall& wall) {
  const HallStyle& style = still.moment.style;
  const Apron apron(still, wall, true);
  apron.band(Pass::Solid, 0, pavedWidth, style.paving, style.paving);
  for (std::size_t index = 2; index < rings.size(); ++index)
    apron.band(Pass::Solid, rings[index - 1], rings[index],
               style.yard.toward(style.backdrop, duskAt(rings[index - 1])),
               style.yard.toward(style.backdrop, duskAt(rings[index])));
  if (still.moment.detailed)
    wall.ground(still.drawing, Pass::Paint, -plinthDepth)
        .tile(apron.from(), 0, apron.to(), pavedWidth, pavingSlabs);
  apron.band(Pass::Paint, pavedWidth - 0.1F, pavedWidth, style.paving * 1.2F, style.paving * 1.2F);
  apron.band(Pass::Paint, pavedWidth, pavedWidth + 0.04F, palette::ink.withAlpha(0.5F),
             palette::ink.withAlpha(0.5F));
  for (int slice = 1; slice < apron.cornerSlices() && still.moment.detailed; slice += 2)
    addOutside(still, still.moment.models.get("scenery/fence"),
               placed(apron.round(slice, fenceOut), headingOf(apron.round(slice, 1) - apron.round(slice, 0))),
               fenceOut, style.fence);
}

bool hasDrivewayIn(const OuterWall& edge, int from, int to) {
  for (int index = from; index <= to; ++index)
    if (edge.factory.groundAt(edge.tile(index)) != Ground::Road &&
        doorAhead(edge.factory, edge.tile(index), opposite(edge.side)))
      return true;
  return false;
}

void paintRoad(const StillLife& still, const OuterWall& wall, int index) {
  const HallStyle& style = still.moment.style;
  const auto place = static_cast<float>(index);
  const auto lane = [&](float from, float to, Color color) {
    paintStrip(still, wall, place + from, place + to, pavedWidth - 0.12F, color);
  };
  // The roads of doors close together are one.
  const bool joinsBefore = hasDrivewayIn(wall, index - 2, index - 1);
  lane(joinsBefore ? -0.7F : -roadHalfWidth, roadHalfWidth, style.paving * 0.8F);
  if (joinsBefore) lane(-1.2F, -0.7F, style.paving * 0.8F);
  if (!joinsBefore) lane(0.07F - roadHalfWidth, 0.14F - roadHalfWidth, style.paving * 1.35F);
  if (!hasDrivewayIn(wall, index + 1, index + 2))
    lane(roadHalfWidth - 0.14F, roadHalfWidth - 0.07F, style.paving * 1.35F);
}

/// Stock, lamps and the fence.
void furnish(const StillLife& still, const OuterWall& wall, int index) {
  const Moment& moment = still.moment;
  const HallStyle& style = moment.style;
  const auto place = static_cast<float>(index);
  const int seed = index * 4 + static_cast<int>(wall.side);
  addOutside(still, moment.models.get("scenery/fence"),
             placed(wall.at(place, fenceOut, -plinthDepth), wall.side), fenceOut, style.fence);
  const int slot = (index + static_cast<int>(wall.side) * 2) % 7;
  if (slot == 4) {
    const Vec3 foot = wall.at(place, pavedWidth - 0.3F, -plinthDepth);
    const Color light = Color::hex(0xffe9a8);
    for (const float radius : {1.25F, 0.85F})
      Surface{still.drawing, Pass::Gleam, foot}.ring(0, radius, light.withAlpha(0.13F));
    still.drawing.add(moment.models.get("scenery/street-lamp"), placed(foot), {.ink = 0.7F});
    still.drawing.glow(foot + above(1.42F), 0.55F, light.withAlpha(0.5F));
  } else if (slot < 2 && !wall.tall) {
    const Model& stock =
        moment.models.prop(std::string(style.yardProps[(index / 7 * 2 + slot + seed % 4) % 4]));
    addOutside(still, stock,
               placed(wall.at(place, 1.15F + 0.25F * scatter(seed), -plinthDepth),
                      headingOf(wall.side) + 0.7F * (scatter(seed, 1) - 0.5F), 0.92F),
               0);
  }
}

} // namespace

float duskAt(float distance) { return ramp(distance, 1, yardReach); }

void paintStrip(const StillLife& still, const OuterWall& edge, float from, float to, float out, Color color) {
  const Color backdrop = still.moment.style.backdrop;
  const Surface ground = edge.ground(still.drawing, Pass::Paint, -plinthDepth);
  for (const float ring : rings) {
    if (ring < out + 0.5F) continue;
    ground.fade(from, out, to, ring, color.toward(backdrop, duskAt(out)),
                color.toward(backdrop, duskAt(ring)));
    out = ring;
  }
}

bool hasRoadIn(const OuterWall& edge, int from, int to) {
  for (int index = from; index <= to; ++index)
    if (leadsOut(edge.factory, edge.tile(index), edge.side)) return true;
  return hasDrivewayIn(edge, from, to);
}

void addOutside(const StillLife& still, const Model& model, const Transform& spot, float distance,
                Color tint) {
  const HallStyle& style = still.moment.style;
  // Dimmed, so that nobody takes it for part of the floor.
  const float dusk = duskAt(distance);
  const Color air = style.yard.toward(style.backdrop, 0.6F + 0.4F * dusk);
  still.drawing.add(model, spot,
                    {.tint = tint,
                     .wash = air.withAlpha(0.3F + 0.62F * dusk),
                     .ink = 0.75F,
                     .inkColor = palette::ink.toward(style.backdrop, 0.75F * dusk)});
  if (dusk < 0.6F) still.drawing.addShadow(model, spot, -plinthDepth);
}

bool hasRoomForTruck(const Factory& factory, TilePos door, Facing side) {
  for (int out = 1; out <= longestDriveway; ++out) {
    const TilePos at = step(door, side, out);
    if (!factory.bounds().contains(at)) break;
    if (factory.groundAt(at) == Ground::Canal) return false;
    for (const int aside : {-1, 0, 1})
      if (factory.isIndoors(step(at, rightOf(side), aside))) return false;
  }
  return true;
}

std::optional<Transform> truckBay(const Factory& factory, TilePos door) {
  const std::optional<Facing> side = doorSide(factory, door);
  if (!side || factory.groundAt(door) != Ground::Outtake || !hasRoomForTruck(factory, door, *side))
    return std::nullopt;
  // Doors side by side share one truck.
  if (const TilePos next = step(door, rightOf(*side));
      doorSide(factory, next) == side && factory.groundAt(next) == Ground::Outtake)
    return std::nullopt;
  return placed(spotOf(door) + wayOf(*side) * (0.5F + wallThickness + dockLength), *side);
}

void paintYard(const StillLife& still) {
  const Moment& moment = still.moment;
  paintCountryside(still);
  if (moment.shaped) paintGrounds(still);
  for (const Facing side : allFacings) {
    const OuterWall edge(moment, side);
    const auto [first, last] = edge.spanIn(still.area);
    if (first > last) continue;
    paintGround(still, edge);
    for (int index = first; index <= last; ++index) {
      if (moment.detailed && !hasRoadIn(edge, index - 1, index + 1)) furnish(still, edge, index);
      if (hasDrivewayIn(edge, index, index)) paintRoad(still, edge, index);
      if (leadsOut(moment.factory, edge.tile(index), side)) paintWayOut(still, edge, index);
    }
  }
  for (const OuterWall& wall : outerWallsIn(moment, still.area)) {
    // In a narrow yard it comes from both sides, and has to lie over the paint of the next chunk.
    Apron(still, wall, wall.endToward(wall.clockwise()) == OuterWall::End::OuterCorner)
        .band(moment.shaped ? Pass::Gleam : Pass::Paint, 0, 1.2F,
              palette::ink.withAlpha(moment.shaped ? 0.38F : 0.55F), palette::ink.withAlpha(0));
    const auto [first, last] = wall.spanIn(still.area);
    for (int index = first; index <= last && moment.trucksParked; ++index) {
      const std::optional<Transform> bay =
          wall.hasDoor(index) ? truckBay(moment.factory, wall.tile(index)) : std::nullopt;
      if (!bay) continue;
      still.drawing.add(moment.models.get("hall/truck"), *bay);
      still.drawing.addShadow(moment.models.get("hall/truck"), *bay, -plinthDepth);
    }
  }
}

} // namespace rush::view
