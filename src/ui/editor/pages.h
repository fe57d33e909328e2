#pragma once

#include "ui/editor/floor_editor.h"
#include "ui/editor/form.h"
#include "ui/editor/workbench.h"

namespace rush {

/// The pages of the editor's side panel.
enum class Page : std::uint8_t { Tool, Level, Orders, Recipes, Hints, Steps, Events, Cast };

struct PageParts {
  Desk& desk;
  Form& form;
  Workbench& bench;
  FloorEditor& floor;
  std::vector<std::pair<TilePos, std::size_t>>& badges; ///< tiles that the page wants numbered on the floor
  std::optional<std::size_t>& chosenEvent;              ///< the one that is unfolded
};

/// The selection's settings, or else the tool's.
void drawToolPage(const PageParts& parts);
void drawLevelPage(const PageParts& parts);
void drawOrdersPage(const PageParts& parts);
void drawRecipesPage(const PageParts& parts);
void drawHintsPage(const PageParts& parts);
void drawStepsPage(const PageParts& parts);
void drawEventsPage(const PageParts& parts);
/// Its terms, or a button that makes the level one.
void drawRushHour(const PageParts& parts);
void drawCastPage(const PageParts& parts);
/// A person's lines, or a sign's text. Nothing for any other tag.
void drawSpokenText(const PageParts& parts, const Tag& tag);

void setMedalsFromPar(DocumentEdit& edit, const Level& level, Tick par);

/// The page on which a tag is edited.
Page pageOf(const Tag& tag);

} // namespace rush
