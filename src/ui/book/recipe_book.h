#pragma once

#include "game/reports/recipe_tree.h"
#include "ui/desk/dialog.h"

#include <variant>

namespace rush {

/// Every item with what it is made from and used in, and every machine with what it makes.
class RecipeBook : public Dialog {
public:
  using Subject = std::variant<ItemId, MachineKind>;

  explicit RecipeBook(std::shared_ptr<const Level> level, std::optional<Subject> subject = std::nullopt);
  void widgets(Desk& desk) override;
  Subject subject() const { return subject_; }

private:
  void turnTo(Subject subject);
  void drawIndex(FloorView& view, Box box);
  /// These return the height that they used.
  float drawItem(FloorView& view, Box page, ItemId item);
  float drawMachine(FloorView& view, Box page, MachineKind kind);
  void drawTree(FloorView& view, Box& page, ItemId item);
  /// Those that pass the test, under a heading. False if there are none.
  bool drawRecipes(FloorView& view, Box& page, const char* heading,
                   const std::function<bool(const Recipe&)>& test);

  std::shared_ptr<const Level> level_;
  std::shared_ptr<const Catalog> catalog_;
  std::vector<Branch> tree_; ///< of the item that was shown last
  std::vector<Subject> items_;
  std::vector<Subject> machines_;
  Subject subject_;
  float indexScroll_ = 0;
  float pageScroll_ = 0;
  float pageHeight_ = 0;
};

/// Opens the book at what the machine on the tile makes, or else at that machine, its deposit, or the order.
void openRecipeBook(Desk& desk, const Shift& shift, std::optional<TilePos> at = std::nullopt);

} // namespace rush
