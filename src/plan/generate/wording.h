#pragma once

#include "plan/generate/commission.h"
#include "plan/generate/happenings.h"

// A level's text is in English, whatever the player's language, so that a seed gives one file everywhere.
namespace rush::generate {

/// The person who tells of what happens.
inline constexpr std::string_view foremanId = "gus";

/// Some of the item: "planks", "coal".
std::string goodsText(ItemId item, const Catalog& catalog);

/// Adds the foreman, who stands where the solution builds nothing.
void addForeman(LevelDraft& draft, Dice& dice);

/// Gives it a name, a client, and a briefing that tells what is scarce and what will happen.
void tellStory(LevelDraft& draft, const Commission& commission, const std::vector<Happening>& happenings,
               Dice& dice);

} // namespace rush::generate
