#include "ui/kit/fonts.h"
#include "ui/kit/symbols.h"
#include "view/color.h"
#include "view/color_blind.h"

#include <gtest/gtest.h>
#include <imgui.h>

#include <cmath>

namespace rush {
namespace {

/// The width of the ink across the middle of a letter, in pixels.
float inkAcross(const ImFont& font, ImWchar letter) {
  const ImFontAtlas& atlas = *font.ContainerAtlas;
  const ImFontGlyph& glyph = *font.FindGlyph(letter);
  const auto texel = [](float share, int side) { return std::lround(share * static_cast<float>(side)); };
  const unsigned char* row =
      atlas.TexPixelsAlpha8 + texel((glyph.V0 + glyph.V1) / 2, atlas.TexHeight) * atlas.TexWidth;
  const long first = texel(glyph.U0, atlas.TexWidth);
  const long end = texel(glyph.U1, atlas.TexWidth);
  float ink = 0;
  for (long column = first; column < end; ++column) ink += static_cast<float>(row[column]) / 255;
  return ink * (glyph.X1 - glyph.X0) / static_cast<float>(end - first);
}

TEST(Fonts, GreekAndCyrillicAreAsHeavyAsLatin) {
  ImGui::CreateContext();
  Fonts fonts;
  fonts.need("ΤТ");
  for (const float scale : {0.8F, 1.F, 3.F}) {
    fonts.prepare(scale);
    for (const Type type : {Type::Caption, Type::Body, Type::Display})
      for (const ImWchar tee : {0x3a4, 0x422})
        EXPECT_NEAR(inkAcross(fonts.font(type), tee) / inkAcross(fonts.font(type), 'T'), 1, 0.15) << scale;
  }
  ImGui::DestroyContext();
}

/// The corners of all that `draw` puts on a canvas with one pixel to a unit.
template <class Draw>
std::vector<ImDrawVert> drawnBy(Draw draw) {
  ImGui::CreateContext();
  Canvas canvas;
  canvas.prepare({1120, 720}, 1);
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().DisplaySize = {1120, 720};
  ImGui::GetIO().Fonts->TexID = &canvas;
  ImGui::NewFrame();
  canvas.begin();
  draw(canvas);
  const ImVector<ImDrawVert>& corners = ImGui::GetBackgroundDrawList()->VtxBuffer;
  std::vector<ImDrawVert> drawn(corners.begin(), corners.end());
  ImGui::DestroyContext();
  return drawn;
}

TEST(Fonts, EverySymbolIsDrawnInsideItsBox) {
  for (int symbol = 1; symbol <= static_cast<int>(Symbol::Target); ++symbol) {
    const float side = 10 + 2 * static_cast<float>(symbol);
    const auto corners = drawnBy([&](Canvas& canvas) {
      drawSymbol(canvas, static_cast<Symbol>(symbol), Box::around({200, 200}, side, 2 * side));
    });
    float reach = 0;
    for (const ImDrawVert& corner : corners)
      reach = std::max({reach, std::abs(corner.pos.x - 200), std::abs(corner.pos.y - 200)});
    EXPECT_GT(reach, side * 0.3F) << symbol;
    EXPECT_LT(reach, side * 0.6F + 1) << symbol;
  }
}

TEST(Canvas, HasTheFloorsColourBlindPalette) {
  for (const auto& [usual, safe] :
       {std::pair{paint::red, view::color_blind::bad}, {paint::green, view::color_blind::good}}) {
    const auto corners = drawnBy([paint = usual](Canvas& canvas) {
      canvas.setColourBlind(true);
      canvas.fill({0, 0, 9, 9}, paint);
    });
    EXPECT_EQ(corners.at(0).col, view::Color::hex(safe).packed());
  }
}

} // namespace

} // namespace rush
