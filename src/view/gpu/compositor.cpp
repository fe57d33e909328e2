#include "view/gpu/compositor.h"

#include "view/gpu/graphics.h"
#include "view/gpu/stage.h"

#include <utility>

namespace rush::view {
namespace {

constexpr int block = Compositor::margin;

int roundedUp(int value) { return roundedDown(value + block - 1, block); }

/// Large enough for the view, wherever that lies among the blocks.
PixelRect storeFor(const PixelRect& view) {
  return {0, 0, roundedUp(view.width()) + block, roundedUp(view.height()) + block};
}

bool canSmooth(const PixelRect& view) {
  // At twice this size each way, the canvases take two gigabytes.
  constexpr int mostSmoothedPixels = 7680 * 4320;
  const PixelRect fine = storeFor(view).times(2);
  return std::max(fine.width(), fine.height()) <= longestSide() &&
         view.width() * view.height() <= mostSmoothedPixels;
}

void resize(std::unique_ptr<Canvas>& canvas, const PixelRect& size) {
  if (canvas && canvas->bounds() == size) return;
  canvas.reset();
  canvas = std::make_unique<Canvas>(size.width(), size.height());
}

} // namespace

void Compositor::show(Stage& stage, const Eye& eye, const PixelRect& view, const Patches& live,
                      Method method) {
  const auto inWindow = [&](const PixelRect& area) { return area.moved(-view.left, -view.top); };
  const PixelRect window = inWindow(view);
  if (!canSmooth(view)) method = Method::Rough;
  const int samples = method == Method::SmoothBoth || method == Method::SmoothAll ? 2 : 1;
  if (!work_ || window.times(samples).clippedTo(work_->bounds()) != window.times(samples))
    resize(work_, PixelRect{0, 0, roundedUp(view.width()), roundedUp(view.height())}.times(samples));

  const auto deliver = [&](const PixelRect& area) {
    if (samples == 1) return work_->copyToWindow(view.height(), area, area);
    resize(halved_, window);
    work_->copyColorTo(*halved_, area.times(2), area);
    halved_->copyToWindow(view.height(), area, area);
  };

  if (method == Method::Rough || method == Method::SmoothAll) {
    kept_ = {};
    stale_.clear();
    stage.render(BothLayers, eye, view, *work_, window.times(samples));
    return deliver(window);
  }

  makeRoom(view);
  if (samples == 1 && !storeHasDepth_)
    fineStore_->copyDepthTo(*store_, fineStore_->bounds(), store_->bounds());
  storeHasDepth_ = samples == 1;
  refresh(stage, eye, view);
  forEachStored(view, [&](const PixelRect& onSheet, const PixelRect& inStore) {
    store_->copyToWindow(view.height(), inStore, inWindow(onSheet));
  });
  const std::vector<PixelRect> patches = live.rectangles();
  const Canvas& source = samples == 2 ? *fineStore_ : *store_;
  for (const PixelRect& patch : patches)
    forEachStored(patch, [&](const PixelRect& onSheet, const PixelRect& inStore) {
      source.copyColorTo(*work_, inStore.times(samples), inWindow(onSheet).times(samples));
      source.copyDepthTo(*work_, inStore.times(samples), inWindow(onSheet).times(samples));
    });
  stage.render(LiveLayer, eye, view, *work_, window.times(samples));
  for (const PixelRect& patch : patches) deliver(inWindow(patch));
}

void Compositor::makeRoom(const PixelRect& view) {
  const PixelRect size = storeFor(view);
  if (!store_ || store_->bounds() != size) kept_ = {};
  resize(store_, size);
  resize(fineStore_, size.times(2));
}

void Compositor::refresh(Stage& stage, const Eye& eye, const PixelRect& view) {
  std::vector<PixelRect> missing;
  if (view.clippedTo(kept_) != view) {
    const PixelRect wanted =
        store_->bounds().moved(roundedDown(view.left, block), roundedDown(view.top, block));
    missing = wanted.without(kept_);
    if (!wanted.touches(kept_)) stale_.clear();
    kept_ = wanted;
  }
  std::vector<PixelRect> edited;
  for (PixelRect area : std::exchange(stale_, {})) {
    area = area.clippedTo(kept_);
    // Edits come in clusters, and each piece has a price.
    std::erase_if(edited, [&](const PixelRect& other) {
      const bool near = area.grown(block).touches(other) && !area.empty();
      if (near) area = area.joinedWith(other);
      return near;
    });
    if (!area.empty()) edited.push_back(area);
  }
  missing.insert(missing.end(), edited.begin(), edited.end());

  for (const PixelRect& area : missing)
    forEachStored(area, [&](const PixelRect& onSheet, const PixelRect& inStore) {
      stage.render(StillLayer, eye, onSheet, *fineStore_, inStore.times(2));
      fineStore_->copyColorTo(*store_, inStore.times(2), inStore);
      if (storeHasDepth_) fineStore_->copyDepthTo(*store_, inStore.times(2), inStore);
    });
}

void Compositor::forEachStored(const PixelRect& area, const Piece& visit) const {
  const PixelRect size = store_->bounds();
  for (int top = roundedDown(area.top, size.height()); top < area.bottom; top += size.height())
    for (int left = roundedDown(area.left, size.width()); left < area.right; left += size.width()) {
      const PixelRect piece = area.clippedTo(size.moved(left, top));
      visit(piece, piece.moved(-left, -top));
    }
}

} // namespace rush::view
