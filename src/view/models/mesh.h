#pragma once

#include "view/color.h"
#include "view/space.h"

#include <memory>
#include <vector>

namespace rush::view {

struct MeshBuffers;

/// How a vertex takes its colour. It travels in the colour's alpha.
enum class Coat : std::uint8_t { Plain = 0, Tinted = 128, Glowing = 255 };

struct MeshVertex {
  Vec3 position;
  Vec3 normal;
  std::uint32_t color = 0; ///< 0xCCBBGGRR, where CC is the Coat
  float u = 0;
  float v = 0;
};

struct Picture {
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> pixels; ///< 0xAABBGGRR, top row first
};

struct Bounds {
  Vec3 least{1e30F};
  Vec3 most{-1e30F};

  void add(const Vec3& point) {
    least.makeFloor(point);
    most.makeCeil(point);
  }
  Vec3 middle() const { return (least + most) / 2; }
  Vec3 size() const { return most - least; }
};

/// An edge that is part of the outline when one of its faces is seen and the other is not.
struct InkEdge {
  Vec3 from; ///< going from here, `face` lies on the left
  Vec3 to;
  Vec3 face;        ///< a normal
  Vec3 otherFace;   ///< zero along the rim of an open surface
  float weight = 1; ///< small details get thinner lines
};

/// Rigid triangles with one texture or none.
struct Mesh {
  std::vector<MeshVertex> vertices;
  std::vector<std::uint32_t> indices;
  std::shared_ptr<const Picture> texture;

  // Filled in by finish().
  Bounds bounds;
  std::vector<InkEdge> edges;
  std::vector<Vec3> extremes; ///< the corners that stick out furthest, each way

  /// Made when it is first drawn.
  mutable std::shared_ptr<MeshBuffers> buffers;

  bool empty() const { return indices.empty(); }
  void append(const Mesh& other, const Transform& transform);
  void finish();
};

} // namespace rush::view
