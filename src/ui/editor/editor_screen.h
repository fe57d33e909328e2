#pragma once

#include "ui/editor/pages.h"
#include "ui/editor/problem_list.h"
#include "ui/editor/wall_handles.h"
#include "ui/shift/floor_labels.h"

namespace rush {

/// Edits one level file: tools at the left, the floor in the middle, and settings at the right.
class EditorScreen : public Screen {
public:
  /// Throws FileError or MalformedDocument.
  explicit EditorScreen(const std::filesystem::path& file)
      : sharedBench_(std::make_shared<Workbench>(file)) {}

  void frame(Ui& ui) override;
  void leave(Ui& ui) override;
  /// Copies a model beside the level, for use as a prop or an item.
  bool takeFile(Ui& ui, const std::filesystem::path& file) override;
  const Workbench& bench() const { return bench_; }

private:
  void showFloor(Ui& ui, Insets insets);
  void drawOverFloor(Ui& ui);
  void actOnShortcuts(Ui& ui);
  void drawTopBar(Ui& ui, Box bar);
  void drawSidePanel(Ui& ui, Box panel);
  void drawStatus(Ui& ui, Box room);
  void turnTo(Page page);
  void goTo(Ui& ui, const Problem& problem, Box clear);
  /// False if it failed, which the author has then been told.
  bool save(Ui& ui, bool overwriting = false);
  /// Goes on with a copy, for a level whose own file cannot or should not be written.
  void saveAsCopy(Ui& ui, const std::filesystem::path& folder);
  void askWhichVersion(Ui& ui);
  void close(Ui& ui);
  void share(Ui& ui);
  void playtest(Ui& ui);
  void offerAsSolution(Ui& ui, const Shift& won);

  std::shared_ptr<Workbench> sharedBench_; ///< outlives the screen if its work cannot be kept
  Workbench& bench_ = *sharedBench_;
  FloorEditor floor_{bench_.document()};
  Form form_{bench_.document()};
  ProblemList problems_;
  WallHandles handles_;
  FloorLabels labels_;
  std::vector<std::pair<TilePos, std::size_t>> badges_;
  std::shared_ptr<const Shift> shown_;
  Camera view_;
  Page page_ = Page::Level;
  int picksSeen_ = 0;
  bool discarded_ = false;
};

/// Opens the editor, or a card that says why not. Returns that cause, or else nothing.
std::string openEditor(Ui& ui, const std::filesystem::path& file);

} // namespace rush
