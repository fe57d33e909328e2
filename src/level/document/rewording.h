#pragma once

#include "level/document/edit.h"

namespace rush {

/// Changes only the words of an element that differ from `prose`, so that comments, CDATA and line breaks
/// stay among the rest. False, with nothing done, if it has no words yet.
bool reword(DocumentEdit& edit, const Tag& tag, std::string_view prose);

} // namespace rush
