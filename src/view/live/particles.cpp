#include "view/live/particles.h"

#include "view/scene/shapes.h"

namespace rush::view {
namespace {

constexpr std::array festiveColors{palette::red,    palette::yellow, palette::teal, palette::blue,
                                   palette::purple, palette::orange, palette::green};
constexpr float drag = 3;

} // namespace

void Spray::draw(Drawing& drawing, const Vec3& from, float age, int seed) const {
  for (int index = 0; index < count; ++index) {
    const auto chance = [&](int which) { return scatter(seed, index, which); };
    const float through = age / (life * (0.7F + 0.3F * chance(0)));
    if (through < 0 || through >= 1) continue;
    const float heading =
        2 * pi * ((static_cast<float>(index) + chance(1)) / static_cast<float>(count) + scatter(seed));
    Vec3 way = wayOf(heading);
    // With nothing to lift them, they burst evenly in the picture.
    if (rise == 0) way = drawing.eye().right * way.x + drawing.eye().up * way.z;
    const float outward = spread * (0.35F + 0.65F * chance(2));
    const float upward = rise * (0.65F + 0.5F * chance(3));
    const auto after = [&](float time) {
      Vec3 at = from + way * (startRadius + outward * (1 - std::exp(-drag * time)) / drag);
      at.y = std::max(at.y + time * (upward - gravity * time / 2), std::min(from.y, 0.04F));
      return at;
    };
    const Color shade = festive ? festiveColors[(index + (seed & 0xff)) % festiveColors.size()] : color;
    const float radius = size * (0.7F + 0.6F * chance(4));
    const float shrink = ramp(through, 1, 0.65F);
    switch (shape) {
    case Shape::Puff:
      drawing.ball(after(age),
                   radius * (0.45F + 0.75F * smoothRamp(through, 0, 0.4F)) * smoothRamp(through, 1, 0.45F),
                   shade);
      break;
    case Shape::Chip: {
      const Turn spin(Ogre::Radian(age * (7 + 9 * chance(5)) + heading),
                      Vec3(way.x, 0.6F, way.z).normalisedCopy());
      const float half = radius * shrink;
      Surface{drawing, Pass::Gleam, after(age), spin.xAxis(), spin.yAxis()}.rectangle(
          -half, -half * 0.65F, half, half * 0.65F, shade * (0.85F + 0.15F * spin.zAxis().y));
      break;
    }
    case Shape::Spark:
      drawing.line(after(std::max(0.0F, age - 0.045F)), after(age), radius * 30 * shrink,
                   shade.toward(palette::white, 0.5F - through / 2));
      break;
    case Shape::Star: Surface::upright(drawing, Pass::Over, after(age)).star(radius * shrink, shade); break;
    }
  }
}

void Spray::stream(Drawing& drawing, const Vec3& from, double time, float every, int seed) const {
  const double throws = time / every + scatter(seed);
  const auto latest = static_cast<int>(std::fmod(throws, 1e6));
  for (int earlier = 0; static_cast<float>(earlier) * every < life; ++earlier)
    draw(drawing, from, (fraction(throws) + static_cast<float>(earlier)) * every,
         (seed & 0xffff) * 131 + latest - earlier);
}

} // namespace rush::view
