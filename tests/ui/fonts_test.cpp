#include "ui/kit/fonts.h"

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

} // namespace

} // namespace rush
