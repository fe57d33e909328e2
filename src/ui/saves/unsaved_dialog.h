#pragma once

#include "ui/saves/file_dialog.h"

namespace rush {

/// The last chance for work that was closed and could not be kept. It stays until that is dealt with.
class UnsavedDialog : public Dialog {
public:
  struct Work {
    std::string title;
    std::string failure;
    std::string retryLabel;
    std::function<std::string()> retry; ///< returns why it failed, or nothing
    std::string fileName;               ///< suggested for saving elsewhere
    FileUse write;
  };

  explicit UnsavedDialog(Work work) : work_(std::move(work)) {}
  void widgets(Desk& desk) override;

private:
  Work work_;
  bool saved_ = false;
};

} // namespace rush
