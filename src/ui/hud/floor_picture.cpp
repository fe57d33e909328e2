#include "ui/hud/floor_picture.h"

#include "view/map_color.h"

#include <cmath>

namespace rush {
namespace {

constexpr int side = Factory::chunkSide;
static_assert(largestFloorSide / FloorPicture::largestSide <= side, "a pixel lies within one chunk");

/// Even one machine in the area shows, so that a lone belt is not lost on a huge floor.
view::Color blendOf(const Factory& factory, TileRect area) {
  const view::MapColors colors;
  view::Color built;
  float count = 0;
  float tiles = 0;
  area.forEach([&](TilePos at) {
    ++tiles;
    const view::Color color = view::mapColorOf(factory, at, colors);
    if (color.packed() != colors.floor.packed()) built = built.toward(color, 1 / ++count);
  });
  return count == 0 ? colors.floor : colors.floor.toward(built, 0.5F + 0.5F * std::sqrt(count / tiles));
}

} // namespace

void FloorPicture::startAfresh(const Factory& factory) {
  *this = {};
  floor_ = factory.bounds();
  while (std::max(floor_.last.x, floor_.last.y) / tilesPerPixel_ >= largestSide) tilesPerPixel_ *= 2;
  width_ = floor_.last.x / tilesPerPixel_ + 1;
  height_ = floor_.last.y / tilesPerPixel_ + 1;
  pixels_.assign(static_cast<std::size_t>(width_) * height_, view::MapColors{}.floor.packed());
  chunksAcross_ = floor_.last.x / side + 1;
  chunkRevisions_.resize(static_cast<std::size_t>(chunksAcross_) * (floor_.last.y / side + 1));
}

void FloorPicture::paint(const Factory& factory, TilePos chunk) {
  const int each = tilesPerPixel_;
  const TilePos first{chunk.x * side / each, chunk.y * side / each};
  TileRect{first, {first.x + side / each - 1, first.y + side / each - 1}}
      .clippedTo({{0, 0}, {width_ - 1, height_ - 1}})
      .forEach([&](TilePos pixel) {
        const TileRect area{{pixel.x * each, pixel.y * each},
                            {(pixel.x + 1) * each - 1, (pixel.y + 1) * each - 1}};
        pixels_[pixel.y * width_ + pixel.x] = blendOf(factory, area.clippedTo(floor_)).packed();
      });
}

int FloorPicture::update(const Factory& factory) {
  if (factory.bounds() != floor_) startAfresh(factory);
  if (catchingUpWith_ != factory.revision()) uncheckedChunks_ = chunkRevisions_.size();
  catchingUpWith_ = factory.revision();
  int painted = 0;
  for (int checked = 0; uncheckedChunks_ > 0 && checked < chunksChecked && painted < chunksPainted;
       ++checked) {
    const TilePos chunk{static_cast<int>(nextChunk_) % chunksAcross_,
                        static_cast<int>(nextChunk_) / chunksAcross_};
    if (const std::uint32_t revision = factory.chunkRevision(chunk.x, chunk.y);
        chunkRevisions_[nextChunk_] != revision) {
      chunkRevisions_[nextChunk_] = revision;
      paint(factory, chunk);
      ++painted;
    }
    nextChunk_ = (nextChunk_ + 1) % chunkRevisions_.size();
    --uncheckedChunks_;
  }
  if (uncheckedChunks_ == 0) shows_ = catchingUpWith_;
  return painted;
}

} // namespace rush
