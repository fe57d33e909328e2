#pragma once

#include "sim/catalog.h"

/// The format's names, in the player's language. A name with no wording stands for itself.
namespace rush {

std::string elementLabel(std::string_view element, const Catalog& catalog);
/// What it is for, in a sentence.
std::string elementSummary(std::string_view element, const Catalog& catalog);
std::string attributeLabel(std::string_view attribute);
/// What it means to leave the attribute out.
std::string absenceLabel(std::string_view element, std::string_view attribute);
std::string choiceLabel(std::string_view value);

} // namespace rush
