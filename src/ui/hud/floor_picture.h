#pragma once

#include "sim/factory.h"

namespace rush {

/// A small picture of a floor of any size, which catches up with edits a little at a time.
class FloorPicture {
public:
  static constexpr int largestSide = 128;
  /// The most that one update looks at.
  static constexpr int chunksChecked = 2048;
  static constexpr int chunksPainted = 48;

  /// Returns how many chunks it painted again.
  int update(const Factory& factory);
  bool upToDate(const Factory& factory) const { return shows_ == factory.revision(); }

  int width() const { return width_; }
  int height() const { return height_; }
  /// Along each side of a pixel. The last row and column may reach past the floor.
  int tilesPerPixel() const { return tilesPerPixel_; }
  /// 0xAABBGGRR, row by row.
  const std::vector<std::uint32_t>& pixels() const { return pixels_; }

private:
  void startAfresh(const Factory& factory);
  void paint(const Factory& factory, TilePos chunk);

  TileRect floor_;
  int width_ = 0;
  int height_ = 0;
  int tilesPerPixel_ = 1;
  std::vector<std::uint32_t> pixels_;
  int chunksAcross_ = 0;
  std::vector<std::optional<std::uint32_t>> chunkRevisions_;
  std::size_t nextChunk_ = 0;
  std::size_t uncheckedChunks_ = 0;
  std::optional<std::uint32_t> catchingUpWith_;
  std::optional<std::uint32_t> shows_;
};

} // namespace rush
