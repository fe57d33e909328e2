#include "ui/kit/symbols.h"

#include "ui/kit/symbol_glyphs.h"

#include <imgui.h>

#include <numbers>
#include <vector>

namespace rush {
namespace {

/// Centred on its ink, and taken from the smallest font that need not be stretched.
void drawGlyph(Canvas& canvas, char16_t code, Box square, Paint paint) {
  const ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  const auto* const side = std::lower_bound(symbolSides.begin(), symbolSides.end() - 1, square.width);
  const ImFont& font = *atlas.Fonts.end()[side - symbolSides.end()];
  const ImFontGlyph& glyph = *font.FindGlyph(code);
  const Vec ink{glyph.X1 - glyph.X0, glyph.Y1 - glyph.Y0};
  const float zoom = square.width / std::max({font.FontSize, ink.x, ink.y});
  canvas.picture(Box::around(square.middle(), ink.x * zoom, ink.y * zoom),
                 {atlas.TexID, {glyph.U0, glyph.V0, glyph.U1 - glyph.U0, glyph.V1 - glyph.V0}}, 0, paint);
}

/// What the font lacks: the hard hat, a mouse's buttons, and the shapes of a gamepad's.
void drawOwnSymbol(Canvas& canvas, Symbol symbol, Box square, Paint paint) {
  // The square goes from -1 to 1.
  const float unit = square.width / 2;
  const auto at = [&](float x, float y) { return square.middle() + Vec{x, y} * unit; };
  const auto box = [&](float x, float y, float width, float height) {
    return Box::around(at(x, y), width * unit, height * unit);
  };
  // Clockwise, in sixteenths of a turn from straight up.
  const auto sector = [&](float y, float radius, int from, int to) {
    std::vector<Vec> points{at(0, y)};
    for (int step = from; step <= to; ++step) {
      const float angle = static_cast<float>(step) * std::numbers::pi_v<float> / 8;
      points.push_back(at(std::sin(angle) * radius, y - std::cos(angle) * radius));
    }
    canvas.polygon(points, paint);
  };
  if (symbol == Symbol::Helmet) {
    sector(0.25F, 0.78F, -4, 4);
    canvas.fill(box(0, -0.45F, 0.4F, 0.5F), paint, 0.18F * unit);
    canvas.stroke(std::array{at(-0.85F, 0.5F), at(0.85F, 0.5F)}, paint, 0.28F * unit);
  } else if (symbol == Symbol::LeftClick || symbol == Symbol::RightClick) {
    canvas.outline(box(0, 0, 1.4F, 1.9F), paint, 0.65F * unit, 0.18F * unit);
    const int first = symbol == Symbol::LeftClick ? -4 : 0;
    sector(-0.15F, 0.74F, first, first + 4);
    canvas.stroke(std::array{at(-0.62F, -0.1F), at(0.62F, -0.1F)}, paint, 0.16F * unit);
  } else if (symbol == Symbol::Circle) {
    canvas.ring(square.middle(), 0.75F * unit, paint, 0.3F * unit);
  } else if (symbol == Symbol::Square) {
    canvas.outline(box(0, 0, 1.5F, 1.5F), paint, 0, 0.3F * unit);
  } else if (symbol == Symbol::Triangle) {
    canvas.stroke(std::array{at(0, 0.55F), at(-0.8F, 0.55F), at(0, -0.8F), at(0.8F, 0.55F), at(0, 0.55F)},
                  paint, 0.28F * unit);
  }
}

} // namespace

void drawSymbol(Canvas& canvas, Symbol symbol, Box box, Paint paint) {
  const float side = std::min(box.width, box.height);
  const Box square = box.centred(side, side);
  const auto* const entry = std::ranges::find(symbolGlyphs, symbol, &SymbolGlyph::symbol);
  if (entry == symbolGlyphs.end()) return drawOwnSymbol(canvas, symbol, square, paint);
  drawGlyph(canvas, entry->glyph, square, paint);
}

} // namespace rush
