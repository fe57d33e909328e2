#pragma once

#include "ui/tools/actor.h"

namespace rush {

/// Answers an ItemQuestion in a corner of the window, so that the rest of a crew plays on.
class ItemStrip {
public:
  explicit ItemStrip(ItemQuestion question);

  void act(const Input& input);
  void widgets(FloorView& view, Box box, PlayerId player);
  bool done() const { return done_; }

private:
  void step(int way);
  void stepTuning(int way);
  void choose();

  ItemQuestion question_;
  std::size_t index_;
  bool done_ = false;
};

} // namespace rush
