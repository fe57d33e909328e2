#pragma once

#include "level/live_level.h"
#include "ui/desk/dialog.h"
#include "ui/hud/problem_list.h"

namespace rush {

/// Says what is wrong with a level or a pack.
class ProblemDialog : public Dialog {
public:
  ProblemDialog(std::string title, std::vector<Problem> problems)
      : title_(std::move(title)), problems_(std::move(problems)) {}
  /// For a level that would not open. It follows the file, and plays it as soon as it is mended.
  explicit ProblemDialog(const std::filesystem::path& file);

  void widgets(Desk& desk) override;
  const std::vector<Problem>& problems() const { return problems_; }

private:
  std::string title_;
  std::filesystem::path file_;
  std::optional<LiveLevel> live_;
  std::vector<Problem> problems_;
  ProblemList list_;
};

} // namespace rush
