#pragma once

#include "ui/editor/pages.h"
#include "ui/editor/scrubber.h"
#include "ui/editor/wall_handles.h"
#include "ui/hud/floor_labels.h"
#include "ui/hud/problem_list.h"

namespace rush {

/// Edits one level file: tools at the left, the floor in the middle, and settings at the right.
class EditorScreen : public Screen {
public:
  /// Throws FileError or MalformedDocument.
  explicit EditorScreen(const std::filesystem::path& file)
      : sharedBench_(std::make_shared<Workbench>(file)) {}

  void act(Desk& desk) override;
  void advance(Desk& desk) override;
  void draw(FloorView& view) override;
  void widgets(Desk& desk) override;
  void leave(Desk& desk) override;
  /// Copies a model beside the level, for use as a prop or an item.
  bool takeFile(Desk& desk, const std::filesystem::path& file) override;
  const Workbench& bench() const { return bench_; }

private:
  void showFloor(Desk& desk, Insets insets);

  void actOnShortcuts(Desk& desk);
  void drawTopBar(Desk& desk, Box bar);
  void drawSidePanel(Desk& desk, Box panel);
  void drawStatus(FloorView& view, Box room);
  void turnTo(Page page);
  void goTo(FloorView& view, const Problem& problem, Box clear);
  /// False if it failed, which the author has then been told.
  bool save(Desk& desk, bool overwriting = false);
  /// Goes on with a copy, for a level whose own file cannot or should not be written.
  void saveAsCopy(Desk& desk, const std::filesystem::path& folder);
  void askWhichVersion(Desk& desk);
  void close(Desk& desk);
  void share(Desk& desk);
  void playtest(Desk& desk);
  void solve(Desk& desk);
  void offerAsSolution(Desk& desk, const Shift& won);

  std::shared_ptr<Workbench> sharedBench_; ///< outlives the screen if its work cannot be kept
  Workbench& bench_ = *sharedBench_;
  FloorEditor floor_{bench_.document()};
  Form form_{bench_.document()};
  ProblemList problems_;
  WallHandles handles_;
  FloorLabels labels_;
  std::vector<std::pair<TilePos, std::size_t>> badges_;
  Scrubber scrubber_;
  std::optional<std::size_t> chosenEvent_;
  std::shared_ptr<const Shift> start_;
  std::shared_ptr<const Shift> shown_; ///< that, or a later moment
  Camera view_;
  Page page_ = Page::Level;
  int picksSeen_ = 0;
  bool discarded_ = false;
};

/// Opens the editor, or a card that says why not. Returns that cause, or else nothing.
std::string openEditor(Desk& desk, const std::filesystem::path& file);

} // namespace rush
