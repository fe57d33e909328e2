#include "base/translate.h"

#include "base/data_folder.h"

#include <fmt/format.h>
#include <libintl.h>

#include <clocale>

namespace rush {
namespace {
constexpr const char* domain = "rushorder";
}

void useTranslations() {
  // Only messages follow the locale: numbers in files and shaders must not.
  std::setlocale(LC_MESSAGES, "");
  bindtextdomain(domain, (dataFolder().parent_path() / "locale").c_str());
  bind_textdomain_codeset(domain, "UTF-8");
}

const char* tr(const char* english) { return dgettext(domain, english); }

std::string trData(const std::string& text) {
  // Its own context keeps an author's text from matching a word of the interface.
  const std::string key = "data\x04" + text;
  const char* translated = dgettext(domain, key.c_str());
  return translated == key.c_str() ? text : translated;
}

std::string formatTranslated(const char* english, fmt::format_args arguments) {
  try {
    return fmt::vformat(tr(english), arguments);
  } catch (const fmt::format_error&) {
    // A translation with the wrong braces must not stop the game.
    return fmt::vformat(english, arguments);
  }
}

} // namespace rush
