#pragma once

#include "ui/desk/dialog.h"

namespace rush {

/// The way into a sandbox from the title: a new floor in any hall, the example factory, or an earlier one.
class SandboxChooser : public Dialog {
public:
  SandboxChooser();
  void widgets(Desk& desk) override;

private:
  int theme_ = 0;
  std::shared_ptr<const Level> empty_;
  std::shared_ptr<const Level> example_; ///< null if its file is broken
};

} // namespace rush
