#include "ui/kit/fonts.h"

#include "game/translate.h"

#include <imgui.h>
#include <imgui_internal.h>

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
  std::vector<ImWchar> ranges{' ', '~', u'×', u'×'};
  for (const ImWchar letter : extraLetters_) ranges.insert(ranges.end(), 2, letter);
  ranges.push_back(0);

  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  for (std::size_t type = 0; type < fonts_.size(); ++type) {
    ImFontConfig config;
    config.OversampleH = scale < 1.5F ? 2 : 1;
    for (const Face& face : faces) {
      const float pixels = std::max(std::round(lineHeight(static_cast<Type>(type)) * scale * face.size), 4.F);
      fonts_[type] =
          atlas.AddFontFromFileTTF(face.file, pixels, &config,
                                   static_cast<Type>(type) == Type::Logo ? capitals.data() : ranges.data());
      config.MergeMode = true;
    }
  }
  atlas.Build();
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
