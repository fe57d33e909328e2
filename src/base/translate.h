#pragma once

#include <fmt/core.h>

#include <string>

namespace rush {

/// Until this is called, text is English. The commands that scripts read never call it.
void useTranslations();

/// The text in the player's language. Pass a literal, so that xgettext finds it.
const char* tr(const char* english);

/// Marks a literal in a table for xgettext. Pass it to tr() when it is shown.
constexpr const char* trNoop(const char* english) { return english; }

/// A name, briefing or hint from the catalog or a level, in the player's language if the game came with it.
std::string trData(const std::string& text);

std::string formatTranslated(const char* english, fmt::format_args arguments);

/// Translates a literal, then fills in its {} as fmt does.
template <class... Arguments>
std::string trf(const char* english, const Arguments&... arguments) {
  return formatTranslated(english, fmt::make_format_args(arguments...));
}

} // namespace rush
