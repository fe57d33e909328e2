#include "ui/kit/fonts.h"

#include "game/translate.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <stdexcept>
#include <vector>

namespace rush {
namespace {

struct Face {
  const char* file;
  const char* package;
  float size; ///< relative, so that the letters of both are equally tall
};

/// The second has the Greek and Cyrillic that the first lacks.
constexpr std::array faces{
    Face{"/usr/share/fonts/truetype/quicksand/Quicksand-Bold.ttf", "fonts-quicksand", 1},
    Face{"/usr/share/fonts/truetype/comfortaa/Comfortaa-Bold.ttf", "fonts-comfortaa", 0.84F}};

/// How much wider the first face's strokes are than the second's, as a share of the line's height.
constexpr float missingWeight = 0.024F;

bool isGreekOrCyrillic(unsigned letter) { return letter >= 0x370 && letter < 0x530; }

/// Smears ink toward the start of a row or column of texels, by a distance that need not be whole.
void smear(unsigned char* line, int count, std::ptrdiff_t stride, float distance) {
  for (int pass = 0; static_cast<float>(pass) < distance; ++pass) {
    const float share = std::min(distance - static_cast<float>(pass), 1.F);
    for (std::ptrdiff_t index = 0; index + 1 < count; ++index) {
      unsigned char& ink = line[index * stride];
      const int gain = std::max(line[(index + 1) * stride] - ink, 0);
      ink += static_cast<int>(static_cast<float>(gain) * share);
    }
  }
}

/// The letter grows left and up, into the atlas's padding.
void thicken(ImFontAtlas& atlas, ImFontGlyph& glyph, float pixels, int oversampling) {
  const auto texel = [](float share, int side) {
    return static_cast<int>(std::lround(share * static_cast<float>(side)));
  };
  const int room = static_cast<int>(std::ceil(pixels));
  const int left = texel(glyph.U0, atlas.TexWidth) - room * oversampling;
  const int top = texel(glyph.V0, atlas.TexHeight) - room;
  const int width = texel(glyph.U1, atlas.TexWidth) - left;
  const int height = texel(glyph.V1, atlas.TexHeight) - top;
  const std::ptrdiff_t stride = atlas.TexWidth;
  unsigned char* corner = atlas.TexPixelsAlpha8 + top * stride + left;
  for (int row = 0; row < height; ++row)
    smear(corner + row * stride, width, 1, pixels * static_cast<float>(oversampling));
  for (int column = 0; column < width; ++column) smear(corner + column, height, stride, pixels);
  glyph.U0 = static_cast<float>(left) * atlas.TexUvScale.x;
  glyph.V0 = static_cast<float>(top) * atlas.TexUvScale.y;
  glyph.X0 -= static_cast<float>(room);
  glyph.Y0 -= static_cast<float>(room);
}

} // namespace

bool Fonts::prepare(float scale) {
  if (scale == scale_ && !lettersAdded_) return false;
  for (const Face& face : faces)
    if (!std::filesystem::exists(face.file))
      throw std::runtime_error(
          trf("The font {} is missing. Install the package {}.", face.file, face.package));
  scale_ = scale;
  lettersAdded_ = false;

  constexpr std::array<ImWchar, 7> capitals{' ', ' ', '?', '?', 'D', 'U', 0};
  // The first face has a few Greek letters, which would not match the rest.
  std::array<std::vector<ImWchar>, faces.size()> ranges{{{' ', '~', u'×', u'×'}}};
  bool thickens = false;
  for (const ImWchar letter : extraLetters_) {
    thickens |= isGreekOrCyrillic(letter);
    if (!isGreekOrCyrillic(letter)) ranges[0].insert(ranges[0].end(), 2, letter);
    ranges[1].insert(ranges[1].end(), 2, letter);
  }
  for (std::vector<ImWchar>& letters : ranges) letters.push_back(0);

  const int oversampling = scale < 1.5F ? 2 : 1;
  const int thickest =
      static_cast<int>(std::ceil(std::ceil(lineHeight(Type::Display) * scale) * missingWeight));
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.TexGlyphPadding = 1 + (thickens ? thickest * oversampling : 0);
  for (std::size_t type = 0; type < fonts_.size(); ++type) {
    ImFontConfig config;
    config.OversampleH = oversampling;
    for (std::size_t face = 0; face < faces.size(); ++face) {
      const float pixels =
          std::max(std::round(lineHeight(static_cast<Type>(type)) * scale * faces[face].size), 4.F);
      fonts_[type] = atlas.AddFontFromFileTTF(faces[face].file, pixels, &config,
                                              static_cast<Type>(type) == Type::Logo ? capitals.data()
                                                                                    : ranges[face].data());
      config.MergeMode = true;
    }
  }
  atlas.Build();
  for (ImFont* font : fonts_)
    for (ImFontGlyph& glyph : font->Glyphs)
      if (glyph.Visible && isGreekOrCyrillic(glyph.Codepoint))
        thicken(atlas, glyph, font->FontSize * missingWeight, oversampling);
  return true;
}

void Fonts::need(std::string_view text) {
  const char* end = text.data() + text.size();
  for (const char* at = text.data(); at < end;) {
    auto letter = static_cast<unsigned>(static_cast<unsigned char>(*at));
    at += letter < 0x80 ? 1 : std::max(1, ImTextCharFromUtf8(&letter, at, end));
    if (letter >= 0x80 && letter != u'×') lettersAdded_ |= extraLetters_.insert(letter).second;
  }
}

} // namespace rush
