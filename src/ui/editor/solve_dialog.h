#pragma once

#include "base/background.h"
#include "plan/solve/planner.h"
#include "ui/desk/dialog.h"

#include <mutex>

namespace rush {

class Workbench;

/// Shows the planner at work on the editor's level, and offers its best solution so far. Closing it stops the
/// search.
class SolveDialog : public Dialog {
public:
  SolveDialog(Workbench& bench, std::vector<SolutionStep> begun, std::function<void()> onUse);
  void widgets(Desk& desk) override;

  Plan best() const;

private:
  void use(Desk& desk, const Plan& plan);

  Workbench& bench_;
  std::shared_ptr<const Level> level_;
  std::function<void()> onUse_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  bool offered_ = false;
  mutable std::mutex mutex_;
  Plan best_;
  Background<Plan> search_; ///< last, so that it ends before what it writes to
};

/// If the level has steps already, it first asks whether to keep them. The bench's level must be sound.
void solveInEditor(Desk& desk, Workbench& bench, const std::function<void()>& onUse);

} // namespace rush
