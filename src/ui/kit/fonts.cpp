#include "ui/kit/fonts.h"

#include "base/translate.h"
#include "ui/kit/symbol_glyphs.h"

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
  float size; ///< relative, so that the letters of all are equally tall
};

/// A letter comes from the first that has it. The second has Greek and Cyrillic, and the third rarer letters.
constexpr std::array faces{
    Face{"/usr/share/fonts/truetype/quicksand/Quicksand-Bold.ttf", "fonts-quicksand", 1},
    Face{"/usr/share/fonts/truetype/manrope/Manrope-ExtraBold.ttf", "fonts-manrope", 1.06F},
    Face{"/usr/share/fonts/truetype/comfortaa/Comfortaa-Bold.ttf", "fonts-comfortaa", 0.84F}};
constexpr Face awesome{"/usr/share/fonts/truetype/font-awesome/fontawesome-webfont.ttf", "fonts-font-awesome",
                       1};
constexpr Face material{"/usr/share/fonts/truetype/material-design-icons-iconfont/MaterialIcons-Regular.ttf",
                        "fonts-material-design-icons-iconfont", 1.12F};

bool isGreekOrCyrillic(unsigned letter) { return letter >= 0x370 && letter < 0x530; }

/// `letters` are ImGui's ranges, and have to last until the atlas is built.
ImFont* addFace(const Face& face, float pixels, const ImFontConfig& config, const ImWchar* letters) {
  if (!std::filesystem::exists(face.file))
    throw std::runtime_error(trf("The font {} is missing. Install the package {}.", face.file, face.package));
  return ImGui::GetIO().Fonts->AddFontFromFileTTF(face.file, std::max(std::round(pixels * face.size), 4.F),
                                                  &config, letters);
}

} // namespace

bool Fonts::prepare(float scale) {
  if (scale == scale_ && !lettersAdded_) return false;

  constexpr std::array<ImWchar, 7> capitals{' ', ' ', '?', '?', 'D', 'U', 0};
  const auto include = [](std::vector<ImWchar>& ranges, ImWchar letter) {
    ranges.insert(ranges.end(), 2, letter);
  };
  std::vector<ImWchar> latin{' ', '~', u'×', u'×'};
  std::vector<ImWchar> extra;
  for (const ImWchar letter : extraLetters_) {
    // The first face has a few Greek letters, which would not match the rest.
    if (!isGreekOrCyrillic(letter)) include(latin, letter);
    include(extra, letter);
  }
  std::vector<ImWchar> awesomeIcons;
  std::vector<ImWchar> materialIcons;
  for (const SymbolGlyph& entry : symbolGlyphs)
    include(entry.material ? materialIcons : awesomeIcons, entry.glyph);
  for (std::vector<ImWchar>* letters : {&latin, &extra, &awesomeIcons, &materialIcons}) letters->push_back(0);

  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  ImFontConfig config;
  config.OversampleH = scale < 1.5F ? 2 : 1;
  for (std::size_t index = 0; index < fonts_.size(); ++index) {
    const auto type = static_cast<Type>(index);
    for (const Face& face : faces) {
      config.MergeMode = &face != faces.data();
      const ImWchar* letters = config.MergeMode ? extra.data() : latin.data();
      fonts_[index] =
          addFace(face, lineHeight(type) * scale, config, type == Type::Logo ? capitals.data() : letters);
    }
  }
  config.OversampleH = 1;
  for (const float side : symbolSides) {
    config.MergeMode = false;
    addFace(awesome, side * scale, config, awesomeIcons.data());
    config.MergeMode = true;
    addFace(material, side * scale, config, materialIcons.data());
  }
  atlas.Build();
  scale_ = scale;
  lettersAdded_ = false;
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
