#pragma once

#include "ui/editor/footprint.h"

namespace rush {

/// The elements that the author has picked. It lasts through edits until an element comes or goes.
class Selection {
public:
  explicit Selection(Document& document) : document_(document) {}

  void set(std::span<const Tag* const> tags);
  void clear() { set({}); }
  /// Call this before the rest whenever the document may have changed.
  void refresh();

  std::vector<const Tag*> tags() const;
  std::size_t size() const { return indices_.size(); }
  /// Null unless there is exactly one.
  const Tag* only() const;
  bool holds(const Tag& tag) const;
  const Footprint& footprint() const { return footprint_; }

  /// Those that there can be more than one of.
  std::vector<NewTag> copies() const;
  void remove();
  /// Turns a single thing a quarter turn clockwise, if it faces anywhere.
  void turn();

private:
  Document& document_;
  std::vector<std::size_t> indices_; ///< sorted
  std::size_t tagCount_ = 0;
  std::uint64_t revision_ = 0;
  Footprint footprint_;
};

} // namespace rush
