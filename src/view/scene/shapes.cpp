#include "view/scene/shapes.h"

namespace rush::view {

void Surface::fade(float u0, float v0, float u1, float v1, Color first, Color last) const {
  drawing.quad(pass, {at(u0, v0), at(u1, v0), at(u1, v1), at(u0, v1)}, first, last);
}

void Surface::frame(float u0, float v0, float u1, float v1, float width, Color color) const {
  rectangle(u0, v0, u1, v0 + width, color);
  rectangle(u0, v1 - width, u1, v1, color);
  rectangle(u0, v0 + width, u0 + width, v1 - width, color);
  rectangle(u1 - width, v0 + width, u1, v1 - width, color);
}

void Surface::blot(float u0, float v0, float u1, float v1, float blur, Color color) const {
  const Quad inner{at(u0, v0), at(u1, v0), at(u1, v1), at(u0, v1)};
  const Quad outer{at(u0 - blur, v0 - blur), at(u1 + blur, v0 - blur), at(u1 + blur, v1 + blur),
                   at(u0 - blur, v1 + blur)};
  drawing.quad(pass, inner, color);
  for (std::size_t side = 0; side < 4; ++side) {
    const std::size_t next = (side + 1) % 4;
    drawing.quad(pass, {inner[side], inner[next], outer[next], outer[side]}, color, color.withAlpha(0));
  }
}

void Surface::ring(float inner, float outer, Color color, int sides) const {
  const auto rim = [&](int corner, float radius) {
    const float angle = 2 * pi * static_cast<float>(corner) / static_cast<float>(sides);
    return at(std::cos(angle) * radius, std::sin(angle) * radius);
  };
  for (int side = 0; side < sides; ++side)
    drawing.quad(pass, {rim(side, inner), rim(side + 1, inner), rim(side + 1, outer), rim(side, outer)},
                 color);
}

void Surface::bar(float u0, float v0, float u1, float v1, float width, Color color) const {
  const float share = width / 2 / std::hypot(u1 - u0, v1 - v0);
  const Vec3 aside = across * ((v0 - v1) * share) + along * ((u1 - u0) * share);
  drawing.quad(pass, {at(u0, v0) - aside, at(u0, v0) + aside, at(u1, v1) + aside, at(u1, v1) - aside}, color);
}

void Surface::triangle(float halfWidth, float base, float tip, Color color) const {
  drawing.quad(pass, {at(-halfWidth, base), at(halfWidth, base), at(0, tip), at(0, tip)}, color);
}

void Surface::chevron(float halfWidth, float thickness, Color color) const {
  const float tip = (halfWidth * 0.7F + thickness) / 2;
  for (const float side : {-halfWidth, halfWidth})
    drawing.quad(pass, {at(0, tip), at(0, tip - thickness), at(side, -tip), at(side, thickness - tip)},
                 color);
}

void Surface::arrow(float size, Color color) const {
  const auto layer = [&](float border, Color shade) {
    triangle(size * (0.5F + 2.4F * border), -size * border, size * (0.5F + 1.4F * border), shade);
    rectangle(-size * (0.19F + border), -size * (0.4F + border), size * (0.19F + border), 0, shade);
  };
  layer(0.085F, palette::ink.withAlpha(color.a));
  layer(0, color);
}

void Surface::star(float radius, Color color) const {
  const float waist = radius * 0.26F;
  drawing.quad(pass, {at(-radius, 0), at(0, -waist), at(radius, 0), at(0, waist)}, color);
  drawing.quad(pass, {at(0, -radius), at(waist, 0), at(0, radius), at(-waist, 0)}, color);
}

void Surface::tile(float u0, float v0, float u1, float v1, const Tiling& tiling, Color light) const {
  const Color joint = tiling.jointColor * light;
  for (auto row = static_cast<int>(std::floor(v0 / tiling.height + 1e-3F));; ++row) {
    const float rowStart = static_cast<float>(row) * tiling.height;
    if (rowStart > v1 - 1e-3F) break;
    const float low = std::max(rowStart, v0);
    const float high = std::min(rowStart + tiling.height, v1);
    const float shift = fraction(row * static_cast<double>(tiling.stagger)) * tiling.width;
    for (auto column = static_cast<int>(std::floor((u0 - shift) / tiling.width + 1e-3F));; ++column) {
      const float start = static_cast<float>(column) * tiling.width + shift;
      if (start > u1 - 1e-3F) break;
      if (const float shade = scatter(row, column) * 1.5F - 0.5F; shade > 0)
        rectangle(std::max(start, u0), low, std::min(start + tiling.width, u1), high,
                  (tiling.variation * light).withAlpha(tiling.variation.a * shade));
      if (start > u0 - 1e-3F) rectangle(start, low, std::min(start + tiling.joint, u1), high, joint);
    }
    if (rowStart > v0 - 1e-3F) rectangle(u0, low, u1, std::min(low + tiling.joint, v1), joint);
  }
}

void addBlock(Drawing& drawing, const Bounds& box, Color top, Color side, Sides open) {
  const Eye& eye = drawing.eye();
  const Vec3 rise = above(box.size().y);
  // Each side runs from its own corner to the next one.
  const Quad foot{box.least, Vec3(box.most.x, box.least.y, box.least.z), box.most - rise,
                  Vec3(box.least.x, box.least.y, box.most.z)};
  drawing.quad(Pass::Solid, {foot[0] + rise, foot[1] + rise, foot[2] + rise, foot[3] + rise}, top);
  for (const Facing way : allFacings) {
    if ((open & sideBit(way)) != 0) continue;
    const Vec3& from = foot[static_cast<std::size_t>(way)];
    const Vec3& to = foot[static_cast<std::size_t>(rightOf(way))];
    if (!faces(eye, way)) {
      drawing.line(to + rise, from + rise, 1.15F);
      continue;
    }
    drawing.quad(Pass::Solid, {from, to, to + rise, from + rise}, eye.lit(side, wayOf(way)));
    drawing.line(to, from);
    if ((open & sideBit(leftOf(way))) == 0 && !faces(eye, leftOf(way))) drawing.line(from, from + rise);
    if ((open & sideBit(rightOf(way))) == 0 && !faces(eye, rightOf(way))) drawing.line(to + rise, to);
  }
}

} // namespace rush::view
