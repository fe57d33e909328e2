#include "view/gpu/patches.h"

namespace rush::view {

void Patches::reset(const PixelRect& view) {
  view_ = view;
  columns_ = (view.width() + cell - 1) / cell;
  covered_.assign(static_cast<std::size_t>(columns_) * ((view.height() + cell - 1) / cell), 0);
}

void Patches::add(const PixelRect& area) {
  const PixelRect inside = area.clippedTo(view_).moved(-view_.left, -view_.top);
  if (inside.empty()) return;
  for (int row = inside.top / cell; row * cell < inside.bottom; ++row)
    for (int column = inside.left / cell; column * cell < inside.right; ++column)
      covered_[row * columns_ + column] = 1;
}

std::vector<PixelRect> Patches::rectangles() const {
  std::vector<PixelRect> found;
  for (int row = 0; row * cell < view_.height(); ++row) {
    const auto covered = [&](int column) {
      return column < columns_ && covered_[row * columns_ + column] != 0;
    };
    for (int column = 0; column < columns_; ++column) {
      if (!covered(column)) continue;
      const int first = column;
      while (covered(column + 1)) ++column;
      const PixelRect run = PixelRect{first, row, column + 1, row + 1}
                                .times(cell)
                                .moved(view_.left, view_.top)
                                .clippedTo(view_);
      const auto over = std::find_if(found.begin(), found.end(), [&](const PixelRect& other) {
        return other.bottom == run.top && other.left == run.left && other.right == run.right;
      });
      if (over == found.end())
        found.push_back(run);
      else
        over->bottom = run.bottom;
    }
  }
  return found;
}

} // namespace rush::view
