#pragma once

#include "view/gpu/canvas.h"
#include "view/gpu/eye.h"
#include "view/gpu/patches.h"

#include <functional>

namespace rush::view {

class Stage;

/// Puts a stage into the window. Edges are smoothed by drawing at twice the size each way.
///
/// A software renderer cannot afford that for a whole frame. So the still layer is kept, and only drawn
/// where the camera uncovers it or an edit changes it, and the live layer costs only the patches it covers.
class Compositor {
public:
  /// How much of the picture is drawn at twice the size, and how often.
  enum class Method : std::uint8_t {
    Rough,       ///< none, all of it every frame
    SmoothStill, ///< the kept still layer
    SmoothBoth,  ///< that, and the live patches
    SmoothAll,   ///< all of it every frame
  };

  /// The kept picture reaches at most this many pixels past the view.
  static constexpr int margin = 64;

  /// That part of the sheet has to be drawn again.
  void invalidate(const PixelRect& area) { stale_.push_back(area); }
  void invalidateAll() { kept_ = {}; }
  void show(Stage& stage, const Eye& eye, const PixelRect& view, const Patches& live, Method method);

private:
  using Piece = std::function<void(const PixelRect& onSheet, const PixelRect& inStore)>;

  void makeRoom(const PixelRect& view);
  void refresh(Stage& stage, const Eye& eye, const PixelRect& view);
  /// The store wraps round both ways, so that scrolling moves no pixels.
  void forEachStored(const PixelRect& area, const Piece& visit) const;

  std::unique_ptr<Canvas> work_;
  std::unique_ptr<Canvas> halved_;
  std::unique_ptr<Canvas> fineStore_; ///< at twice the size
  std::unique_ptr<Canvas> store_;
  bool storeHasDepth_ = false; ///< only what is drawn over it unsmoothed needs that
  PixelRect kept_;
  std::vector<PixelRect> stale_;
};

} // namespace rush::view
