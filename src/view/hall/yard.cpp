#include "view/hall/hall.h"

namespace rush::view {
namespace {

constexpr float pavedWidth = 2.1F;
constexpr float fenceOut = 2.45F;
constexpr float roadHalfWidth = 1;

/// Rings of ground at these distances from the hall. Its colour changes evenly between them.
constexpr std::array<float, 6> rings{0, pavedWidth, 5, 8, 11, yardReach};

void paintGround(const StillLife& still, const OuterWall& wall, int first, int last) {
  const HallStyle& style = still.moment.style;
  const Surface ground = wall.ground(still.drawing, Pass::Solid, -plinthDepth);
  const Vec3 next = wayOf(rightOf(wall.side));
  const bool atEnd = next.dotProduct(wall.along) > 0;
  const bool hasCorner = atEnd ? last == wall.length - 1 : first == 0;
  const Vec3 corner = ground.at(atEnd ? static_cast<float>(last) + 0.5F : -0.5F, 0);
  constexpr int slices = 8;
  const auto round = [&](int slice, float out) {
    const float angle = pi / 2 * static_cast<float>(slice) / slices;
    return corner + (wall.outward * std::cos(angle) + next * std::sin(angle)) * out;
  };
  const auto band = [&](Pass pass, float inner, float outer, Color innerColor, Color outerColor) {
    wall.ground(still.drawing, pass, -plinthDepth)
        .fade(static_cast<float>(first) - 0.5F, inner, static_cast<float>(last) + 0.5F, outer, innerColor,
              outerColor);
    for (int slice = 0; slice < slices && hasCorner; ++slice)
      still.drawing.quad(
          pass, {round(slice, inner), round(slice + 1, inner), round(slice + 1, outer), round(slice, outer)},
          innerColor, outerColor);
  };
  band(Pass::Solid, 0, pavedWidth, style.paving, style.paving);
  for (std::size_t index = 2; index < rings.size(); ++index)
    band(Pass::Solid, rings[index - 1], rings[index],
         style.yard.toward(style.backdrop, duskAt(rings[index - 1])),
         style.yard.toward(style.backdrop, duskAt(rings[index])));
  if (still.moment.detailed)
    wall.ground(still.drawing, Pass::Paint, -plinthDepth)
        .tile(static_cast<float>(first) - 0.5F, 0, static_cast<float>(last) + 0.5F, pavedWidth,
              {1, pavedWidth / 3, 0.5F, 0.03F, palette::ink.withAlpha(0.16F), palette::ink.withAlpha(0.1F)});
  band(Pass::Paint, pavedWidth - 0.1F, pavedWidth, style.paving * 1.2F, style.paving * 1.2F);
  band(Pass::Paint, pavedWidth, pavedWidth + 0.04F, palette::ink.withAlpha(0.5F),
       palette::ink.withAlpha(0.5F));
  for (int slice = 1; slice < slices && hasCorner && still.moment.detailed; slice += 2)
    addOutside(still, still.moment.models.get("scenery/fence"),
               placed(round(slice, fenceOut), headingOf(round(slice, 1) - corner)), fenceOut, style.fence);
  band(Pass::Paint, 0, 1.2F, palette::ink.withAlpha(0.55F), palette::ink.withAlpha(0));
}

void paintRoad(const StillLife& still, const OuterWall& wall, int index) {
  const HallStyle& style = still.moment.style;
  const auto place = static_cast<float>(index);
  const Surface road = wall.ground(still.drawing, Pass::Paint, -plinthDepth);
  const auto lane = [&](float from, float to, Color color) {
    for (std::size_t ring = 2; ring < rings.size(); ++ring) {
      const float inner = rings[ring - 1] - (ring == 2 ? 0.12F : 0);
      road.fade(place + from, inner, place + to, rings[ring], color.toward(style.backdrop, duskAt(inner)),
                color.toward(style.backdrop, duskAt(rings[ring])));
    }
  };
  // The roads of doors close together are one.
  const bool joinsBefore = wall.hasDoorIn(index - 2, index - 1);
  lane(joinsBefore ? -0.7F : -roadHalfWidth, roadHalfWidth, style.paving * 0.8F);
  if (joinsBefore) lane(-1.2F, -0.7F, style.paving * 0.8F);
  if (!joinsBefore) lane(0.07F - roadHalfWidth, 0.14F - roadHalfWidth, style.paving * 1.35F);
  if (!wall.hasDoorIn(index + 1, index + 2))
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

std::optional<Transform> truckBay(const Factory& factory, TilePos door) {
  const std::optional<Facing> side = doorSide(factory, door);
  if (!side || factory.groundAt(door) != Ground::Outtake) return std::nullopt;
  // Doors side by side share one truck.
  if (const TilePos next = step(door, rightOf(*side));
      doorSide(factory, next) == side && factory.groundAt(next) == Ground::Outtake)
    return std::nullopt;
  return placed(spotOf(door) + wayOf(*side) * (0.5F + wallThickness + dockLength), *side);
}

void paintYard(const StillLife& still) {
  const Moment& moment = still.moment;
  paintCountryside(still);
  for (const Facing side : allFacings) {
    const OuterWall wall(moment, side);
    const auto [first, last] = wall.spanIn(still.area);
    if (first > last) continue;
    paintGround(still, wall, first, last);
    for (int index = first; index <= last; ++index) {
      if (moment.detailed && !wall.hasDoorIn(index - 1, index + 1)) furnish(still, wall, index);
      if (!wall.hasDoor(index)) continue;
      paintRoad(still, wall, index);
      const std::optional<Transform> bay = truckBay(moment.factory, wall.tile(index));
      if (!bay || !moment.trucksParked) continue;
      still.drawing.add(moment.models.get("hall/truck"), *bay);
      still.drawing.addShadow(moment.models.get("hall/truck"), *bay, -plinthDepth);
    }
  }
}

} // namespace rush::view
