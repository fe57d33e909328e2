#include "ui/kit/symbols.h"

#include <numbers>
#include <vector>

namespace rush {
namespace {

constexpr float turn = 2 * std::numbers::pi_v<float>;

/// Clockwise from straight up.
Vec polar(float turns, float radius) {
  return {std::sin(turns * turn) * radius, -std::cos(turns * turn) * radius};
}

std::vector<Vec> arc(Vec middle, float radius, float fromTurns, float toTurns) {
  constexpr int steps = 12;
  std::vector<Vec> points;
  for (int index = 0; index <= steps; ++index)
    points.push_back(middle + polar(fromTurns + (toTurns - fromTurns) * index / steps, radius));
  return points;
}

/// Draws in a square from -1 to 1.
struct Pen {
  Canvas& canvas;
  Vec middle;
  float size;
  Paint paint;
  bool mirrored = false;

  std::vector<Vec> placed(std::vector<Vec> points) const {
    for (Vec& point : points) point = middle + Vec{mirrored ? -point.x : point.x, point.y} * size;
    if (mirrored) std::reverse(points.begin(), points.end());
    return points;
  }
  void line(std::vector<Vec> points, float thickness = 0.34F) const {
    canvas.stroke(placed(std::move(points)), paint, thickness * size);
  }
  void shape(std::vector<Vec> points) const { canvas.polygon(placed(std::move(points)), paint); }
  void dot(Vec at, float radius) const { canvas.disc(middle + at * size, radius * size, paint); }
  void ring(float radius, float thickness) const {
    canvas.ring(middle, radius * size, paint, thickness * size);
  }
  void frame(Vec at, float width, float height, float thickness = 0.22F) const {
    canvas.outline(box(at, width, height), paint, size * 0.18F, thickness * size);
  }
  Box box(Vec at, float width, float height) const {
    return Box::around(middle + at * size, width * size, height * size);
  }
  void block(Vec at, float width, float height) const {
    canvas.fill(box(at, width, height), paint, size * 0.18F);
  }
};

void chevron(const Pen& pen, float turns) {
  const Vec tip = polar(turns, 0.35F);
  pen.line({polar(turns - 0.25F, 0.65F) - tip, tip});
  pen.line({polar(turns + 0.25F, 0.65F) - tip, tip});
}

void star(const Pen& pen) {
  for (int spike = 0; spike < 5; ++spike) {
    const float turns = static_cast<float>(spike) / 5;
    pen.shape(
        {polar(turns, 1), polar(turns + 0.1F, 0.5F), polar(turns + 0.5F, 0.2F), polar(turns - 0.1F, 0.5F)});
  }
}

void gear(const Pen& pen) {
  pen.ring(0.52F, 0.38F);
  for (int tooth = 0; tooth < 8; ++tooth)
    pen.line({polar(static_cast<float>(tooth) / 8, 0.6F), polar(static_cast<float>(tooth) / 8, 0.8F)});
}

void mouse(const Pen& pen) {
  pen.canvas.outline(pen.box({}, 1.4F, 1.9F), pen.paint, pen.size * 0.65F, pen.size * 0.18F);
  std::vector<Vec> button = arc({0, -0.25F}, 0.68F, 0.75F, 1);
  button.insert(button.end(), {{0, 0.05F}, {-0.68F, 0.05F}});
  pen.shape(button);
  pen.line({{-0.62F, 0.05F}, {0.62F, 0.05F}}, 0.14F);
}

} // namespace

void drawSymbol(Canvas& canvas, Symbol symbol, Box box, Paint paint) {
  const Pen pen{canvas, box.middle(), std::min(box.width, box.height) / 2, paint,
                symbol == Symbol::Anticlockwise || symbol == Symbol::RightClick};
  switch (symbol) {
  case Symbol::None: break;
  case Symbol::Play: pen.shape({{-0.6F, -0.85F}, {0.85F, 0}, {-0.6F, 0.85F}}); break;
  case Symbol::Pause:
    for (const float x : {-0.42F, 0.42F}) pen.block({x, 0}, 0.52F, 1.6F);
    break;
  case Symbol::FastForward:
    for (const float x : {-0.9F, 0.F}) pen.shape({{x, -0.75F}, {x + 1, 0}, {x, 0.75F}});
    break;
  case Symbol::Check:
    pen.line({{-0.7F, 0.05F}, {-0.2F, 0.55F}}, 0.4F);
    pen.line({{-0.2F, 0.55F}, {0.72F, -0.5F}}, 0.4F);
    break;
  case Symbol::Cross:
    for (const float y : {-0.6F, 0.6F}) pen.line({{-0.6F, y}, {0.6F, -y}}, 0.4F);
    break;
  case Symbol::Plus: pen.line({{0, -0.7F}, {0, 0.7F}}); [[fallthrough]];
  case Symbol::Minus: pen.line({{-0.7F, 0}, {0.7F, 0}}); break;
  case Symbol::Left: chevron(pen, 0.75F); break;
  case Symbol::Right: chevron(pen, 0.25F); break;
  case Symbol::Up: chevron(pen, 0); break;
  case Symbol::Down: chevron(pen, 0.5F); break;
  case Symbol::Arrow:
    pen.line({{-0.8F, 0}, {0.2F, 0}});
    pen.shape({{0.1F, -0.62F}, {0.95F, 0}, {0.1F, 0.62F}});
    break;
  case Symbol::Clockwise:
  case Symbol::Anticlockwise:
    pen.line(arc({0, 0.1F}, 0.68F, 0.32F, 1.04F), 0.3F);
    pen.shape({{0.3F, -1}, {0.85F, -0.2F}, {-0.05F, -0.05F}});
    break;
  case Symbol::Lock:
    pen.line(arc({0, -0.35F}, 0.42F, -0.3F, 0.3F), 0.26F);
    pen.block({0, 0.35F}, 1.5F, 1.1F);
    break;
  case Symbol::Star: star(pen); break;
  case Symbol::Gear: gear(pen); break;
  case Symbol::Bulb:
    pen.dot({0, -0.3F}, 0.65F);
    pen.block({0, 0.3F}, 0.66F, 0.5F);
    pen.line({{-0.2F, 0.82F}, {0.2F, 0.82F}}, 0.24F);
    break;
  case Symbol::Pencil:
    pen.shape({{0.42F, -0.92F}, {0.92F, -0.42F}, {-0.12F, 0.62F}, {-0.62F, 0.12F}});
    pen.shape({{-0.72F, 0.26F}, {-0.26F, 0.72F}, {-0.92F, 0.92F}});
    break;
  case Symbol::Bolt:
    pen.shape({{0.3F, -1}, {0.1F, 0.2F}, {-0.65F, 0.2F}});
    pen.shape({{-0.3F, 1}, {-0.1F, -0.2F}, {0.65F, -0.2F}});
    break;
  case Symbol::Clock:
    pen.ring(0.82F, 0.24F);
    pen.line({{0, -0.45F}, {0, 0}}, 0.22F);
    pen.line({{0, 0}, {0.33F, 0.2F}}, 0.22F);
    break;
  case Symbol::Helmet:
    pen.shape(arc({0, 0.25F}, 0.78F, -0.25F, 0.25F));
    pen.block({0, -0.45F}, 0.4F, 0.5F);
    pen.line({{-0.85F, 0.5F}, {0.85F, 0.5F}}, 0.28F);
    break;
  case Symbol::Menu:
    for (const float y : {-0.55F, 0.F, 0.55F}) pen.line({{-0.7F, y}, {0.7F, y}}, 0.28F);
    break;
  case Symbol::Warning:
    pen.line({{0, -0.7F}, {0, 0.15F}}, 0.42F);
    pen.dot({0, 0.72F}, 0.24F);
    break;
  case Symbol::Question: {
    std::vector<Vec> hook = arc({0, -0.4F}, 0.42F, -0.22F, 0.38F);
    hook.insert(hook.end(), {{0.05F, 0.08F}, {0, 0.25F}});
    pen.line(hook, 0.32F);
    pen.dot({0, 0.76F}, 0.21F);
    break;
  }
  case Symbol::Circle: pen.ring(0.75F, 0.3F); break;
  case Symbol::Square: canvas.outline(pen.box({}, 1.5F, 1.5F), paint, 0, 0.3F * pen.size); break;
  case Symbol::Triangle:
    pen.line({{0, 0.55F}, {-0.8F, 0.55F}, {0, -0.8F}, {0.8F, 0.55F}, {0, 0.55F}}, 0.28F);
    break;
  case Symbol::LeftClick:
  case Symbol::RightClick: mouse(pen); break;
  case Symbol::Eraser:
    pen.shape({{0.25F, -0.95F}, {0.98F, -0.22F}, {0.3F, 0.46F}, {-0.43F, -0.27F}});
    pen.line({{-0.4F, -0.15F}, {-0.85F, 0.3F}, {-0.35F, 0.8F}, {-0.15F, 0.8F}, {0.2F, 0.42F}}, 0.2F);
    pen.line({{-0.3F, 0.8F}, {0.85F, 0.8F}}, 0.2F);
    break;
  case Symbol::Copy:
    pen.line({{-0.8F, 0.35F}, {-0.8F, -0.8F}, {0.35F, -0.8F}}, 0.24F);
    pen.block({0.25F, 0.25F}, 1.35F, 1.35F);
    break;
  case Symbol::Scissors:
    for (const float x : {-0.5F, 0.5F}) {
      pen.line({{-x * 1.1F, -0.88F}, {x * 0.6F, 0.25F}}, 0.24F);
      canvas.ring(pen.middle + Vec{x, 0.58F} * pen.size, 0.32F * pen.size, paint, 0.2F * pen.size);
    }
    break;
  case Symbol::Clipboard:
    pen.frame({0, 0.1F}, 1.4F, 1.6F);
    pen.block({0, -0.7F}, 0.8F, 0.56F);
    for (const float y : {0.02F, 0.42F}) pen.line({{-0.28F, y}, {0.28F, y}}, 0.18F);
    break;
  case Symbol::Grid:
    for (const float x : {-0.48F, 0.48F})
      for (const float y : {-0.48F, 0.48F}) pen.block({x, y}, 0.76F, 0.76F);
    break;
  case Symbol::Book:
    pen.shape({{-0.98F, -0.8F}, {-0.1F, -0.55F}, {-0.1F, 0.85F}, {-0.98F, 0.6F}});
    pen.shape({{0.1F, -0.55F}, {0.98F, -0.8F}, {0.98F, 0.6F}, {0.1F, 0.85F}});
    break;
  case Symbol::Chart:
    for (const Vec bar : {Vec{-0.66F, 0.8F}, {0, 1.75F}, {0.66F, 1.25F}})
      pen.block({bar.x, 0.88F - bar.y / 2}, 0.48F, bar.y);
    break;
  case Symbol::Eye:
    pen.line(arc({0, 0.52F}, 1.12F, -0.17F, 0.17F), 0.22F);
    pen.line(arc({0, -0.52F}, 1.12F, 0.33F, 0.67F), 0.22F);
    pen.dot({}, 0.34F);
    break;
  case Symbol::Folder:
    pen.block({-0.5F, -0.5F}, 0.9F, 0.6F);
    pen.block({0, 0.15F}, 1.9F, 1.3F);
    break;
  case Symbol::Disk:
    pen.frame({}, 1.6F, 1.6F, 0.24F);
    pen.block({0, -0.52F}, 0.85F, 0.6F);
    pen.dot({0, 0.3F}, 0.27F);
    break;
  case Symbol::Bin:
    pen.line({{-0.75F, -0.6F}, {0.75F, -0.6F}}, 0.24F);
    pen.block({0, -0.8F}, 0.6F, 0.34F);
    pen.shape({{-0.65F, -0.3F}, {0.65F, -0.3F}, {0.5F, 0.95F}, {-0.5F, 0.95F}});
    break;
  case Symbol::Export:
    pen.line({{-0.78F, 0.25F}, {-0.78F, 0.8F}, {0.78F, 0.8F}, {0.78F, 0.25F}}, 0.24F);
    pen.line({{0, 0.25F}, {0, -0.3F}}, 0.3F);
    pen.shape({{0, -1}, {0.55F, -0.3F}, {-0.55F, -0.3F}});
    break;
  case Symbol::Expand:
    pen.line({{-0.5F, 0.5F}, {0.5F, -0.5F}}, 0.28F);
    pen.shape({{0, -0.9F}, {0.9F, -0.9F}, {0.9F, 0}});
    pen.shape({{0, 0.9F}, {-0.9F, 0.9F}, {-0.9F, 0}});
    break;
  case Symbol::Target:
    pen.ring(0.8F, 0.24F);
    pen.dot({}, 0.36F);
    break;
  }
}

} // namespace rush
