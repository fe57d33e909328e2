#include "ui/editor/selection.h"

#include "ui/editor/tools.h"

namespace rush {

void Selection::set(std::span<const Tag* const> tags) {
  indices_.clear();
  footprint_ = {};
  for (const Tag* tag : tags) {
    indices_.push_back(tag->index);
    footprint_.add(document_, *tag);
  }
  std::ranges::sort(indices_);
  tagCount_ = document_.tags().size();
  revision_ = document_.revision();
}

void Selection::refresh() {
  if (revision_ != document_.revision()) set(tags());
}

std::vector<const Tag*> Selection::tags() const {
  std::vector<const Tag*> tags;
  if (tagCount_ == document_.tags().size())
    for (const std::size_t index : indices_) tags.push_back(&document_.tags()[index]);
  return tags;
}

const Tag* Selection::only() const {
  return size() == 1 && tagCount_ == document_.tags().size() ? &document_.tags()[indices_.front()] : nullptr;
}

bool Selection::holds(const Tag& tag) const { return std::ranges::binary_search(indices_, tag.index); }

std::vector<NewTag> Selection::copies() const {
  std::vector<NewTag> copies;
  for (const Tag* tag : tags())
    if (NewTag copy = copyOf(document_, *tag);
        tag->name != "start" && tag->name != "person" && !tilesOf(copy).empty()) {
      if (tag->name == "sign") copy.text = document_.prose(*tag);
      copies.push_back(std::move(copy));
    }
  return copies;
}

void Selection::remove() {
  DocumentEdit edit(document_);
  for (const Tag* tag : tags())
    if (tag->parent != nullptr && tag->name != "floor" && !holds(*tag->parent)) edit.remove(*tag);
  edit.commit();
  clear();
}

void Selection::turn() {
  const Tag* tag = only();
  if (tag == nullptr || tag->rule == nullptr || tag->rule->attribute("facing") == nullptr) return;
  DocumentEdit edit(document_);
  edit.set(*tag, "facing", nameOf(rightOf(facingOf(copyOf(document_, *tag)))));
  edit.commit();
  refresh();
}

} // namespace rush
