#include "view/hall/hall.h"

namespace rush::view {
namespace {

/// The ground's colour at some distances from the hall: dark at its foot, then fading into the backdrop.
struct Band {
  float out;
  Color color;
};

std::array<Band, 5> bandsOf(const HallStyle& style) {
  return {{{0, style.yard.toward(palette::ink, 0.7F)},
           {1.1F, style.yard},
           {2.2F, style.yard.toward(style.backdrop, 0.2F)},
           {4.2F, style.yard.toward(style.backdrop, 0.78F)},
           {6, style.backdrop}}};
}

void paintGround(const StillLife& still, const OuterWall& wall, int first, int last) {
  const auto bands = bandsOf(still.moment.style);
  const Surface ground = wall.ground(still.drawing, Pass::Solid, -plinthDepth);
  const Vec3 next = wayOf(rightOf(wall.side));
  const bool atEnd = next.dotProduct(wall.along) > 0;
  const bool hasCorner = atEnd ? last == wall.length - 1 : first == 0;
  const Vec3 corner = ground.at(atEnd ? static_cast<float>(last) + 0.5F : -0.5F, 0);
  constexpr int slices = 6;
  const auto round = [&](int slice, float out) {
    const float angle = pi / 2 * static_cast<float>(slice) / slices;
    return corner + (wall.outward * std::cos(angle) + next * std::sin(angle)) * out;
  };
  for (std::size_t index = 1; index < bands.size(); ++index) {
    const Band& inner = bands[index - 1];
    const Band& outer = bands[index];
    ground.fade(static_cast<float>(first) - 0.5F, inner.out, static_cast<float>(last) + 0.5F, outer.out,
                inner.color, outer.color);
    for (int slice = 0; slice < slices && hasCorner; ++slice)
      still.drawing.quad(Pass::Solid,
                         {round(slice, inner.out), round(slice + 1, inner.out), round(slice + 1, outer.out),
                          round(slice, outer.out)},
                         inner.color, outer.color);
  }
}

void paintRoad(const StillLife& still, const OuterWall& wall, float place) {
  const Surface road = wall.ground(still.drawing, Pass::Paint, -plinthDepth);
  const auto lane = [&](float from, float to, Color color) {
    road.rectangle(place + from, 0, place + to, 3.5F, color);
    road.fade(place + from, 3.5F, place + to, 6, color, color.withAlpha(0));
  };
  lane(-1, 1, palette::ink.withAlpha(0.34F));
  lane(-0.93F, -0.86F, palette::cream.withAlpha(0.4F));
  lane(0.86F, 0.93F, palette::cream.withAlpha(0.4F));
}

} // namespace

void paintYard(const StillLife& still, const OuterWall& wall) {
  const HallStyle& style = still.moment.style;
  const auto [first, last] = wall.spanIn(still.area);
  paintGround(still, wall, first, last);
  for (int index = first; index <= last && !wall.tall; ++index) {
    const auto place = static_cast<float>(index);
    if (wall.hasDoor(index) && !wall.hasDoor(index - 1)) paintRoad(still, wall, place);
    if (!still.moment.close || wall.hasDoorIn(index - 1, index + 1)) continue;
    const int seed = index * 4 + static_cast<int>(wall.side);
    for (int pebble = 0; pebble < 4; ++pebble)
      Surface{still.drawing, Pass::Paint,
              wall.at(place + scatter(seed, pebble, 1) - 0.5F, 0.8F + 2.4F * scatter(seed, pebble, 2),
                      -plinthDepth)}
          .ring(0, 0.03F + 0.06F * scatter(seed, pebble, 3),
                (pebble == 0 ? palette::ink : palette::cream).withAlpha(0.13F), 6);

    // Stock stands about in twos, dimmed so that nobody takes it for part of the floor.
    if ((index + static_cast<int>(wall.side) * 2) % 6 > 1) continue;
    const Model& prop =
        still.moment.models.prop(std::string(style.yardProps[(index / 6 * 2 + index % 2 + seed % 4) % 4]));
    const Transform spot = placed(wall.at(place, 1.15F + 0.35F * scatter(seed), -plinthDepth),
                                  headingOf(wall.side) + 0.7F * (scatter(seed, 1) - 0.5F), 0.92F);
    still.drawing.add(prop, spot,
                      {.wash = style.yard.toward(style.backdrop, 0.5F).withAlpha(0.3F), .ink = 0.8F});
    still.drawing.addShadow(prop, spot, -plinthDepth);
  }
}

} // namespace rush::view
