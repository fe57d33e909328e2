#include "ui/kit/confetti.h"

#include <random>

namespace rush {

void drawConfetti(Kit& kit, float age) {
  if (kit.manner().reducedMotion || age > 5) return;
  constexpr std::array paints{paint::yellow, paint::orange, paint::teal,
                              paint::purple, paint::blue,   paint::red};
  const Box all = kit.canvas.bounds();
  // The same seed on every frame gives each scrap the same flight.
  std::minstd_rand random(7);
  std::uniform_real_distribution<float> share;
  for (std::size_t scrap = 0; scrap < 90; ++scrap) {
    const float across = share(random);
    const float delay = share(random);
    const float pace = share(random);
    const float spin = age * (3 + 5 * pace) + 9 * across;
    const Vec middle{all.width * across + 18 * std::sin(spin / 2),
                     (age - 1.4F * delay) * all.height * (0.3F + 0.3F * pace) - 20};
    const Vec along = Vec{std::cos(spin), std::sin(spin)} * 8;
    const Vec side = Vec{-along.y, along.x} * (0.15F + 0.45F * std::abs(std::sin(spin * 1.3F)));
    kit.canvas.polygon(std::array{middle - along - side, middle + along - side, middle + along + side,
                                  middle - along + side},
                       paints[scrap % paints.size()]);
  }
}

} // namespace rush
