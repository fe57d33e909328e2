#include "view/gpu/compositor.h"

#include "view/gpu/stage.h"

namespace rush::view {
namespace {

constexpr int block = Compositor::margin;

int roundedUp(int value) { return roundedDown(value + block - 1, block); }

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
  const int samples = method == Method::SmoothBoth || method == Method::SmoothAll ? 2 : 1;
  if (!work_ || window.times(samples).clippedTo(work_->bounds()) != window.times(samples))
    resize(work_, PixelRect{0, 0, roundedUp(view.width()), roundedUp(view.height())}.times(samples));

  if (method == Method::Rough || method == Method::SmoothAll) {
    kept_ = {};
    stale_.clear();
    stage.render(BothLayers, eye, view, *work_, window.times(samples));
    work_->copyToWindow(view.height(), window.times(samples), window);
    return;
  }

  makeRoom(view);
  refresh(stage, eye, view);
  forEachStored(view, [&](const PixelRect& onSheet, const PixelRect& inStore) {
    store_->copyToWindow(view.height(), inStore, inWindow(onSheet));
  });
  const std::vector<PixelRect> patches = live.rectangles();
  const Canvas& source = samples == 2 ? *fineStore_ : *store_;
  for (const PixelRect& patch : patches)
    forEachStored(patch, [&](const PixelRect& onSheet, const PixelRect& inStore) {
      source.copyTo(*work_, inStore.times(samples), inWindow(onSheet).times(samples), Canvas::Planes::All);
    });
  stage.render(LiveLayer, eye, view, *work_, window.times(samples));
  for (const PixelRect& patch : patches)
    work_->copyToWindow(view.height(), inWindow(patch).times(samples), inWindow(patch));
}

void Compositor::makeRoom(const PixelRect& view) {
  const PixelRect size{0, 0, roundedUp(view.width()) + block, roundedUp(view.height()) + block};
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
  PixelRect edited;
  for (const PixelRect& area : stale_) edited = edited.joinedWith(area.clippedTo(kept_));
  stale_.clear();
  if (!edited.empty()) missing.push_back(edited);

  for (const PixelRect& area : missing)
    forEachStored(area, [&](const PixelRect& onSheet, const PixelRect& inStore) {
      stage.render(StillLayer, eye, onSheet, *fineStore_, inStore.times(2));
      fineStore_->copyTo(*store_, inStore.times(2), inStore, Canvas::Planes::All);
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
